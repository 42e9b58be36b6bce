import abc, functools, operator, sys, types, weakref
class Shape(abc.ABC):
    @abc.abstractmethod
    def area(self): pass
    @property
    @abc.abstractmethod
    def sides(self): pass
Shape()
sorted(Shape.__abstractmethods__), type(Shape), Shape.register(int), isinstance(1, Shape), issubclass(str, Shape)
Shape.register(1)
@functools.total_ordering
class Ranked:
    def __init__(self, rank): self.rank = rank
    def __eq__(self, other): return self.rank == other.rank
    def __le__(self, other): return self.rank <= other.rank
    @functools.cached_property
    def double(self):
        print("computed")
        return self.rank * 2
[(a < b, a > b, a >= b) for a, b in [(Ranked(1), Ranked(n)) for n in range(3)]]
one = Ranked(1)
one.double, one.double, vars(one)
add = functools.partial(operator.add, 1)
add(2), add, add.args, functools.reduce(operator.mul, [2, 3], 4)
operator.attrgetter("rank.real")(one), operator.itemgetter(1, 0)("ab"), operator.methodcaller("upper")("a")
space = types.SimpleNamespace(b=1, a=2)
space, space == types.SimpleNamespace(a=2, b=1), vars(space)
types.new_class("Made", (Ranked,), {}, lambda namespace: namespace.update(x=1)).__mro__
module = types.ModuleType("made")
module.__getattr__ = lambda name: name
module, module.anything, dir(module)
types.missing
reference = weakref.ref(one)
reference() is one, weakref.ref(one) is reference, one.__weakref__ is reference
weakref.ref(1)
sys.version_info[:2], sys.version_info.major, sys.maxsize, sys.getsizeof(()), sys.getsizeof(1), sys.getsizeof(1.0)
list[int], dict[str, list[Ranked]], list[int]([1]), list[int].__origin__
int | None, isinstance(1, int | str), (int | str) == (str | int)
import builtins
builtins.added = 1
__builtins__.also = __builtins__.len
added, also
import functools, operator, sys, types
functools.reduce(operator.add, [1], initial=2)
functools.reduce(operator.add, 1)
looped = functools.partial(print)
looped.keywords["again"] = looped
looped
types.SimpleNamespace({1: 2})
class Sink:
    def write(self, text):
        print("write", repr(text))
    def flush(self):
        print("flush")
print(1, file=Sink(), flush=True)
def leave():
    try:
        raise KeyError
    except KeyError:
        sys.exit(1)
try:
    leave()
except SystemExit as error:
    print(repr(error.__context__))
len.__self__.__name__, len.__self__.len is len
