class A:
    __radd__ = property(lambda self: lambda other: "added")
print(1 + A())
