class Name(str):
    def __str__(self): return "not the name"
class A: pass
delattr(A(), Name("x"))
delattr(A, Name("x"))
type.__delattr__(A, Name("x"))
try:
    delattr(A(), Name("x"))
except AttributeError as error:
    print(type(error.args[0]))
