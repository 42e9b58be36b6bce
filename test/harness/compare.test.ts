import { describe, expect, test } from "vitest";
import { compareExecutions } from "../../harness/compare/compare.js";
import { describeDifference } from "../../harness/compare/describe.js";
import type { Execution, Observation } from "../../program/observation.js";
import { read, suiteOracle } from "../oracle/support.js";

const oracle = await suiteOracle();
const FAIR = { messages: false, privateDetails: false };

type Outcome = Partial<Observation>;

const raises = (type: string, message = ""): Outcome => ({ error: { type, message } });
const exits = (exitStatus: number): Outcome => ({ error: { type: "SystemExit", message: "", exitStatus } });
const ran = (...outcomes: Outcome[]): Execution => ({
  steps: outcomes.map((outcome, index) => ({ line: index + 1, output: "", ...outcome })),
});

/** Compares two executions that agree until the last step of `source`. */
async function compareLast(source: string, expected: Outcome, actual: Outcome, strictness?: typeof FAIR) {
  const { program } = await read(oracle, source);
  const earlier = program.steps.slice(1).map(() => ({}));
  return compareExecutions(program, ran(...earlier, expected), ran(...earlier, actual), { strictness });
}

describe("what is compared", () => {
  const error = { type: "TypeError", message: "no" };

  test.each<[string, Outcome, Outcome, string]>([
    ["values", { value: "1" }, { value: "True" }, "value"],
    ["exception types", raises("TypeError"), raises("ValueError"), "exception"],
    ["raising with not raising", raises("TypeError"), { value: "1" }, "exception"],
    ["messages", raises("TypeError", "a"), raises("TypeError", "b"), "message"],
    ["causes", { error }, { error: { ...error, cause: error } }, "message"],
    ["notes", { error: { ...error, notes: ["a"] } }, { error: { ...error, notes: ["b"] } }, "message"],
    ["the order of hook calls", { output: "get\nset\n" }, { output: "set\nget\n" }, "output"],
    ["the order of a dictionary", { value: "{'a': 1, 'b': 2}" }, { value: "{'b': 2, 'a': 1}" }, "value"],
    ["the order of a tuple in a set", { value: "{(1, 2), 3}" }, { value: "{(2, 1), 3}" }, "value"],
    ["the order inside a string in a set", { value: "{'a, b'}" }, { value: "{'b, a'}" }, "value"],
    ["hexadecimal that is no address", { value: "'0xff'" }, { value: "'0xfe'" }, "value"],
    ["whether an address is shown", { value: "<A object at 0x7f01>" }, { value: "<A object>" }, "value"],
    ["a RecursionError on one side", raises("RecursionError"), raises("TypeError"), "exception"],
    ["a number too short for an address", { value: "<Port at 0x10>" }, { value: "<Port at 0x20>" }, "value"],
    ["exit statuses", exits(0), exits(1), "exit"],
    [
      "output before a RecursionError",
      { output: "a\n", ...raises("RecursionError") },
      raises("RecursionError"),
      "output",
    ],
  ])("%s", async (_, expected, actual, parting) => {
    expect(await compareLast("a.x", expected, actual)).toMatchObject({
      verdict: "differ",
      difference: { parting },
    });
  });
});

describe("what is left out even without variants", () => {
  test.each<[string, Outcome, Outcome]>([
    ["addresses", { output: "<A object at 0x7f01a0>\n" }, { output: "<A object at 0x10>\n" }],
    ["addresses in messages", raises("KeyError", "<A at 0x7f01a0>"), raises("KeyError", "<A at 0x2>")],
    [
      "the order of a set",
      { value: "[{'a: ', ('b', 1)}, {2, 1}]" },
      { value: "[{('b', 1), 'a: '}, {1, 2}]" },
    ],
    ["nested sets", { value: "{1: {frozenset({2, 1}), 3}}" }, { value: "{1: {3, frozenset({1, 2})}}" }],
    [
      "how deep recursion went",
      { output: "a\na\na\nend\n", ...raises("RecursionError", "x") },
      { output: "a\na\nend\n", ...raises("RecursionError") },
    ],
  ])("%s", async (_, expected, actual) => {
    expect((await compareLast("a.x", expected, actual)).verdict).toBe("agree");
  });
});

