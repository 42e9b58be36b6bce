class A:
    __slots__ = ("__bool__",)
    def __len__(self):
        print("A.__len__ was called")
        return self
print(not A())
