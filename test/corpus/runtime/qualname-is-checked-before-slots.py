class A(int):
    __slots__ = ("__qualname__",)
    __qualname__ = 1