describe("fair comparison", () => {
  test("leaves out messages until they are asked for", async () => {
    const outcomes = [raises("TypeError", "a"), raises("TypeError", "b")] as const;
    expect((await compareLast("a.x", ...outcomes, FAIR)).verdict).toBe("agree");
    expect((await compareLast("a.x", ...outcomes, { ...FAIR, messages: true })).verdict).toBe("differ");
  });

  test.each([
    ["<__main__.f.<locals>.A object at 0x7f01a0>", "<A object at 7fbf5f31f160>", "agree"],
    ["(<class '__main__.A'>, <property object at 0x1>)", "(<class 'A'>, <property>)", "agree"],
    ["<bound method A.f of <__main__.A object at 0x1>>", "<bound_method>", "agree"],
    ["<built-in method append of list object at 0x1>", "<bound method list.append of []>", "agree"],
    ["<slot wrapper '__add__' of 'int' objects>", "<function int.__add__ at 0x1>", "agree"],
    ["<built-in function len>", "<function>", "agree"],
    ["<built-in function len>", "<module 'len'>", "differ"],
    ["<built-in function len> <bound method A.f of 1>", "<function> <bound_method>", "agree"],
    ["<built-in function len> <bound method A.f of 1>", "<function> <function A.f at 0x1>", "differ"],
    ["<built-in function len> <function f at 0x1>", "<function> <bound method A.f of 1>", "differ"],
    ["<function f at 0x1>", "<built-in function len>", "differ"],
    ["<bound method A.f of <__main__.A object at 0x1>>", "<function A.f at 0x1>", "differ"],
    ["<__main__.A object at 0x1>", "<__main__.B object at 0x1>", "differ"],
    ["<class 'A'>", "<A object>", "differ"],
    ["<member Ann>", "<member Bob>", "differ"],
    ["<member 'x' of 'A' objects>", "<member x>", "agree"],
    ["mappingproxy({'x': 1})", "{'x': 1}", "agree"],
    ["<A 1>", "<A 2>", "differ"],
  ])("the repr %s against %s gets %s", async (expected, actual, verdict) => {
    expect((await compareLast("a.x", { value: expected }, { value: actual }, FAIR)).verdict).toBe(verdict);
  });
});

describe("verdicts", async () => {
  const { program } = await read(oracle, "a\nb\nc");
  const crashed = { ...ran({ value: "1" }), halt: { kind: "crash", reason: "SIGSEGV" } } as const;

  test("a halt is laid at its side and step", () => {
    const whole = ran({ value: "1" }, {}, {});
    expect(compareExecutions(program, whole, crashed)).toMatchObject({
      verdict: "crash",
      difference: { line: 2, halt: { side: "target" } },
    });
    expect(compareExecutions(program, crashed, whole).difference?.halt?.side).toBe("oracle");
  });

  test("two crashes are no agreement", () => {
    expect(compareExecutions(program, crashed, crashed).verdict).toBe("crash");
  });

  test("a difference before a halt comes first", () => {
    expect(compareExecutions(program, ran({ value: "2" }, {}, {}), crashed).verdict).toBe("differ");
  });

  test("a side that ends early differs", () => {
    expect(compareExecutions(program, ran({}, {}, {}), ran({})).difference).toMatchObject({
      parting: "exit",
      step: 1,
    });
  });
});

describe("signatures", () => {
  const missing = (owner: string, name: string) =>
    raises("AttributeError", `'${owner}' object has no attribute '${name}'`);
  const sign = async (source: string, expected: Outcome, actual: Outcome) =>
    (await compareLast(source, expected, actual)).difference?.signature;

  test.each([
    "b.y",
    "getattr(b, 'y')",
    "z = b.y",
    "print(repr(b.y))",
    "try: b.y\nfinally: pass",
    "def show(v): pass\nshow(b.y)",
  ])("%j signs as a.x does", async (source) => {
    expect(await sign(source, missing("B", "y"), { value: "2" })).toBe(
      await sign("a.x", missing("A", "x"), { value: "1" }),
    );
  });

  test("a printed value signs as the value does", async () => {
    expect(await sign("print(a.x)", { output: "1\n" }, { output: "2\n" })).toBe("get attribute: value");
    expect(await sign("a.x", { value: "1" }, { value: "2" })).toBe("get attribute: value");
  });

  test("other operations, exception types and wordings sign apart", async () => {
    const signatures = await Promise.all([
      sign("a.x", {}, raises("TypeError", "not callable")),
      sign("del a.x", {}, raises("TypeError", "not callable")),
      sign("a.x", {}, raises("ValueError", "not callable")),
      sign("a.x", {}, raises("TypeError", "bad operand")),
      sign("a.x", raises("TypeError", "not callable"), {}),
    ]);
    expect(new Set(signatures).size).toBe(signatures.length);
  });
});

test("a description keeps each side on one line, and keeps the place where long texts part", async () => {
  const long = "x".repeat(2000);
  const { difference } = await compareLast("f()", { output: `${long}1\n\u001b[2J` }, { output: `${long}2` });
  const [oracleLine, targetLine] = difference
    ? describeDifference(difference, { oracle: "A", target: "B" })
    : [];
  expect(oracleLine).toMatch(/^A: prints …x{90,400}1\\n\\u001b\[2J$/);
  expect(targetLine).toMatch(/^B: prints …x{90,400}2$/);
});

test("a description counts the repeats of a line", async () => {
  const printing = (times) => ({ output: `a\na\n${"get\n".repeat(times)}${"\n".repeat(8)}None\n` });
  const { difference } = await compareLast("f()", printing(199), printing(100));
  expect(describeDifference(difference, { oracle: "A", target: "B" })).toEqual([
    "A: prints a\\na\\n[199 times: get\\n][8 times: \\n]None",
    "B: prints a\\na\\n[100 times: get\\n][8 times: \\n]None",
  ]);
});
