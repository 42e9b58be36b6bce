import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { describeLack } from "../../harness/campaign/lacks.js";
import { groupByFault } from "../../harness/campaign/variants.js";
import { compareExecutions } from "../../harness/compare/compare.js";
import { diagnose } from "../../harness/explain/diagnosis.js";
import { nameOf } from "../../harness/explain/name.js";
import { mergeResults } from "../../harness/report/merge.js";
import { explainStep } from "../../runtime/explain/explain.js";
import { RULES, type RuleName, referenceOf } from "../../runtime/model/rules.js";
import { runProgram } from "../../runtime/run.js";
import { read, suiteOracle } from "../oracle/support.js";
import { finding, result } from "./report/support.js";

const oracle = await suiteOracle();
const { python } = oracle;

/** In the source, `«one|other»` is what CPython runs and what a faulty target runs in its place. */
async function diagnoseMisread(source: string) {
  const [ours, theirs] = await Promise.all(
    ["$1", "$2"].map((side) => read(oracle, source.replace(/«(.*?)\|(.*?)»/gs, side))),
  );
  const { program } = ours;
  const { difference } = compareExecutions(program, await oracle.run(ours), await oracle.run(theirs));
  const diagnosis = diagnose(program, difference, explainStep(program, { python, line: difference.line }));
  return { ...diagnosis, name: nameOf(diagnosis, difference) };
}

test("a finding names the rule that raised, and where it is stated", async () => {
  expect(await diagnoseMisread("class A:\n    def __init__(self): return «1|None»\na = A()\n")).toMatchObject(
    {
      title: "The target does not raise TypeError when __init__ returns something other than None",
      severity: "missing-error",
      name: "construct-init-result-missing-error",
      explanation: [
        "__init__ on A must return None (rule construct.init-result).",
        `See the language reference, "Basic customization", and CPython's slot_tp_init().`,
      ],
    },
  );
});

test.each([
  ['def show(value): return "<callable>"\nshow(«1 // 0|1»)', "The target does not raise ZeroDivisionError"],
  ['(«1|print("a", "b")», 2)[1]', "The target prints more than CPython"],
])("the title for %j takes no helper for a hook, and no line for the value", async (source, start) => {
  expect((await diagnoseMisread(source)).title).toContain(start);
});

test("a read that only feeds a built-in is not blamed for what the built-in does", async () => {
  const source = "import types\ntypes.FunctionType((lambda: 1).__code__, «{}|1») is None";
  const { rule, explanation } = await diagnoseMisread(source);
  expect(rule).toBeUndefined();
  expect(explanation[0]).toContain("the built-in function()");
});

test("a target that raises where nothing points to a rule gets the step quoted, and no blame on the rule", async () => {
  const source = "class A:\n    def __new__(cls): «pass|1 // 0»\nA()";
  expect((await diagnoseMisread(source)).title).toContain(
    "raises ZeroDivisionError in `A()`, a step where __new__",
  );
});

test("a function that the step calls is not said to go uncalled when the target raises inside it", async () => {
  const source = "def main():\n    print(1)\n    «pass|1 // 0»\n    print(2)\nif True:\n    main()";
  expect((await diagnoseMisread(source)).title).toMatch(/^The target raises ZeroDivisionError in /);
});

test("a difference in when an object dies says so", async () => {
  const source = "class A:\n    def __del__(self): print('gone', 1)\ndef use():\n    «a|use.a» = A()\nuse()";
  const { title, explanation } = await diagnoseMisread(source);
  expect(title).toContain("in `use()`, with __del__");
  expect(explanation.at(-1)).toContain("gc.collect()");
});

const OPERANDS = `class A:
    def __sub__(self, other): print("sub")
class B(A):
    def __rsub__(self, other): print("rsub")
`;

