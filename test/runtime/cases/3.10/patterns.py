def sort(value):
    match value:
        case None | True: return "singleton"
        case 1 | -2.5 | "a" | b"a" as found: return "literal", found
        case [] | {0: _}: return "empty or keyed"
        case [first, *rest] if first: return first, rest
        case [*_, [inner, _]] | {"k": inner}: return inner
        case {"a": int(number), **others}: return number, others
        case str(text) | bytes(text): return "text", text
[sort(each) for each in (None, True, 1, 1.0, -2.5, b"a", (), {0: 1}, range(1, 4), (0, (5, 6)), {"k": 2})]
[sort(each) for each in ({"a": True, "b": 2}, {"a": ""}, "ab", b"", iter([]), {1}, vars(sort))]
sort.__code__.co_varnames

class Loud(list):
    def __len__(self): print("len"); return 3
    def __getitem__(self, index): print("item", index); return index
    def __iter__(self): print("iter"); return iter("ab")
match Loud():
    case [_, _]: pass
    case [one, *_, 1]: pass
    case [*_, before, last]: print(before, last)
one
match Loud():
    case [a, b, c]: pass

class Meta(type):
    def __instancecheck__(cls, other): print("check"); return True
    @property
    def __match_args__(cls): print("positions"); return ("real", "imag", 0)
class Number(metaclass=Meta): pass
match 5:
    case Number(0, missing=_) | Number(_, 1): pass
    case Number(real, imag=imag) if print(real, imag): pass
real
match 5:
    case Number(_, real=_): pass
match 5:
    case Number(_, _, _): pass
match 5:
    case int(_, _): pass
match 5:
    case len(): pass

class Namespace(dict):
    def __setitem__(self, name, value):
        if name in "xyz": print("bind", name)
        super().__setitem__(name, value)
class Recording(type):
    def __prepare__(name, bases): return Namespace()
class Body(metaclass=Recording):
    match [1, 2]:
        case ([x, 0, y] | [y, x]) as z: pass

class Keys:
    zero, false = 0, False
match {0: 1, 1: 2}:
    case {Keys.zero: _, Keys.false: _}: pass
class Unlisted(dict):
    def __iter__(self): pass
    def keys(self): raise AttributeError("keys")
match Unlisted():
    case {**rest}: pass
