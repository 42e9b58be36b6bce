import { assert, check, property, sample } from "fast-check";
import { describe, expect, test } from "vitest";
import {
  assertAgrees,
  featuresOf,
  hierarchies,
  operationsOn,
  type Program,
  printProgram,
  toCase,
} from "../../harness/index.js";
import { PYTHON } from "../oracle/support.js";
import { parse, suiteJudge } from "./support.js";

const judge = await suiteJudge();
const { version } = judge.python;
const some = { seed: 1, numRuns: 30 };

/** It has a use of its own for several names that step generators use. */
const SOURCE = `operator = "kept"
def show():
    return "kept"
def A():
    return "kept"
g = b = Z = total = "kept"
class Money:
    def __init__(self, amount, *, unit):
        self.amount = amount
    def __xor__(self, other):
        return 1
    def scaled(self, by):
        return self.amount * by
class Proxy(Money): pass
`;
const own = await parse(judge, SOURCE);
const after = (program: Program) => printProgram({ steps: program.steps.slice(own.program.steps.length) });
const lacks = (pattern: RegExp) => (program: Program) => !pattern.test(printProgram(program));

describe("hierarchies", () => {
  test("shrink to a class, and are reported as Python", () => {
    const failing = property(hierarchies({ version, features: ["slots"] }), lacks(/__slots__/));
    expect(() => assert(failing, { seed: 1 })).toThrow(/Counterexample: \[\nclass \w+:\s+__slots__ = .*\n\]/);
  });

  test("shrink an example", () => {
    const { counterexample } = check(property(hierarchies(), lacks(/__xor__/)), {
      examples: [[own.program]],
      numRuns: 1,
    });
    expect(printProgram(counterexample?.[0] as Program)).toMatch(/^class Money:\s+.*__xor__.*\n$/);
  });

  test("keep a class while they shrink, so that operations can follow", () => {
    const { counterexample } = check(
      property(hierarchies().chain(operationsOn), () => false),
      { seed: 1 },
    );
    expect(printProgram(counterexample?.[0] as Program)).toMatch(/^class \w+: pass\n$/);
  });

  test("hand their options on to the operations, which agree with CPython", async () => {
    const all = sample(
      hierarchies({ version, without: ["class-mutation", "super"] }).chain(operationsOn),
      some,
    );
    const features = new Set(all.flatMap((program) => [...featuresOf(program)]));
    expect([features.has("class-mutation"), features.has("super"), features.size > 40]).toEqual([
      false,
      false,
      true,
    ]);
    expect(all.filter((program) => printProgram(program).split("def show").length !== 2)).toEqual([]);
    const results = await Promise.all(all.map((program) => judge.compare(toCase(program, "generated"))));
    expect(results.filter(({ verdict }) => verdict !== "agree")).toEqual([]);
  });
});

describe("operations on a person's classes", () => {
  const all = sample(operationsOn(own, { version }), some);

  test("are the same from source and from a parsed program", async () => {
    expect(sample(operationsOn(SOURCE, { version, python: PYTHON }), some).map(after)).toEqual(
      all.map(after),
    );
    await assertAgrees(judge, all[0] as Program);
  });

  test("use their constructors, attributes, methods and operators", () => {
    const text = all.map(after).join("");
    for (const use of [/= Money\(\d+, unit=\d+\)/, /\.amount\b/, /\.scaled\(\d+\)/, / \^ /])
      expect(text).toMatch(use);
  });

  test("find every name bound, and leave the person's names alone", async () => {
    const last = await parse(judge, "{operator, show(), A(), g, b, Z, total}");
    const run = (program: Program) =>
      judge.compare(toCase({ steps: [...program.steps, ...last.program.steps] }, "generated"));
    for (const { expected } of await Promise.all(all.map(run))) {
      expect(expected.steps.filter(({ error }) => error?.type === "NameError")).toEqual([]);
      expect(expected.steps.at(-1)?.value).toBe("{'kept'}");
    }
  });

  test("shrink while the classes stay whole, from an example too", async () => {
    const example = await parse(
      judge,
      `${SOURCE}m = Money(1, unit=2)\nm.amount = 3\nprint(m.scaled(2), 5)\nm ^ m`,
    );
    const failing = property(operationsOn(own), (program) => !after(program).includes(".scaled"));
    for (const examples of [[], [[example.program] as [Program]]]) {
      const [smallest] = check(failing, { seed: 1, examples }).counterexample as [Program];
      expect(printProgram(smallest)).toContain(printProgram(own.program));
      expect(after(smallest)).toMatch(/^(.*\n)?.*\.scaled.*\n$/);
    }
  });

  test("define classes for a metaclass and a descriptor that have none", async () => {
    const tools = await parse(
      judge,
      "class Meta(type): pass",
      "class Field:",
      "  def __get__(*args): return 1",
    );
    const text = sample(operationsOn(tools), some).map(printProgram).join("");
    expect(text).toContain("metaclass=Meta");
    expect(text).toContain("x = Field()");
  });

  test("fill the fields of a dataclass", async () => {
    const point = await parse(
      judge,
      "import dataclasses",
      "@dataclasses.dataclass",
      "class Point:",
      "  across: int",
      "  up: int = 0",
    );
    const text = sample(operationsOn(point), { seed: 1, numRuns: 20 }).map(printProgram).join("");
    expect(text).toMatch(/a = Point\(\d+\).*\.across\b/s);
  });

  test("refuse what has no class, or is not Python", async () => {
    const [classless, invalid] = await Promise.all([judge.parse("x = 1"), judge.parse("class :")]);
    expect(() => operationsOn(classless)).toThrow("defines no class");
    expect(() => operationsOn(invalid)).toThrow(/^the hierarchy is invalid at line 1: /);
    expect(() => operationsOn(Promise.resolve(own) as never)).toThrow("await judge.parse");
  });
});
