class A:
    __slots__ = "__round__"
print(round(A()))
