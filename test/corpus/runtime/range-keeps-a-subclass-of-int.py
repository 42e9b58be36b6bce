# Before 3.10 a range keeps its bounds as they are, and works out its length with their operators.
class A(int):
    def __repr__(self):
        return "A"
    def __sub__(self, other):
        print("A.__sub__", other)
        return 1
repr(range(A()))
type(range(A(3)).stop).__name__
len(range(A(3)))
list(range(A(3)))
range(True)
