import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { compareExecutions } from "../../harness/compare/compare.js";
import { runProgram } from "../../runtime/run.js";
import { EVERY_PYTHON, read, suiteOracle } from "../oracle/support.js";

const file = (name) =>
  readFileSync(new URL(`../verdicts/no-false-alarm/${name}.py`, import.meta.url), "utf8").trimEnd();

const FINALIZED = "class D:\n    def __del__(self): print('gone')\n";
const GUARDED = "def guarded():\n    try: yield\n    finally: print('closed')\n";
const PLAIN = "class O: pass\nclass A(O): pass\na = A()\n";
const POSTPONED = "from __future__ import annotations\n";
const WEAK = `import weakref\n${PLAIN}`;

/** Each agrees with CPython up to its last line, where the runtime cannot be sure. */
const unflagged = (builtIn) => `class M(type):
    def mro(cls): return [cls, object] if cls.__name__ == "Base" else [cls, ${builtIn}, object]
class Base(${builtIn}, metaclass=M): pass
class Below(Base): pass
Below.__mro__
`;

const DOUBTS = [
  ["a finalizer", /__del__/, file("finalizer")],
  ["a finalizer of a temporary", /__del__/, `${FINALIZED}kept = [D(), D()]\nlen([D()])`],
  ["a finalizer that is assigned", /__del__/, `${PLAIN}O.__del__ = lambda self: print(1)\na = 1`],
  ["a finalizer from __class__", /__del__/, `${FINALIZED}${PLAIN}a.__class__ = D\na = 1`],
  ["a finalizer from __bases__", /__del__/, `${FINALIZED}${PLAIN}A.__bases__ = (D,)\na = 1`],
  ["a finalizer that is removed too late", /__del__/, `${FINALIZED}d = D()\ndel d, D.__del__`],
  ["a generator that dies in a try", /generator/, `${GUARDED}made = guarded()\nnext(made)\nmade = 1`],
  ["a temporary generator", /generator/, `${GUARDED}list(guarded())\nnext(guarded())`],
  [
    "a generator whose delegator has died",
    /generator/,
    "def g(items): yield from items\ninner = g([1, 2])\nnext(g(inner))\nnext(inner)",
  ],
  ["a dead referent", /collected/, `${WEAK}r = weakref.ref(a)\nr() is a\ndel a\nr()`],
  ["a dropped reference", /collected/, `${WEAK}weakref.ref(a) and 1\nweakref.getweakrefcount(a)`],
  ["a dead key", /collected/, `${WEAK}d = weakref.WeakKeyDictionary()\nd[a] = 1\nlen(d)\ndel a\nlen(d)`],
  [
    "the value of a dead key",
    /collected/,
    `${WEAK}d = weakref.WeakKeyDictionary()\nd[a] = A()\nr = weakref.ref(d[a])\nr() is None\ndel a\nr()`,
  ],
  ["a dropped subclass", /collected/, `${PLAIN}del A\nO.__subclasses__()\ndel a\nO.__subclasses__()`],
  ["computed ints", /identity/, file("identity-of-computed-ints")],
  ["a computed string", /identity/, "a = 'ab'\na is 'ab'\na is 'a b'.replace(' ', '')"],
  ["a part of a string", /identity/, "'ab cd'.split()[0] is 'ab'"],
  ["floats of two steps", /identity/, "a = 1.5\na is a\na is 1.5"],
  ["tuples of two steps", /identity/, "a = (1, 2)\na is (1, 2)"],
  ["computed bytes", /identity/, "a = b'ab'\na[:] is a"],
  ["the ids of computed ints", /identity/, "a, b = int('2000'), int('2000')\nid(a) == id(b)"],
  ["computed NaNs in a set", /identity/, "big = float('inf')\nlen({big - big, big - big})"],
  ["the sign of NaN", /sign/, "import math\nmath.copysign(1, float('-nan'))"],
  ["a power near a tie", /C library/, file("fractional-power")],
  ["a letter whose class has changed", /U\+0295/, "'\\u0295'.islower()"],
  ["two lone surrogates", /surrogate/, "high = '\\ud83d'\nlen(high + 'a')\nlen(high + '\\ude00')"],
  ["two in a template", /surrogate/, "'%s%s' % ('\\ud83d', '\\ude00')"],
  ["two in fields", /surrogate/, "'{}{}'.format('\\ud83d', '\\ude00')"],
  ["one as padding", /surrogate/, "format('\\ude00', '\\ud83d>2')"],
  ["two that a slice brings together", /surrogate/, "'\\ude00\\ud83d'[::-1]"],
  ["two that a table brings together", /surrogate/, "'ab'.translate({97: 0xd83d, 98: 0xde00})"],
  ["a list too large for any memory", /size/, "[0] * 2 ** 62"],
  ["a long int in a template", /4,300/, "'%d' % 10 ** 5000"],
  ["the line of a lambda", /first line/, "f = [\n    lambda: 1][0]\nf.__code__.co_firstlineno"],
  ["the bases of a library class", /bases/, "import weakref\nweakref.WeakKeyDictionary.__mro__"],
  ["a string that is not flagged as one", /MRO lacks str/, `${unflagged("str")}Below()`],
  ["a list that is not flagged as one", /MRO lacks list/, `${unflagged("list")}list.__new__(Below)`],
  ["a move to such a class", /MRO lacks dict/, `${unflagged("dict")}Base().__class__ = Below`],
  ["a postponed f-string", /annotation/, `${POSTPONED}def f(a: f"{b}"): pass\nf.__annotations__`],
] as const;

