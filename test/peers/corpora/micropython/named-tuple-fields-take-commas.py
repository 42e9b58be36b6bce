import collections
print(collections.namedtuple("Pair", "x, y")(1, 2).x)
