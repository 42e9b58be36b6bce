class A:
    __slots__ = ("__hash__",)
print(hash(A()))
