import collections
print(collections.namedtuple("Pair", "x y").x.__get__("text"))
