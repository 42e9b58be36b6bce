class A:
    def __radd__(self, other):
        print("A.__radd__")
a = A()
a += A()
