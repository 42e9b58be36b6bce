class A:
    __slots__ = ("x",)
del A().x
