class A:
    def __radd__(self, other): return "A.__radd__"
print(A() + A())
