class A:
    __slots__ = ("x",)
class B(A): pass
print(len(B().__reduce__()))
