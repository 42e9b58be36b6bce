import abc
import collections.abc
from collections.abc import Collection, Iterable, Mapping, Sequence, Sized

def kind(value):
    match value:
        case [*_]: return "sequence"
        case {}: return "mapping"
class Base: pass
class Earlier(Base): pass
Sequence.register(Base)
kind(Base()), kind(Earlier())
collections.abc.Mapping.register(Earlier)
class Other: pass
class Later(Other, Earlier): pass
kind(Base()), kind(Earlier()), kind(Later())
Later.__bases__ = (Base,)
kind(Later())
class Marked(abc.ABC):
    __abc_tpflags__ = 1 << 5
kind(Marked()), hasattr(Marked, "__abc_tpflags__")
class Both(abc.ABC):
    __abc_tpflags__ = 3 << 5

class Pair(Sequence):
    def __len__(self): return 2
    def __getitem__(self, index): print("item", index); return "ab"[index]
match Pair():
    case [first, *rest]: print(first, rest)
"b" in Pair(), Pair.__mro__, Sequence[int]
class Table(Mapping):
    def __len__(self): return 2
    def __iter__(self): return iter("ab")
    def __getitem__(self, key): print("item", key); return {"a": 1, "b": 2}[key]
match Table():
    case {"z": _}: pass
    case {"a": value, **rest}: print(value, rest)
hash(Table())
Mapping()
[[isinstance(value, each) for each in (Sequence, Mapping, Sized, Iterable, Collection)] for value in ("", [], {}, {1}, 1, Base())]
class Stops(Pair):
    def __getitem__(self, index): raise StopIteration
list(Stops())