const DOUBTS_3_8 = [["a folded annotation", /folded/, `${POSTPONED}a: 1 + 2\n__annotations__`]] as const;

const DOUBTS_SINCE_3_14 = [
  ["globals annotated in two steps", /several steps/, "a: int\n__annotate__(1)\nb: str\n__annotate__(1)"],
  ["the variables of an annotation", /annotation/, "def f(a: locals()): pass\nf.__annotations__"],
] as const;

const LETTER = "sorted('x')\nobject.__eq__('x', 'x'), list('xk')[1] is 'k'";

const DOUBTS_3_11 = [["a letter from iteration", /identity/, LETTER]] as const;

const DOUBTS_SINCE_3_12 = [
  [
    "a view that dies unreleased",
    /memoryview/,
    "class B(bytes):\n    def __release_buffer__(self, view): print(1)\nview = memoryview(B())\nview = 1",
  ],
  [
    "a view that dies with the one that was made from it",
    /memoryview/,
    "class B(bytes):\n    def __release_buffer__(self, view): print(1)\n    def __buffer__(self, flags): return super().__buffer__(flags)\nview = memoryview(B())\nview.release()",
  ],
  ["the variables of a comprehension", /inlined/, "[sorted(locals()) for x in [1]]"],
] as const;

describe.each(EVERY_PYTHON)("following %s, the runtime stops in time", async (python) => {
  const oracle = await suiteOracle({ python });
  const [, minor] = oracle.python.version;
  const doubts = [
    ...DOUBTS,
    ...(minor === 8 ? DOUBTS_3_8 : []),
    ...(minor >= 14 ? DOUBTS_SINCE_3_14 : []),
    ...(minor === 11 ? DOUBTS_3_11 : []),
    ...(minor >= 12 ? DOUBTS_SINCE_3_12 : []),
  ];

  test.each(doubts)("at %s", async (_, reason, source) => {
    const testCase = await read(oracle, `${source}\n`);
    const { program } = testCase;
    const { verdict, difference } = compareExecutions(
      program,
      await oracle.run(testCase),
      runProgram(program, oracle),
    );
    expect(verdict).toBe("unsupported");
    expect(difference).toMatchObject({
      step: program.steps.length - 1,
      halt: { reason: expect.stringMatching(reason) },
    });
  });

  test.skipIf(minor === 11)("but not at a letter that is its literal", async () => {
    const testCase = await read(oracle, `${LETTER}\n`);
    const { program } = testCase;
    const { verdict } = compareExecutions(program, await oracle.run(testCase), runProgram(program, oracle));
    expect(verdict).toBe("agree");
  });
});
