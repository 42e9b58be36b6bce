import collections
class A(collections.namedtuple("Pair", "x y")): pass
print(repr(A(1, 2)))
