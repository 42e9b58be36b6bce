class A:
    __slots__ = ()
class B: pass
B().__class__ = A
