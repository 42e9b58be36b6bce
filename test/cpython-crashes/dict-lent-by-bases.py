# C inherits the offset of a dictionary from B, but no room for one.
class A(int):
    __slots__ = ()
class B: pass
A.__bases__ = (B, int)
class C(A):
    __slots__ = ()
C().x = 1
