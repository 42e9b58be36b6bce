class A: pass
class B(A): pass
try:
    B.__bases__ = (A, A)
except TypeError:
    pass
print(len(A.__subclasses__()))
