import types
def h(): return len('a')
m=types.ModuleType('m'); m.len=lambda x:5
types.FunctionType(h.__code__,{'__builtins__':m})()
def h(): return len('a')
types.FunctionType(h.__code__,{'__builtins__':None})()
class G(dict):
    def __missing__(s,k): return 42
def h(): return nowhere
types.FunctionType(h.__code__,G())()
class G(dict):
    def __setitem__(s,k,v): print('set')
def h():
    global z
    z=1
types.FunctionType(h.__code__,G())()
class S(str): pass
type(types.FunctionType((lambda:1).__code__,{},S('n')).__name__)
