class A: pass
print(repr(A.__dict__["__dict__"].__doc__))
