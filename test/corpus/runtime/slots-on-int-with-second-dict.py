class A(int): pass
class B(A):
    __slots__ = ("x", "__dict__")
