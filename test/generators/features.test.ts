import { expect, test } from "vitest";
import { featuresOf } from "../../generators/features.js";
import { read, suiteOracle } from "../oracle/support.js";

const oracle = await suiteOracle();

test.each([
  ["class A:\n  x = 1\na = A()\na.x = '%s' % (a.x,)", []],
  ["class C(A, B): pass", ["multiple-inheritance"]],
  [
    "class Meta(type):\n  def mro(cls): return type.mro(cls)",
    ["metaclasses", "mro-override", "type-methods"],
  ],
  ["class A(metaclass=M, flag=1): __slots__ = ()", ["class-keywords", "metaclasses", "slots"]],
  [
    "type('A', (int, B), {'__eq__': None})",
    ["builtin-subclasses", "comparisons", "dynamic-classes", "multiple-inheritance"],
  ],
  ["item.__class__ = Busy", ["class-assignment"]],
  ["setattr(item, '__class__', Busy)", ["class-assignment"]],
  ["print(item.__class__)", []],
  ["class token: pass\ndel token.__set__", ["class-mutation", "descriptors"]],
  ["class holder: pass\nvars(Item), holder.__dict__", ["class-dict", "instance-dict", "vars"]],
  ["item.__dict__['x'] = 1", ["dict-writes", "instance-dict"]],
  ["(*items,), {**table}", ["dict-displays", "star-displays"]],
  ["print(*items, **table)", []],
  ["'{}'.format(item)", ["formatting"]],
  ["format(item)", ["format-function", "formatting"]],
  ["object.__setattr__(item, 'x', 1)", ["object-methods", "setattr-hooks"]],
  ["[].__len__", ["builtin-special-methods", "containers"]],
  ["type('A', (), {}, flag=1)", ["class-keywords", "dynamic-classes"]],
  ["class Holder: pass\nlist(Holder.__dict__)", ["class-dict", "class-dict-keys"]],
  ["class a: pass\nA = a()\nA.x = 1\nA[0]", []],
  ["class a: pass\nalias = a\nalias.x = 1\nalias[0]", ["class-getitem", "class-mutation"]],
  ["f = Thing()\nf.tag = 1", []],
  ["def Helper(): pass\nHelper.tag = 1", ["function-attributes", "function-writes"]],
  ["def use(): return format(hash)\ndef format(types): return types\nhash = 1", []],
  ["class Node:\n  def getter(self): return self.next\nNode().getter()", []],
  ["from types import MethodType as bind", ["function-attributes", "types-module"]],
  ["class NotAnError: pass\nclass Leaf(NotAnError): pass", []],
  ["class A:\n  def f(cls): super().f()", ["super"]],
  ["class A:\n  @classmethod\n  def f(self): super().f()", ["class-method-super", "classmethods", "super"]],
  ["try: pass\nexcept Exception as problem: problem.obj", ["error-context"]],
  ["class A:\n  def __exit__(a, b, c, d): return d", ["context-managers", "tracebacks"]],
  ["for _ in range(2000): read(item)", ["warm-up"]],
  ["for _ in range(3): read(item)", []],
  ["class Unit(types.ModuleType): pass", ["module-subclasses", "types-module"]],
  ["class Oops(KeyError): __hidden = 1", ["exception-subclasses", "private-names"]],
])("%j has %j", async (source, expected) => {
  const { program } = await read(oracle, source);
  expect([...featuresOf(program)].sort()).toEqual(expected);
});
