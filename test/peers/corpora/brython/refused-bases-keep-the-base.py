class A: pass
class B:
    __slots__ = ()
try:
    B.__bases__ = (A,)
except TypeError:
    pass
print(B.__base__.__name__)
