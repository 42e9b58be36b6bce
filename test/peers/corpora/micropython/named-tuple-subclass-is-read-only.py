import collections
class A(collections.namedtuple("Pair", "x y")): pass
A(1, 2).x = 3
