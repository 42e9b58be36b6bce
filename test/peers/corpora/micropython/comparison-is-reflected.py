class A:
    def __gt__(self, other): return "A.__gt__"
print(1 < A())
