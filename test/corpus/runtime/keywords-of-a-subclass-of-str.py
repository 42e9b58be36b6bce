import functools, operator, types
class S(str): pass
class Loud(str):
    def __eq__(self, other):
        print("eq", str.__str__(self), other)
        return str.__eq__(self, other)
    def __hash__(self):
        print("hash", str.__str__(self))
        return str.__hash__(self)
    def __str__(self):
        return "loud"
    def __repr__(self):
        return "<loud>"
class Any(str):
    __hash__ = str.__hash__
    def __eq__(self, other):
        return True
def kinds(mapping):
    return [type(key).__name__ for key in mapping]
def collect(**named):
    return kinds(named)
def take(a=0, b=0):
    return a, b
def only(a, /, b=0):
    return a, b
class Base:
    def __init_subclass__(cls, **named):
        print(kinds(named))
    def __call__(self, **named):
        return kinds(named)
    def __init__(self, **named):
        print(kinds(named))
class Meta(type): pass
collect(**{S("x"): 1}, y=2)
take(**{S("b"): 1})
take(1, **{S("a"): 1})
take(**{S("c"): 1})
take(**{Any("c"): 1})
only(**{S("a"): 1})
kinds(dict(**{S("x"): 1}))
Base(**{S("x"): 1})(**{S("y"): 1})
class C(Base, **{S("x"): 1, S("metaclass"): Meta}): pass
type(C)
sorted([1, 2], **{S("reverse"): True})
sorted([1, 2], **{S("other"): True})
int("11", **{S("base"): 2})
str(b"a", **{S("x"): 2})
list(enumerate("a", **{S("start"): 2}))
list(zip("a", **{S("strict"): 2}))
kinds(functools.partial(collect, **{S("x"): 1}).keywords)
functools.partial(collect, **{S("x"): 1})()
kinds(vars(types.SimpleNamespace(**{S("x"): 1})))
"{x}".format(**{S("x"): 1})
operator.methodcaller("f", **{S("x"): 1})
given = {Loud("b"): 1}
take(**given)
take(1, 2, **given)
take(b=1, **given)
take(a=1, **given)
collect(**given)
collect(z=1, **given)
only(1, **{Loud("a"): 1})
take(**{Loud("c"): 1})
Base(**given) and 0
sorted([1, 2], **{Loud("reverse"): True})
