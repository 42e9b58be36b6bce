import collections
Pair = collections.namedtuple("Pair", "x x")
