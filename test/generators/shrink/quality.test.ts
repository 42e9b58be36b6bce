import { describe, expect, test } from "vitest";
import type { Statement } from "../../../program/syntax.js";
import { isAtLeast } from "../../../program/version.js";
import { suiteOracle } from "../../oracle/support.js";
import { foreignFile, ignoring, lines, REVERSED_BASES, shrunkText } from "./support.js";

const oracle = await suiteOracle({ timeoutSeconds: 5 });

const DELETE_ONLY_DESCRIPTOR = lines(
  "class Descriptor:",
  "    def __get__(self, obj, owner): pass",
  "    def __delete__(self, obj): pass",
  "class A:",
  "    x = Descriptor()",
  "a = A()",
  'a.__dict__["x"] = 1',
  "a.x",
);

describe("one fault gives one text", () => {
  test.each([
    ["a model layer checked through lambdas", foreignFile("ledger")],
    ["a suite with a runner", foreignFile("shapes")],
    [
      "late assignments and spelled-out operations",
      lines(
        "class Base: pass",
        "class Child(Base): pass",
        "Field = type('Field', (), {'__get__': lambda *args: 'field', '__delete__': lambda *args: None})",
        "setattr(Base, 'colour', Field())",
        "thing = Child()",
        "vars(thing).update(colour='red')",
        "print(f'colour: {getattr(thing, \"colour\", None)}')",
      ),
    ],
  ])("from %s", async (_, source) => {
    expect(await shrunkText(oracle, source, ignoring("__delete__"))).toBe(DELETE_ONLY_DESCRIPTOR);
  });
});

test("a constructor goes with its arguments, and an operator becomes the plainest", async () => {
  const source = lines(
    "class Vector:",
    "    def __init__(self, size): self.size = size",
    "    def __mul__(self, other): return self.size * 2",
    "class Scaled(Vector):",
    "    def __rmul__(self, other): return 'reflected'",
    "assert Vector(1) * Scaled(2) == 'reflected'",
  );
  const noReflection = {
    statement: (node: Statement) => (node.kind === "function" && /^__r/.test(node.name) ? [] : node),
  };
  expect(await shrunkText(oracle, source, noReflection)).toMatch(
    /^class A:\n.*__add__.*\nclass B\(A\):\n.*__radd__.*\n.*return 1\nA\(\) \+ B\(\)\n$/,
  );
});

test("a suite that finds its methods by name gives way to the failing operation", async () => {
  const source = lines(
    "class Suite:",
    "    def run(self):",
    "        for name in dir(self):",
    "            if name.startswith('test'): print(name, getattr(self, name)())",
    "    def test_sum(self): return 1 + 1",
    "    def test_slots(self):",
    "        class Point: __slots__ = ['left']",
    "        try: Point().top = 1",
    "        except AttributeError: return 'refused'",
    "Suite().run()",
  );
  expect(await shrunkText(oracle, source, ignoring("__slots__"))).toBe(
    lines("class A:", "    __slots__ = ()", "A().x = 1"),
  );
});

test("a property gives way to what its getter reads", async () => {
  const source = lines(
    "class Left: size = 1",
    "class Right: size = 2",
    "class Both(Left, Right):",
    "    @property",
    "    def area(self): return super().size",
    "Both().area",
  );
  expect(await shrunkText(oracle, source, REVERSED_BASES)).not.toContain("def");
});

test("a log that hooks append to becomes their own output", async () => {
  const source = lines(
    "events = []",
    "class Named:",
    "    def __set_name__(self, owner, name): events.append((owner.__name__, name))",
    "class Holder: field = Named()",
    "print(events)",
  );
  expect(await shrunkText(oracle, source, ignoring("__set_name__"))).toBe(
    lines(
      "class Descriptor:",
      "    def __set_name__(self, owner, name):",
      '        print("Descriptor.__set_name__")',
      "class A:",
      "    x = Descriptor()",
    ),
  );
});

test("a file with syntax that descry does not model still shrinks", async () => {
  const source = lines(
    "def numbers():",
    "    yield 1",
    "async def idle(): pass",
    "class Left: size = list(numbers())",
    "class Right: size = 2j",
    "class Both(Left, Right): pass",
    "Both.size",
  );
  expect(await shrunkText(oracle, source, REVERSED_BASES)).toBe(
    lines("class A:", "    x = 1", "class B:", "    x = 2", "class C(A, B): pass", "C.x"),
  );
});

test.runIf(isAtLeast(oracle.python.version, "3.10"))(
  "a match keeps only the pattern that matters",
  async () => {
    const source = lines(
      "class Point:",
      "    def __getattr__(self, name): return 0",
      "match [1, Point()]:",
      "    case []: print('empty')",
      "    case [1 | 2 as first, Point(across=0, down=down)] if first: print(down)",
    );
    expect(await shrunkText(oracle, source, ignoring("__getattr__"))).toMatch(
      /^class A:\n.*__getattr__.*\nmatch A\(\):\n {4}case A\(x=_\):\n {8}print\(\)\n$/,
    );
  },
);
