class A(int):
    __slots__ = "x"
    x = 1
