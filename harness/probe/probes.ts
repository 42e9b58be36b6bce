import type { Feature } from "../../generators/features.js";
import { FINE_PROBES } from "./fine-probes.js";
import { B_OF_A, body, lines, withA, withMeta } from "./sources.js";

const DIAMOND = lines("class A: x = 1", B_OF_A, "class C(A): x = 2", "class D(B, C): pass");
const ENTRIES = body("E", "def __mro_entries__(self, bases): return (A,)");
const ABSTRACT = lines("import abc", body("A(abc.ABC)", "@abc.abstractmethod", "def f(self): pass"));

/**
 * For each feature, a few checks of what it is for. They lean on as few other features as they can, and
 * each fails where the feature is absent or silently ignored. A feature is turned off if all of its checks fail,
 * so they try each of the main ways in which it may work.
 */
export const PROBES: Readonly<Record<Feature, readonly string[]>> = {
  ...FINE_PROBES,
  "multiple-inheritance": [
    lines("class A: pass", "class B: x = 1", "class C(A, B): pass", "C.x"),
    `${DIAMOND}D.x\n`,
  ],
  descriptors: [
    lines(body("D", "def __get__(self, obj, cls): return 1"), "class A: x = D()", "A().x"),
    lines(body("D", "def __set__(self, obj, value): print(value)"), "class A: x = D()", "A().x = 1"),
  ],
  "set-name": [
    lines(body("D", "def __set_name__(self, cls, name): print(name)"), "class A: x = D()"),
    lines(body("D", "def __set_name__(self, cls, name): cls.y = 1"), "class A: x = D()", "A.y"),
  ],
  properties: [
    withA("x = property(lambda self: 1)", "A().x"),
    withA("x = property(lambda self: 1).setter(lambda self, value: print(value))", "A().x = 2"),
  ],
  classmethods: [
    withA("f = classmethod(lambda cls: cls is A)", "A.f()"),
    withA("f = classmethod(lambda cls: cls is B)", B_OF_A, "B().f()"),
  ],
  staticmethods: [
    withA("f = staticmethod(lambda: 1)", "A().f()"),
    withA("f = staticmethod(lambda x: x)", "A.f(1)"),
  ],
  slots: [withA("__slots__ = ('x',)", "A().y = 1"), withA("__slots__ = ('x',)", "hasattr(A, 'x')")],
  metaclasses: [withMeta("pass", "type(A) is M"), withMeta("x = 1", B_OF_A, "B.x")],
  prepare: [
    withMeta("def __prepare__(name, bases): return {'x': 1}", "A.x"),
    withMeta("def __prepare__(name, bases): return print(name) or {}"),
  ],
  "metaclass-constructors": [
    withMeta("def __new__(cls, name, bases, namespace): return name", "A"),
    withMeta("def __init__(cls, name, bases, namespace): print(name)"),
  ],
  "mro-override": [
    lines("class X: x = 1", withMeta("def mro(cls): return [cls, X, object]", "A.x")),
    withMeta("def mro(cls): return print(1) or [cls, object]"),
  ],
  "init-subclass": [
    withA("def __init_subclass__(cls): print(1)", B_OF_A),
    withA("def __init_subclass__(cls): cls.x = 1", B_OF_A, "B.x"),
  ],
  "class-keywords": [
    withA("def __init_subclass__(cls, x): print(x)", "class B(A, x=1): pass"),
    lines("def make(name, bases, namespace, x): return x", "class A(metaclass=make, x=1): pass", "A"),
  ],
  "dynamic-classes": [lines("type('A', (), {'x': 1}).x"), withA("x = 1", "type('B', (A,), {})().x")],
  "mro-entries": [
    withA("x = 1", ENTRIES, "class B(E()): pass", "B.x"),
    withA("pass", ENTRIES, "class B(E()): pass", "type(B.__orig_bases__[0]) is E"),
  ],
  "class-getitem": [
    withA("def __class_getitem__(cls, key): return key", "A[1]"),
    withA("def __class_getitem__(cls, key): return cls is B", B_OF_A, "B[1]"),
  ],
  constructors: [
    withA("def __init__(self, x): print(x)", "a = A(1)"),
    withA("def __new__(cls): return 1", "A()"),
  ],
  super: [
    withA("def f(self): return 1", body("B(A)", "def f(self): return super().f()"), "B().f()"),
    withA("def f(self): return 1", B_OF_A, "super(B, B()).f()"),
  ],
  "getattr-hook": [
    withA("def __getattr__(self, name): return name", "A().x"),
    withA("def __getattr__(self, name): return name", B_OF_A, "B().x"),
  ],
  "getattribute-hook": [
    withA("def __getattribute__(self, name): return name", "A().x"),
    withA(["x = 1", "def __getattribute__(self, name): return 2"], "A().x"),
  ],
  "setattr-hooks": [
    withA("def __setattr__(self, name, value): print(name)", "A().x = 1"),
    withA("def __delattr__(self, name): print(name)", "del A().x"),
  ],
  "error-context": [
    withA("pass", "try: A().x", "except AttributeError as error: print(error.name)"),
    withA("pass", "try: A.x", "except AttributeError as error: print(error.obj is A)"),
  ],
  "hook-descriptors": [
    withA("__radd__ = property(lambda self: lambda other: 1)", "2 + A()"),
    withA("__repr__ = classmethod(lambda cls: 'a')", "repr(A())"),
    withA("__call__ = staticmethod(lambda: 1)", "A()()"),
    withA("__getitem__ = staticmethod(lambda key: key)", "A()[1]"),
    withA("__add__ = classmethod(lambda cls, other: cls is A)", "A() + 2"),
  ],
  "hash-collisions": [lines(body("Collider", "__hash__ = lambda self: 1"), "len({Collider(), Collider()})")],
  "private-names": [withA("__x = 1", "A._A__x"), withA("__x = 1", "hasattr(A, '__x')")],
  "instance-dict": [
    withA("pass", "a = A()", "a.x = 1", "a.__dict__['x']"),
    withA("x = 1", "'x' in A().__dict__"),
  ],
  "dict-assignment": [
    withA("pass", "a = A()", "a.__dict__ = {'x': 1}", "a.x"),
    withA("pass", "a = A()", "a.x = 1", "del a.__dict__", "hasattr(a, 'x')"),
  ],
  "class-dict": [withA("x = 1", "A.__dict__['x']"), withA("pass", "A.__dict__['x'] = 1")],
  "class-mutation": [
    withA("pass", "a = A()", "A.x = 1", "a.x"),
    withA("x = 1", "del A.x", "hasattr(A, 'x')"),
  ],
  "class-assignment": [
    withA("pass", "class B: x = 1", "a = A()", "a.__class__ = B", "a.x"),
    withA("pass", "class B: pass", "a = A()", "a.__class__ = B", "type(a) is B"),
  ],
  "bases-assignment": [
    withA("pass", B_OF_A, "class C: x = 1", "B.__bases__ = (C,)", "B.x"),
    withA("x = 1", B_OF_A, "class C: x = 2", "b = B()", "B.__bases__ = (C,)", "b.x"),
  ],
  "hierarchy-attributes": [
    withA("pass", "A.__mro__[0] is A"),
    withA("pass", "A.mro()[0] is A"),
    withA("pass", B_OF_A, "B.__base__ is A"),
  ],
  subclasses: [withA("pass", "A.__subclasses__()"), withA("pass", B_OF_A, "A.__subclasses__()[0] is B")],
  metadata: [withA("pass", "A.__qualname__"), withA("'text'", "A.__doc__"), withA("pass", "A.__module__")],
  "function-attributes": [
    withA("def f(self): pass", "A().f.__func__ is A.f"),
    lines("def f(x=1): pass", "f.__defaults__"),
    lines("def f(): pass", "f.x = 1", "f.x"),
    lines("def f(): pass", "f.__name__"),
    withA("def f(self): pass", "a = A()", "a.f == a.f"),
  ],
  "builtin-descriptors": [
    lines("int.__add__(1, 2)"),
    lines("'append' in list.__dict__"),
    lines("str.upper('a')"),
  ],
  arithmetic: [
    withA("def __add__(self, other): return 1", "A() + 2"),
    withA("def __rsub__(self, other): return 1", "2 - A()"),
    withA("def __neg__(self): return 1", "-A()"),
  ],
  "in-place": [
    withA("def __iadd__(self, other): return 1", "a = A()", "a += 2", "a"),
    withA("def __add__(self, other): return 1", "a = A()", "a += 2", "a"),
  ],
  conversions: [
    withA("def __int__(self): return 1", "int(A())"),
    withA("def __float__(self): return 1.5", "float(A())"),
    withA("def __index__(self): return 1", "[2, 3][A()]"),
    withA("def __round__(self): return 1", "round(A())"),
    withA("def __bytes__(self): return b'a'", "bytes(A())"),
  ],
  comparisons: [
    withA("def __eq__(self, other): return True", "A() == 2"),
    withA("def __lt__(self, other): return True", "A() < 2"),
  ],
  hashing: [withA("def __hash__(self): return 1", "hash(A())"), withA("__hash__ = None", "len({A(): 1})")],
  truth: [
    withA("def __bool__(self): return False", "not A()"),
    withA("def __len__(self): return 0", "bool(A())"),
  ],
  containers: [
    withA("def __len__(self): return 1", "len(A())"),
    withA("def __getitem__(self, key): return key", "A()[1]"),
    withA("def __contains__(self, item): return True", "1 in A()"),
  ],
  iteration: [
    withA("def __iter__(self): return iter([1])", "list(A())"),
    withA("def __next__(self): return 1", "next(A())"),
  ],
  calls: [
    withA("def __call__(self, x): return x", "A()(1)"),
    withA("def __call__(self): pass", "callable(A())"),
  ],
  "context-managers": [
    withA(["def __enter__(self): return 1", "def __exit__(self, *error): pass"], "with A() as x: print(x)"),
    withA(
      ["def __enter__(self): pass", "def __exit__(self, *error): return True"],
      "with A(): raise KeyError",
    ),
  ],
  formatting: [
    withA("def __repr__(self): return 'a'", "repr(A())"),
    withA("def __str__(self): return 'a'", "str(A())"),
  ],
  dir: [withA("x = 1", "'x' in dir(A())"), withA("def __dir__(self): return ['x']", "dir(A())")],
  "operator-module": [
    lines("import operator", "operator.add(1, 2)"),
    lines("import operator", "operator.lt(1, 2)"),
  ],
  "instance-checks": [withA("pass", B_OF_A, "isinstance(B(), A)"), withA("pass", B_OF_A, "issubclass(B, A)")],
  abc: [`${ABSTRACT}a = A()\n`, `${ABSTRACT}class B: pass\nA.register(B) is B\n`],
  "builtin-subclasses": [
    lines("class A(list): pass", "A([1, 2])[1]"),
    lines("class A(int): pass", "A(1) + 2"),
    lines("class A(str): pass", "A('a').upper()"),
    lines("class A(dict): pass", "a = A()", "a[1] = 2", "a[1]"),
    lines("class A(tuple): pass", "A([1, 2])[1]"),
  ],
  "exception-subclasses": [
    lines("class A(Exception): pass", "raise A"),
    lines("class A(KeyError): pass", "A(1).args"),
  ],
  "module-subclasses": [
    lines("import types", "types.ModuleType('m').__name__"),
    lines("import types", "class A(types.ModuleType): x = 1", "A('m').x"),
  ],
  "descriptor-subclasses": [
    lines("class P(property): pass", "class A: x = P(lambda self: 1)", "A().x"),
    lines("class S(staticmethod): pass", "class A: f = S(lambda: 1)", "A().f()"),
    lines("class C(classmethod): pass", "class A: f = C(lambda cls: 1)", "A.f()"),
  ],
  "weak-references": [
    withA("pass", "import weakref", "a = A()", "weakref.ref(a)() is a"),
    withA("pass", "A().__weakref__"),
  ],
  recursion: [
    lines("def f(): f()", "try: f()", "except RecursionError: print(1)"),
    withA("def f(self): self.f()", "try: A().f()", "except RecursionError: print(1)"),
  ],
  "warm-up": [
    withA("x = 1", "def f(a): return a.x", "for i in range(100): f(A())", "A.x = 2", "f(A())"),
    withA("x = 1", "def f(a): return a.x", "a = A()", "for i in range(100): f(a)", "a.x = 2", "f(a)"),
  ],
  "layout-sizes": [withA("pass", "A.__basicsize__"), withA("pass", "import sys", "sys.getsizeof(A())")],
  "class-dict-keys": [withA("x = 1", "list(A.__dict__)"), withA("pass", "len(A.__dict__)")],
  "builtin-reprs": [
    withA("pass", "repr(A()).split(' at 0x')[0]"),
    withA("def f(self): pass", "type(A().f).__name__"),
  ],
};