test.each([
  [
    `${OPERANDS}A() - «B|A»()`,
    "calls A.__sub__ instead of B.__rsub__",
    "arithmetic.subclass-first",
    "wrong-result",
  ],
  [
    "class A:\n    x = 1\nclass B(A): pass\nB.x\nA.x = «2|1»\nB.x",
    "gives a wrong result when a class attribute has been changed in an earlier step",
    "class.modified",
    "wrong-result",
  ],
  [
    'class A:\n    def __getattr__(self, name): print("asked")\n«A().x|None»',
    "does not call A.__getattr__",
    "get.getattr",
    "wrong-result",
  ],
  [
    "class A:\n    __class_getitem__ = property()\n«A[1]|A.x»",
    "raises AttributeError instead of TypeError",
    "subscript.class",
    "wrong-error",
  ],
  [
    'class A: __slots__ = ()\ntry: «A().x = 1|pass»\nexcept AttributeError: print("refused")',
    "acts as if no AttributeError were raised",
    "set.no-dictionary",
    "wrong-result",
  ],
  ["«len.__name__ = 1|pass»", "does not raise AttributeError", "set.read-only", "detail"],
  ["«divmod(7, 2)|1 // 0»", "raises ZeroDivisionError in `divmod(7, 2)`", undefined, "unexpected-error"],
  ["«().__len__|len»", "gives a wrong result in `().__len__`", "get.non-data-descriptor", "detail"],
  [
    "def f(a, b): return a\nf(«b=1, a=2|1, 2»)",
    "given keyword arguments",
    "arguments.keyword",
    "wrong-result",
  ],
  ["def f(a, /): pass\nf(«a=1|1»)", "positional-only", "arguments.keyword-refused", "missing-error"],
  ["def f(a): pass\nf(«1, 2|1»)", "too many arguments", "arguments.count", "missing-error"],
  ["class A: «__x|y» = 1\nA._A__x", "binds a private name", "private.defined", "unexpected-error"],
  [
    "class A:\n    def f(self): self.«__x|y» = 1\na = A()\na.f()\nvars(a)",
    "uses a private attribute",
    "private.attribute",
    "wrong-result",
  ],
  [
    "class E(Exception): pass\ntry: raise E\nexcept «Exception|KeyError»: pass",
    "by its real MRO",
    "except.match",
    "unexpected-error",
  ],
  [
    "try: 1 // 0\nexcept «1|Exception»: pass",
    "other than an exception class",
    "except.not-a-class",
    "missing-error",
  ],
  [
    "class A:\n    def __radd__(self, other): pass\n«A()|1» + A()",
    "both operands have one type",
    "arithmetic.same-type",
    "missing-error",
  ],
  [
    "class A(tuple):\n    def __len__(self): return «0|1»\nnot A()",
    "decides its truth, with a subclass of tuple",
    "truth.length",
    "wrong-result",
  ],
  ["class A: pass\n«next(A)|1»", "its type is the metaclass", "special.missing", "missing-error"],
  [
    "class A:\n    def __reversed__(self): return «()|[]»\nreversed(A())",
    "when reversed() calls __reversed__",
    "reversed.hook",
    "wrong-result",
  ],
  [
    "class D:\n    def __set_name__(self, owner, name): print(name)\nclass A: «x = y|y = x» = D()",
    "calls D.__set_name__ in another order",
    "class.set-name",
    "wrong-result",
  ],
  [
    'class A:\n    def __neg__(self): print("neg")\n«-A()|print(1)»',
    "does not call A.__neg__",
    "unary.hook",
    "wrong-result",
  ],
])("in %j, the target %s", async (source, words, rule, severity) => {
  expect(await diagnoseMisread(`${source}\n`)).toMatchObject({
    title: expect.stringContaining(words),
    rule,
    severity,
  });
});

test("how CPython finds that a subclass overrides a method is no suspect", async () => {
  expect((await diagnoseMisread(`${OPERANDS}A() - «B|A»()\n`)).suspects).toEqual([
    "arithmetic.subclass-first",
  ]);
});

test("every rule says where it is stated", () => {
  expect((Object.keys(RULES) as RuleName[]).filter((rule) => referenceOf(rule) === "")).toEqual([]);
});

