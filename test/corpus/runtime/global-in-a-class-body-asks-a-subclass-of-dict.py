import types
class D(dict):
    def __missing__(s, k): return "missing"
def k():
    class C:
        global q
        r = q
    return C.r
types.FunctionType(k.__code__, D(__name__="n", __builtins__=__builtins__))()
