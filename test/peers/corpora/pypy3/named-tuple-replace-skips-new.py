import collections
class A(collections.namedtuple("Pair", "x y")):
    def __new__(cls, x, y):
        return super().__new__(cls, y, x)
print(tuple(A(1, 2)._replace()))
