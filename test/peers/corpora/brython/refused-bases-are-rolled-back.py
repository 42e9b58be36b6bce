class A: pass
class B: pass
class C(A, B): pass
try:
    B.__bases__ = (A,)
except TypeError:
    pass
print([each.__name__ for each in B.__mro__])
