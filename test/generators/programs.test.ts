import { createHash } from "node:crypto";
import { check, property, type Random, sample } from "fast-check";
import { describe, expect, test } from "vitest";
import { BLOCK_SIZE, type BlockOptions, generateBlock, planBlock } from "../../generators/blocks.js";
import type { Composition } from "../../generators/case-builder.js";
import { addHierarchy } from "../../generators/compose.js";
import { FEATURE_MODULES, isFine } from "../../generators/feature-table.js";
import { FEATURE_NAMES, type Feature, featuresOf } from "../../generators/features.js";
import { caseStarter } from "../../generators/options.js";
import { SCRATCH } from "../../generators/parts/scratch-class.js";
import { ProgramArbitrary } from "../../generators/program-arbitrary.js";
import { programs } from "../../generators/programs.js";
import { countStepGenerators } from "../../generators/step-counts.js";
import { STEP_GENERATORS } from "../../generators/step-generators.js";
import { attributesDefinedBy } from "../../program/bindings.js";
import { assign, statement, term } from "../../program/build.js";
import { printProgram } from "../../program/print.js";
import type { Program } from "../../program/syntax.js";
import { campaign, eitherVersion, textOf, version } from "./campaigns.js";
import { spellingOf } from "./spellings.js";

describe("seeds", () => {
  test("a block depends on its seed and number alone", () => {
    const third = generateBlock({ seed: 1, block: 2, version });
    expect(campaign(3).slice(2 * BLOCK_SIZE)).toEqual(third);
    expect(generateBlock({ seed: 2, block: 2, version })).not.toEqual(third);
    expect(generateBlock({ seed: 1 + 2 ** 32, block: 2, version })).not.toEqual(third);
  });

  test("a planned case is the same whenever it is made", () => {
    const made = planBlock({ seed: 1, block: 0, version }).map((make) => [make(), make()]);
    for (const [first, second] of made) expect(second).toEqual(first);
  });

  test("a case comes with the features of its step generators, and all that its syntax shows", () => {
    for (const block of [0, 1, 2, 3]) {
      for (const { program, features, draws } of planBlock({ seed: 1, block, version }).map((make) =>
        make(),
      )) {
        // Read as a whole, a case that assigns to one of these has made the name its own.
        if (
          [...attributesDefinedBy(program)].some((name) =>
            /^(f[gs]et|fdel|throw|mro|(gi|cr|ag)_\w+)$/.test(name),
          )
        )
          continue;
        const declared = draws.flatMap(({ generator, isUsed }) => (isUsed ? generator.features : []));
        expect(features).toEqual(new Set([...declared, ...featuresOf(program)]));
      }
    }
  });

  test("seed 1 still means the same cases", () => {
    const cases = campaign(4);
    expect(printProgram(cases[0] as Program)).toMatchSnapshot();
    expect(createHash("sha256").update(textOf(cases)).digest("hex")).toMatchSnapshot();
  });
});

describe("default cases for another target", () => {
  const composed = Array.from({ length: 20 }, (_, block) =>
    planBlock({ seed: 1, block, version: eitherVersion(block), unmodelled: true }),
  )
    .flat()
    .map((make) => make());
  const cases = composed.map(({ program }) => program);

  test("use every step generator", () => {
    const unusedIn = (some: readonly Composition[]) =>
      [...countStepGenerators(some)].filter(([, { used }]) => used === 0).map(([name]) => name);
    let unused = unusedIn(composed);
    // The rarest come up about once in a thousand cases.
    for (let block = 20; block < 200 && unused.length > 0; block++) {
      const stillUnused = unusedIn(
        planBlock({ seed: 1, block, version: eitherVersion(block), unmodelled: true }).map((make) => make()),
      );
      unused = unused.filter((name) => stillUnused.includes(name));
    }
    expect(unused).toEqual([]);
  });

  test("are distinct", () => {
    expect(new Set(cases.map(printProgram)).size).toBeGreaterThanOrEqual(0.99 * cases.length);
  });

  test("often mix descriptors, slots and a metaclass", () => {
    const core: Feature[] = ["descriptors", "slots", "metaclasses"];
    const mixed = cases.map(featuresOf).filter((features) => core.every((feature) => features.has(feature)));
    expect(mixed.length).toBeGreaterThanOrEqual(0.1 * cases.length);
  });

  test("spell every feature", () => {
    const text = textOf(cases);
    expect(FEATURE_NAMES.filter((feature) => !spellingOf(feature).test(text))).toEqual([]);
  });

  test("use every feature, and do without every feature", () => {
    const all = cases.map(featuresOf);
    for (const feature of FEATURE_NAMES) {
      const count = all.filter((features) => features.has(feature)).length;
      expect(count, feature).toBeGreaterThan(0);
      expect(count, feature).toBeLessThan(0.9 * cases.length);
    }
  });
});

