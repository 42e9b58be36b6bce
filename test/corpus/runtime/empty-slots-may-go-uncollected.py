class A:
    __slots__ = ()
class B(A): pass
B.__bases__ = (object,)
