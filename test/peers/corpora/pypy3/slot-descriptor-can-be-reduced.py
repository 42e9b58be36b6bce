class A:
    __slots__ = ("x",)
print(A.x.__reduce__()[0].__name__)
