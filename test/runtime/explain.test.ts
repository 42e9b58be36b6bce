import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { drawHierarchy, formatExplanation } from "../../harness/explain/format.js";
import { explainStep } from "../../runtime/explain/explain.js";
import { read, suiteOracle } from "../oracle/support.js";

const oracle = await suiteOracle();
const python = { version: [3, 11, 7], wordSize: 8 };

async function explain(source, line = Number.POSITIVE_INFINITY) {
  return explainStep((await read(oracle, source)).program, { python, line });
}

const accessesIn = (events) =>
  events.flatMap((event) => [...(event.kind === "access" ? [event] : []), ...accessesIn(event.events ?? [])]);

/** Model-labelled: for each file, the rule that settles each distinct access of each step, in order. */
const EXPECTED = JSON.parse(readFileSync(new URL("rules-in-basics.json", import.meta.url), "utf8"));

describe.each(Object.keys(EXPECTED))("in basics/%s", async (name) => {
  const { program } = await read(
    oracle,
    readFileSync(new URL(`../corpus/basics/${name}`, import.meta.url), "utf8"),
  );
  const explanations = program.steps.map(({ line }) => explainStep(program, { python, line }));

  test("each access is put down to the right rule", () => {
    const rules = explanations.flatMap(({ line, events }) => {
      const settled = events
        .filter(({ kind }) => kind === "access")
        .map((event) => `${event.name}:${event.rule.rule}`);
      return settled.length > 0 ? [[line, [...new Set(settled)].join(" ")]] : [];
    });
    expect(Object.fromEntries(rules)).toEqual(EXPECTED[name]);
  });

  test("so is one inside a hook", () => {
    expect(explanations.flatMap(({ events }) => accessesIn(events)).filter(({ rule }) => !rule)).toEqual([]);
  });
});

const SHADOWED = `
class Field:
    def __get__(self, instance, owner): return "field"
    def __set__(self, instance, value): pass
class Base:
    x = Field()
class Leaf(Base): pass
leaf = Leaf()
leaf.__dict__["x"] = 1
leaf.x
`;

test("an access shows the search, the instance dictionary, the rule and the hook", async () => {
  const explanation = await explain(SHADOWED);
  expect(formatExplanation(explanation)).toMatchInlineSnapshot(`
    "line 10: leaf.x

    get x from Leaf instance
      instance dictionary: holds 1
      search for x along the MRO of Leaf
          Leaf    -
        * Base    Field instance (data descriptor: __get__, __set__)
          object  -
      => data descriptor on Base wins over the instance dictionary
      call Field.__get__

    gives   'field'"
  `);
});

test("a class statement shows the metaclass, the merge and the layout", async () => {
  const source = `
class Meta(type): pass
class Left(metaclass=Meta): __slots__ = ()
class Right: __slots__ = ("b", "a")
class Both(Left, Right):
    __slots__ = ("c",)
`;
  expect(formatExplanation(await explain(source, 6))).toMatchInlineSnapshot(`
    "line 5: class Both(Left, Right): …

    metaclass: Meta wins among Meta, Meta (of Left), type (of Right)
    => Meta is the metaclass, as it derives from that of every base
    => Right has the largest layout, so it is __base__ though it is not first
    => the metaclass Meta is asked for the MRO
    C3 merge [Left object] [Right object] [Left Right]: take Left
    C3 merge [object] [Right object] [Right]: take Right
    C3 merge [object] [object]: take object
    => the MRO of Both is the C3 merge of those of its bases
    class Both has the MRO Both, Left, Right, object
    its instances extend those of Right and take 40 bytes
         0  the fields of object
        16  Right.a
        24  Right.b
        32  Both.c
    => the next __init_subclass__ after Both in its MRO is called
    => __new__ returned an instance of Meta, so __init__ runs

    completes"
  `);
});

test("a merge that sticks says where", async () => {
  const text = formatExplanation(await explain("class A: pass\nclass B(A): pass\nclass C(A, B): pass\n"));
  expect(text).toContain("C3 merge [A object] [B A object] [A B]: stuck");
});

test("explaining runs no hook that the step does not", async () => {
  const source =
    "class A:\n    def __repr__(self): return print('repr') or 'a'\n    x = 1\na = A()\na.y = a\na.y.x\n";
  expect((await explain(source)).observation).toEqual({ line: 6, output: "", value: "1" });
});

test("a class's name stays text in a diagram", async () => {
  const diagram = drawHierarchy(await explain(`A = type('"]<b>', (), {"x": 1})\nA().x\n`));
  expect(diagram).toContain('c0["#34;#93;#60;b#62;<br>x: 1"]');
});

test("only a step that itself needs what the runtime lacks has no explanation", async () => {
  const source = "import json\ntext = json.dumps(1)\nclass A: x = 1\nA.x\ntext\n";
  expect(await explain(source, 4)).toMatchObject({ observation: { value: "1" }, skippedLines: [2] });
  expect(await explain(source, 2)).toBeUndefined();
  expect(await explain(source, 5)).toBeUndefined();
  expect(await explain("raise SystemExit\n1\n")).toBeUndefined();
});