/** Model-labelled, by entry. Null is for one that no rule decides. */
const PEER_RULES = JSON.parse(readFileSync(new URL("rules-of-peers.json", import.meta.url), "utf8"));

test("each peer's entry is put down to its rule", async () => {
  const folder = new URL("../peers/corpora/", import.meta.url);
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const rules = await Promise.all(
    Object.keys(PEER_RULES).map(async (entry) => {
      const known = files.find((file) => file.replaceAll("\\", "/").startsWith(`${entry}.known.`)) ?? "";
      const { step, expected, actual, halt } = JSON.parse(readFileSync(new URL(known, folder), "utf8"));
      const { program } = await read(oracle, readFileSync(new URL(`${entry}.py`, folder), "utf8"));
      const version = [3, Number(/@3\.(\d+)/.exec(known)?.[1]), 1] as const;
      const explanation = explainStep(program, { python: { version, wordSize: 8 }, line: expected.line });
      const difference = {
        step,
        line: expected.line,
        parting: halt?.kind ?? "value",
        signature: "",
        expected,
        actual,
      };
      return [entry, diagnose(program, difference, explanation).rule ?? null];
    }),
  );
  expect(Object.fromEntries(rules)).toEqual(PEER_RULES);
});

test.each([
  [
    "class A: pass\ntry: A().x\nexcept AttributeError as error: print(error.name)",
    "error-context",
    "extra-error-context",
  ],
  ["class A: __slots__ = ()\nA().x = 1", "slots", "lacks-slots"],
] as const)(
  "a probe in which only CPython 3.9 raises says which side lacks the feature: %j",
  async (source, feature, name) => {
    const old = { version: [3, 9, 0], wordSize: 8 } as const;
    const testCase = await read(oracle, `${source}\n`);
    const expected = runProgram(testCase.program, { python: old });
    const actual = { steps: expected.steps.map(({ line }) => ({ line, output: "" })) };
    const failure = compareExecutions(testCase.program, expected, actual);
    expect(await describeLack(feature, { case: testCase, failure }, old)).toMatchObject({ name });
  },
);

describe("grouping", () => {
  const shrunk = (name: string, suspects: string[], fields: Parameters<typeof finding>[0] = {}) =>
    finding({ name, key: name, source: `${name}\n`, suspects, ...fields });
  const namesIn = (...cases: ReturnType<typeof shrunk>[]) =>
    groupByFault(cases).map((group) => group.map(({ name }) => name).join(" "));

  test("a case joins the fault that it suspects too, which its plainest case stands for", () => {
    const cases = [
      shrunk("hook", ["hook", "cache"]),
      shrunk("longer", ["cache"]),
      shrunk("short", ["cache"]),
    ];
    expect(namesIn(...cases, shrunk("other", ["slots"]))).toEqual(["short longer hook", "other"]);
  });

  test("cases that share only a trait are one fault", () => {
    const traits = ["unused __get__"];
    expect(
      namesIn(shrunk("a", ["set"], { traits }), shrunk("b", ["delete"], { traits }), shrunk("c", ["get"])),
    ).toEqual(["a b", "c"]);
  });

  test.each([
    { known: true },
    { verdict: "crash", severity: "crash" },
    { regression: true },
    { shrinking: "flaky" },
    { missingFeature: "slots" },
    { suspects: ["other", "rule"], severity: "wrong-result" },
    { suspects: ["other", "rule"], shrinking: "partial" },
  ] as const)("a case with %j stays apart", (fields) => {
    const first = shrunk("a", ["rule"], { severity: "wrong-error" });
    expect(namesIn(first, shrunk("b", ["rule"], { severity: "wrong-error", ...fields }))).toHaveLength(2);
  });

  test("two shards that shrank one fault to different cases give one finding", () => {
    const results = ["a", "b"].map((name, at) =>
      result({ shard: { index: at + 1, count: 2 }, findings: [shrunk(name, ["rule"])] }),
    );
    expect(mergeResults(results).pairings[0]?.findings).toMatchObject([
      { name: "a", count: 4, variants: [{ name: "b" }] },
    ]);
  });
});
