class A:
    def __add__(self, other): return "A.__add__"
class B(A):
    def __radd__(self, other): return "B.__radd__"
print(A() + B())