describe("step generators", () => {
  const names = STEP_GENERATORS.map(({ name }) => name);

  test("have names of their own, and features favour only those", () => {
    expect(names).toEqual([...new Set(names)]);
    const favoured = FEATURE_MODULES.flatMap(({ favours = {} }) => Object.keys(favours));
    expect(favoured.filter((name) => !names.includes(name))).toEqual([]);
  });

  test("are not drawn without their feature, and are refused for another that they need", () => {
    const planned = planBlock({ seed: 1, block: 0, version, features: ["mro-override"] });
    const counts = countStepGenerators(planned.map((make) => make()));
    expect(counts.get("assign-class")).toEqual({ drawn: 0, used: 0, refused: 0 });
    const { drawn = 0, ...outcomes } = counts.get("reenter-bases-assignment") ?? {};
    expect(drawn).toBeGreaterThan(0);
    expect(outcomes).toEqual({ used: 0, refused: drawn });
  });
});

describe("cases for a Python that lacks much", () => {
  const lacking = `slots metaclasses init-subclass class-keywords mro-entries class-getitem getattribute-hook
    private-names dict-assignment class-assignment bases-assignment hierarchy-attributes subclasses operator-module
    descriptor-subclasses weak-references recursion layout-sizes class-dict-keys hash-collisions builtin-reprs`;
  const without = [...(lacking.split(/\s+/) as Feature[]), ...FEATURE_NAMES.filter(isFine)];
  const cases = campaign(10, { without });
  const texts = cases.map(printProgram);

  test("are no shorter than default ones", () => {
    expect(cases.flatMap(({ steps }) => steps).length / cases.length).toBeGreaterThanOrEqual(37);
    expect(texts.join("").split("\n").length / cases.length).toBeGreaterThanOrEqual(85);
  });

  test.each<[string, RegExp]>([
    ["isinstance", /^\[?isinstance\(/m],
    ["issubclass", /^\[?issubclass\(/m],
    ["len", /def __len__.*show\(len\([abc]\)\)/s],
    ["a default for getattr", /getattr\(\w+, "\w+", "default"\)/],
    ["hasattr", /^hasattr\(/m],
    ["callable", /callable\([abc]\)/],
    ["delattr", /^delattr\(/m],
    ["a property's setter", /\.x", "set".*\n[abc]\.x = /s],
    ["super()", /super\(\)\./],
    ["__bool__", /def __bool__.*(bool\(|not )[abc]/s],
    ["a reflected operator", /def __radd__.* \+ [abc]/s],
    ["__str__", /def __str__.*\bstr\([abc]\)/s],
    ["an instance's __dict__", /[abc]\.__dict__\.items/],
  ])("still try %s", (_, use) => {
    expect(texts.filter((text) => use.test(text)).length).toBeGreaterThanOrEqual(3);
  });
});

test("an instance's class is not asked for its docstring by the scratch name, which may hold anything by then", () => {
  const start = caseStarter({ version }, ["metadata"]);
  const renamings = STEP_GENERATORS.filter(({ name }) => name === "rename-class");
  const renaming = (random: Random) => {
    const builder = start(random);
    addHierarchy(builder);
    builder.reserve(SCRATCH);
    for (const instance of builder.instances) instance.type = { ...builder.anyClass(), name: SCRATCH };
    for (const generator of renamings) builder.run(generator);
    return builder.finish().program;
  };
  const text = textOf(sample(new ProgramArbitrary(renaming, () => []), { seed: 1, numRuns: 40 }));
  expect(text).toContain("Z.__name__");
  expect(text).not.toContain("Z.__doc__");
});

describe("what CPython gets wrong", () => {
  const changesDonor = (options: Partial<BlockOptions>) =>
    textOf(campaign(2, { features: ["mro-override", "class-mutation"], ...options })).includes("\nDonor.x =");

  test("is avoided only in the versions that have the trouble", () => {
    expect(changesDonor({ version: [3, 9, 18] })).toBe(true);
    expect(changesDonor({ version: [3, 13, 0] })).toBe(false);
    expect(changesDonor({ version: [3, 13, 16] })).toBe(true);
  });

  test("can be let in", () => {
    expect(changesDonor({ version: [3, 13, 0], includeAvoided: true })).toBe(true);
  });
});

test("fast-check shrinks a program that it did not generate", () => {
  const example = { steps: [assign("p", 1), statement(term("q.wanted")), assign("r", 2)] };
  const lacksWanted = property(
    programs({ version }),
    (program) => !printProgram(program).includes(".wanted"),
  );
  const { counterexample } = check(lacksWanted, { examples: [[example]], numRuns: 1, seed: 1 });
  expect(counterexample?.[0].steps).toHaveLength(1);
});
