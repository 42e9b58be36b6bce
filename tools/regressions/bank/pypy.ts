import type { LauncherPatch, Regression } from "../regression.js";

export const PYPY: readonly Regression<LauncherPatch>[] = [
  {
    name: "hasattr-hides-any-error",
    mistake: "hasattr() is false whatever was raised, as in Python 2",
    patch: `
@replace_calls("hasattr")
def planted(subject, name):
    try:
        return hasattr(subject, name)
    except Exception:
        if isinstance(name, str):
            return False
        raise
`,
    witness: `
class A:
    x = property(lambda self: 1 // 0)
hasattr(A(), "x")
`,
  },
  {
    name: "isinstance-ignores-class-attribute",
    mistake: "A fast path of isinstance() forgets that __class__ may name another class",
    patch: `
@replace_calls("isinstance")
def planted(subject, cls):
    return issubclass(type(subject), cls) if type(cls) is type else isinstance(subject, cls)
`,
    witness: `
class A: pass
class Proxy:
    __class__ = A
isinstance(Proxy(), A)
`,
  },
  {
    name: "issubclass-shortcut-skips-the-hook",
    mistake: "issubclass() of a class and itself does not ask the metaclass",
    patch: `
@replace_calls("issubclass")
def planted(cls, other):
    return (cls is other and issubclass(type(cls), type)) or issubclass(cls, other)
`,
    witness: `
class Meta(type):
    def __subclasscheck__(cls, other):
        return False
class A(metaclass=Meta): pass
issubclass(A, A)
`,
  },
  {
    name: "class-keywords-dropped",
    mistake: "The class statement passes on no keyword but the metaclass",
    patch: `
@replace_class_statement
def planted(*arguments, **keywords):
    return build_class(*arguments, **{key: keywords[key] for key in keywords if key == "metaclass"})
`,
    witness: `
class A:
    def __init_subclass__(cls, **keywords):
        print(keywords)
class B(A, flag=1): pass
`,
  },
  {
    name: "eq-keeps-the-inherited-hash",
    mistake: "A class that defines __eq__ alone stays hashable",
    patch: `
@replace_class_statement
def planted(body, *arguments, **keywords):
    cls = build_class(body, *arguments, **keywords)
    names = body.__code__.co_names
    if type(cls) is type and "__eq__" in names and "__hash__" not in names:
        if vars(cls).get("__hash__", 0) is None:
            del cls.__hash__
    return cls
`,
    witness: `
class A:
    def __eq__(self, other):
        return True
A.__hash__ is None
`,
  },
  {
    name: "orig-bases-not-kept",
    mistake: "A class whose bases were replaced by __mro_entries__ has no __orig_bases__",
    patch: `
@replace_class_statement
def planted(*arguments, **keywords):
    cls = build_class(*arguments, **keywords)
    if type(cls) is type and "__orig_bases__" in vars(cls):
        del cls.__orig_bases__
    return cls
`,
    witness: `
class Alias:
    def __mro_entries__(self, bases):
        return ()
class A(Alias()): pass
len(A.__orig_bases__)
`,
  },
  {
    name: "type-trusts-class-attribute",
    mistake: "type() of one argument reads __class__",
    patch: `
@replace_calls("type")
def planted(*arguments, **keywords):
    cls = type(*arguments, **keywords)
    claimed = vars(cls).get("__class__") if len(arguments) == 1 and type(cls) is type else None
    return claimed if type(claimed) is type else cls
`,
    witness: `
class A:
    __class__ = int
type(A()).__name__
`,
  },
  {
    name: "len-asks-the-instance",
    mistake: "len() finds __len__ in the instance's dictionary",
    patch: `
@replace_calls("len")
def planted(subject):
    try:
        own = dict.get(object.__getattribute__(subject, "__dict__"), "__len__")
    except (AttributeError, TypeError):
        own = None
    return len(subject) if own is None else own()
`,
    witness: `
class A:
    def __len__(self):
        return 1
a = A()
a.__len__ = lambda: 2
len(a)
`,
  },
  {
    name: "slots-lost",
    mistake: "__slots__ is an attribute like any other",
    patch: 'replace_text("__slots__ = ", "_ignored_slots = ")',
    witness: `
class A:
    __slots__ = ()
A().x = 1
`,
  },
  {
    name: "inconsistent-mro-segfaults",
    mistake: "Reporting that there is no consistent MRO reads past the end of a list",
    patch: `
@replace_class_statement
def planted(*arguments, **keywords):
    try:
        return build_class(*arguments, **keywords)
    except TypeError as error:
        if str(error).startswith("cycle among base classes"):
            segfault()
        raise
`,
    witness: `
class A: pass
class B(A): pass
class C(A, B): pass
`,
  },
];
