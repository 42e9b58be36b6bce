import type { LauncherPatch, Regression } from "../regression.js";

export const MICROPYTHON: readonly Regression<LauncherPatch>[] = [
  {
    name: "isinstance-reads-one-of-a-tuple",
    mistake: "isinstance() tries only the first class of a tuple",
    patch: `
@replace_calls("isinstance")
def planted(subject, classes):
    return isinstance(subject, classes[:1] if type(classes) is tuple else classes)
`,
    witness: `
class A: pass
isinstance(A(), (int, A))
`,
  },
  {
    name: "issubclass-follows-first-bases",
    mistake: "issubclass() climbs through the first base of each class only",
    patch: `
@replace_calls("issubclass")
def planted(cls, other):
    answer = issubclass(cls, other)
    if not answer or type(other) is not type or other is object:
        return answer
    while cls is not other and cls.__bases__:
        cls = cls.__bases__[0]
    return cls is other
`,
    witness: `
class A: pass
class B: pass
class C(A, B): pass
issubclass(C, B)
`,
  },
  {
    name: "getattr-default-hides-any-error",
    mistake: "getattr() gives its default whatever was raised",
    patch: `
@replace_calls("getattr")
def planted(subject, name, *default):
    try:
        return getattr(subject, name, *default)
    except Exception:
        if default and type(name) is str:
            return default[0]
        raise
`,
    witness: `
class A:
    x = property(lambda self: 1 // 0)
getattr(A(), "x", None)
`,
  },
  {
    name: "setattr-skips-the-hook",
    mistake: "setattr() stores straight into an instance whose class has __setattr__",
    patch: `
@replace_calls("setattr")
def planted(subject, name, value):
    is_hooked = getattr(type(subject), "__setattr__", object.__setattr__) is not object.__setattr__
    (object.__setattr__ if is_hooked and type(subject) is not type else setattr)(subject, name, value)
`,
    witness: `
class A:
    def __setattr__(self, name, value):
        print(name)
setattr(A(), "x", 1)
`,
  },
  {
    name: "classmethod-binds-its-own-class",
    mistake: "A class method is bound once, to the class that defines it",
    patch: `
@replace_class_statement
def planted(*arguments, **keywords):
    cls = build_class(*arguments, **keywords)
    for name, value in list(cls.__dict__.items()):
        if type(value) is classmethod:
            setattr(cls, name, staticmethod(getattr(cls, name)))
    return cls
`,
    witness: `
class A:
    @classmethod
    def name(cls):
        return cls.__name__
class B(A): pass
B.name()
`,
  },
  {
    name: "last-base-wins",
    mistake: "The bases are searched from right to left",
    patch: `
@replace_class_statement
def planted(body, name, *bases, **keywords):
    return build_class(body, name, *reversed(bases), **keywords)
`,
    witness: `
class A: x = 1
class B: x = 2
class C(A, B): pass
C.x
`,
  },
  {
    name: "in-place-methods-lost",
    mistake: "Augmented assignment never tries the in-place method",
    patch: `
names = "add sub mul matmul truediv floordiv mod pow lshift rshift and or xor".split()
ignore_methods(*["__i" + name + "__" for name in names])
`,
    witness: `
class A:
    def __iadd__(self, other):
        return other
a = A()
a += 1
`,
  },
  {
    name: "descriptors-lost",
    mistake: "The build leaves out descriptors",
    patch: 'ignore_methods("__get__", "__set__", "__delete__")',
    witness: `
class D:
    def __get__(self, instance, owner):
        return 1
class A: x = D()
A().x == 1
`,
  },
  {
    name: "callable-asks-the-instance",
    mistake: "callable() is true of whatever has an attribute called __call__",
    patch: `
@replace_calls("callable")
def planted(subject):
    return callable(subject) or "__call__" in getattr(subject, "__dict__", ())
`,
    witness: `
class A: pass
a = A()
a.__call__ = len
callable(a)
`,
  },
  {
    name: "len-without-a-method-segfaults",
    mistake: "len() calls through an empty slot of a user's class",
    patch: `
@replace_calls("len")
def planted(subject):
    if getattr(type(subject), "__module__", None) == "__main__" and not hasattr(type(subject), "__len__"):
        segfault()
    return len(subject)
`,
    witness: `
class A: pass
len(A())
`,
  },
];
