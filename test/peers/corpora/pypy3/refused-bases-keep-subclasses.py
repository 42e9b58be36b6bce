class A: pass
class B: pass
class C(B): pass
class D(A, C): pass
try:
    C.__bases__ = (A,)
except TypeError:
    pass
print(len(B.__subclasses__()))
