class A: pass
class B:
    __slots__ = ()
class C(A, B): pass
B.__bases__ = (A,)
