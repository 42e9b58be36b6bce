"""A small model layer, checked the way a person would: each step inside try and print."""
import abc

VERBOSE = False
calls = []


def note(message, *details):
    calls.append(message % details)
    if VERBOSE:
        print("  ..", calls[-1])


def attempt(label, action):
    try:
        outcome = action()
    except Exception as problem:
        print(label, "raised", type(problem).__name__, problem)
    else:
        print(label, "->", repr(outcome), calls)
    del calls[:]


def names(classes):
    return [each.__name__ for each in classes]


class Field:
    def __init__(self, kind, default=None):
        self.kind = kind
        self.default = default

    def __set_name__(self, owner, name):
        note("naming %s.%s", owner.__name__, name)
        self.storage = "_" + name

    def __get__(self, record, owner=None):
        if record is None:
            return owner.__name__ + " field"
        return getattr(record, self.storage, self.default)

    def __set__(self, record, value):
        if not isinstance(value, self.kind):
            raise TypeError("expected " + self.kind.__name__)
        setattr(record, self.storage, value)


class Cached:
    def __init__(self, compute):
        self.compute = compute

    def __get__(self, record, owner):
        note("computing")
        value = record.__dict__[self.compute.__name__] = self.compute(record)
        return value


class Resettable:
    def __get__(self, record, owner):
        return "factory setting"

    def __delete__(self, record):
        note("reset")


class Registry(type):
    known = {}

    @classmethod
    def __prepare__(mcls, name, bases, **options):
        return {"table": name.lower()}

    def __new__(mcls, name, bases, namespace, **options):
        made = super().__new__(mcls, name, bases, namespace, **options)
        Registry.known[name] = made
        return made

    @property
    def title(cls):
        return "model " + cls.__name__

    def __len__(cls):
        return len(cls.__mro__)


class Model(metaclass=Registry):
    title = "untitled"
    mode = Resettable()

    def __init_subclass__(cls, audited=False, **rest):
        super().__init_subclass__(**rest)
        cls.audited = audited

    def __init__(self, **values):
        for key, value in values.items():
            setattr(self, key, value)

    def __getattr__(self, name):
        if name.startswith("is_"):
            return False
        raise AttributeError(name)

    def describe(self):
        return ["model"]

    @classmethod
    def blank(cls):
        return cls()

    @staticmethod
    def version():
        return 3


class Named(Model):
    name = Field(str, "anonymous")

    def describe(self):
        return ["named"] + super().describe()


class Dated(Model, audited=True):
    year = Field(int, 1970)

    def describe(self):
        return ["dated"] + super().describe()


class Account(Named, Dated):
    @Cached
    def score(self):
        return len(self.name) * 10

    @property
    def is_broken(self):
        raise AttributeError("not ready")


class Money:
    __slots__ = ("cents",)

    def __init__(self, cents):
        self.cents = cents

    def __add__(self, other):
        return "sum" if isinstance(other, Money) else NotImplemented

    def __eq__(self, other):
        return self.cents == getattr(other, "cents", None)

    def __lt__(self, other):
        return "less"


class Debt(Money):
    __slots__ = ()

    def __radd__(self, other):
        return "repayment"

    def __gt__(self, other):
        return "greater"


class Exportable(abc.ABC):
    @abc.abstractmethod
    def export(self):
        pass


account = Account(name="ada", year=1815)
attempt("fields", lambda: (account.name, account.year, Account.name))
attempt("type check", lambda: setattr(account, "year", "old"))
account.__dict__.update(name="shadow", mode="custom")
attempt("data descriptor", lambda: account.name)
attempt("delete only", lambda: account.mode)
attempt("cached", lambda: [account.score for _ in range(2)])
attempt("fallback", lambda: (account.is_open, account.is_broken))
attempt("mro", lambda: names(Account.__mro__))
attempt("cooperation", account.describe)
attempt("class methods", lambda: (type(account.blank()).__name__, account.version()))
attempt("metaclass", lambda: (Account.title, account.title, len(Account), Account.table))
attempt("metaclass stays hidden", lambda: account.known)
attempt("keywords", lambda: (Dated.audited, Account.audited))
attempt("bad order", lambda: Registry("Tangle", (Model, Named), {}))
attempt("operators", lambda: (Money(1) + Debt(2), Money(1) < Debt(2), Money(1) != Money(1)))
attempt("hash", lambda: {Money(1): 1} and "hashable")
attempt("slots", lambda: setattr(Debt(1), "colour", "red"))
attempt("abstract", lambda: type(Exportable()).__name__)
try:
    account.__len__ = lambda: 7
    print("instance hook", len(account))
except TypeError as problem:
    print("instance hook refused", problem)
try:
    Model.describe = lambda self: ["patched"]
    print("after patch", account.describe())
    account.__class__ = Dated
    print("after move", account.describe())
except Exception as problem:
    print("patching failed", type(problem).__name__)
