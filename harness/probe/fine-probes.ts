import type { FineFeature } from "../../generators/fine-features.js";
import { B_OF_A, body, lines, withA, withMeta } from "./sources.js";

const F = "def f(x=1): pass";
const GETTER = "def get(self): return 1";

/** As for the other features, every check must fail before one is taken to be missing. */
export const FINE_PROBES: Readonly<Record<FineFeature, readonly string[]>> = {
  "types-module": [lines("import types")],
  "functools-module": [lines("import functools")],
  "math-module": [lines("import math")],

  "star-displays": [lines("x = [1]", "(*x,)"), lines("x = [1]", "[0, *x]")],
  "dict-displays": [lines("x = {'k': 1}", "{**x}")],
  "keyword-only-parameters": [lines("def f(x=1, *args, y=2): return y", "f(y=3)")],
  "nested-classes": [withA("class B: x = 1", "A.B.x")],
  "f-strings": [lines("x = 1", "f'{x}'")],
  "big-integers": [lines("1180591620717411303424")],
  "unary-plus": [lines("x = 1", "+x")],
  "in-place-power": [
    lines("x = 2", "x **= 3", "x"),
    withA("def __imatmul__(self, other): return 1", "a = A()", "a @= 2", "a"),
  ],

  vars: [withA("pass", "a = A()", "a.x = 1", "vars(a)['x']"), withA("x = 1", "vars(A)['x']")],
  "dict-writes": [
    withA("pass", "a = A()", "a.__dict__['x'] = 1", "a.x"),
    withA("pass", "a = A()", "a.__dict__.update({'x': 1})", "a.x"),
  ],
  "bases-attribute": [withA("pass", B_OF_A, "B.__bases__[0] is A")],
  "base-attribute": [withA("pass", B_OF_A, "B.__base__ is A")],
  "mro-attribute": [withA("pass", "A.__mro__[0] is A")],
  "qualified-names": [withA("pass", "A.__qualname__"), withA("def f(self): pass", "A.f.__qualname__")],
  "class-qualnames": [withA("pass", "A.__qualname__"), withA("class B: pass", "A.B.__qualname__")],
  docstrings: [withA("'text'", "A.__doc__"), lines("def f(): 'text'", "f.__doc__")],
  annotations: [
    withA("x: int = 1", "'x' in A.__annotations__"),
    lines("def f(x: int): pass", "'x' in f.__annotations__"),
  ],
  renaming: [withA("pass", "A.__name__ = 'B'", "A.__name__"), lines(F, "f.__name__ = 'g'", "f.__name__")],

  "method-attributes": [
    withA("def f(self): pass", "A().f.__func__ is A.f"),
    withA("def f(self): pass", "a = A()", "a.f.__self__ is a"),
  ],
  "function-defaults": [lines(F, "f.__defaults__"), lines(F, "f.__kwdefaults__")],
  "code-objects": [lines(F, "f.__code__.co_name"), lines(F, "f.__code__ is f.__code__")],
  "function-scopes": [lines(F, "f.__closure__"), lines(F, "f.__globals__['f'] is f")],
  "function-writes": [lines(F, "f.x = 1", "f.x")],
  "property-attributes": [lines(GETTER, "property(get).fget is get"), lines(GETTER, "property(get).fset")],
  "super-attributes": [
    withA("pass", "super(A, A()).__thisclass__ is A"),
    withA("pass", "super(A, A()).__self_class__ is A"),
  ],
  "class-method-super": [
    withA("def __new__(cls): return super().__new__(cls)", "type(A()) is A"),
    withA(
      ["@classmethod", "def f(cls): return 1"],
      body("B(A)", "@classmethod", "def f(cls): return super().f()"),
      "B.f()",
    ),
  ],
  "unbound-super": [withA("pass", "type(super(A)) is super")],
  "weakref-attribute": [withA("pass", "A().__weakref__")],
  "exception-chaining": [lines("ValueError().__cause__"), lines("ValueError().__suppress_context__")],
  tracebacks: [
    withA(
      ["def __enter__(self): pass", "def __exit__(self, kind, error, traceback): print(traceback is None)"],
      "with A(): raise KeyError",
    ),
  ],

  "object-methods": [
    withA("pass", "object.__init__(A())"),
    withA("pass", "a = A()", "object.__setattr__(a, 'x', 1)", "a.x"),
    withA("x = 1", "object.__getattribute__(A(), 'x')"),
  ],
  "type-methods": [
    withA("pass", "type(type.__call__(A)) is A"),
    withA("pass", "type.__setattr__(A, 'x', 1)", "A.x"),
    withA("pass", "type.mro(A)[0] is A"),
    lines("type.__new__(type, 'A', (), {'x': 1}).x"),
  ],
  "builtin-new": [lines("int.__new__(int, 1)"), lines("list.__new__(list)"), lines("tuple.__new__(tuple)")],
  "builtin-special-methods": [
    lines("int.__add__(1, 2)"),
    lines("[1].__len__()"),
    lines("object.__eq__(1, 1)"),
    lines(GETTER, "property(get).__get__(2)"),
    lines("def f(self): return self", "f.__get__(1)()"),
  ],
  "descriptor-owners": [lines("str.upper.__objclass__ is str"), lines("int.__add__.__objclass__ is int")],

  "property-hooks": [
    withA("__add__ = property(lambda self: lambda other: 1)", "A() + 2"),
    withA("__call__ = property(lambda self: lambda: 1)", "A()()"),
    withA("__getitem__ = property(lambda self: lambda key: key)", "A()[1]"),
    withA("__repr__ = property(lambda self: lambda: 'a')", "repr(A())"),
  ],
  "index-hook": [
    withA("def __index__(self): return 1", "[2, 3][A()]"),
    withA("def __index__(self): return 1", "'ab'[A()]"),
    withA("def __index__(self): return 1", "bin(A())"),
  ],
  "bytes-hook": [withA("def __bytes__(self): return b'a'", "bytes(A())")],
  "rounding-hooks": [
    withA("def __round__(self): return 1", "round(A())"),
    withA("def __floor__(self): return 1", "import math", "math.floor(A())"),
    withA("def __trunc__(self): return 1", "import math", "math.trunc(A())"),
  ],
  "format-hook": [
    withA("def __format__(self, spec): return 'a'", "format(A())"),
    withA("def __format__(self, spec): return 'a'", "'{}'.format(A())"),
  ],
  "format-function": [lines("format(1)")],
  "length-hints": [
    lines("iter([1]).__length_hint__()"),
    withA(
      ["def __iter__(self): return iter([])", "def __length_hint__(self): return print(1) or 0"],
      "list(A())",
    ),
  ],
  "instance-check-hooks": [
    withMeta("def __instancecheck__(cls, value): return True", "isinstance(1, A)"),
    withMeta("def __subclasscheck__(cls, other): return True", "issubclass(int, A)"),
    withA("def __instancecheck__(self, value): return True", "isinstance(1, A())"),
  ],
  "claimed-class": [
    withA("pass", "class B: __class__ = A", "isinstance(B(), A)"),
    withA("pass", body("B", "__class__ = property(lambda self: A)"), "isinstance(B(), A)"),
  ],
  "claimed-bases": [withA("pass", "class B: __bases__ = (A,)", "issubclass(B(), A)")],
};
