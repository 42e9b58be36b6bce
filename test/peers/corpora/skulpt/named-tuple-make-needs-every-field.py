import collections
Pair = collections.namedtuple("Pair", "x y", defaults=(1,))
print(Pair._make([2]))
