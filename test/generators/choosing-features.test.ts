import { sample } from "fast-check";
import { describe, expect, test } from "vitest";
import { isFine, prerequisitesOf } from "../../generators/feature-table.js";
import { FEATURE_NAMES, type Feature } from "../../generators/features.js";
import type { ArbitraryOptions } from "../../generators/options.js";
import { programs } from "../../generators/programs.js";
import { availableFeatures } from "../../generators/swarm.js";
import { campaign, eitherVersion, featuresIn, newest, textOf, version } from "./campaigns.js";
import { spellingOf } from "./spellings.js";

describe("choosing features", () => {
  // One feature's leak may need another to be on, so each is tried in two groups that share no other.
  const SIDE = Math.ceil(Math.sqrt(FEATURE_NAMES.length));
  const groups = Array.from({ length: SIDE }, (_, group) => [
    FEATURE_NAMES.filter((_, index) => index % SIDE === group),
    FEATURE_NAMES.filter((_, index) => Math.floor(index / SIDE) === group),
  ]).flat();

  test.each(groups.map((without, seed) => ({ without, seed })))(
    "$without appear nowhere when they are off",
    ({ without, seed }) => {
      const text = textOf(campaign(4, { seed, without, version: eitherVersion(seed), unmodelled: true }));
      expect(without.flatMap((feature) => spellingOf(feature).exec(text)?.[0] ?? [])).toEqual([]);
    },
  );

  test.each(FEATURE_NAMES.filter((feature) => !isFine(feature)))("%s can be asked for", (feature) => {
    // Any hook and any descriptor will do for this one, so it needs none in particular.
    const features: Feature[] = feature === "hook-descriptors" ? [feature, "truth", "properties"] : [feature];
    const found = featuresIn(sample(programs({ version: newest, features }), { seed: 1, numRuns: 25 }));
    const main = (all: Feature[]) => [...new Set(all)].filter((one) => !isFine(one)).sort();
    expect(main([...found])).toEqual(main([...features, ...prerequisitesOf(feature)]));
  });

  test("a feature brings its fine features, unless the list names some", () => {
    const available = availableFeatures(["instance-dict"], ["vars"]);
    expect(available).toEqual(expect.arrayContaining(["instance-dict", "dict-writes", "types-module"]));
    expect(available).not.toContain("vars");
    expect(available).not.toContain("index-hook");
    expect(availableFeatures(available, [])).toEqual(available);
    expect(availableFeatures(["dict-writes"], [])).toEqual(["instance-dict", "dict-writes"]);
  });

  test("with every feature off, plain classes and attributes remain", () => {
    const cases = campaign(2, { features: [] });
    expect(featuresIn(cases).size).toBe(0);
    expect(textOf(cases)).toMatch(/^class B\(A\)/m);
  });

  test("a feature appears only for a version that has it, or for none if it is named", () => {
    const hasMatch = (options: ArbitraryOptions) =>
      featuresIn(sample(programs(options), { seed: 1, numRuns: 5 })).has("match");
    const features: Feature[] = ["class-patterns"];
    expect(hasMatch({ features, version: [3, 9, 0] })).toBe(false);
    expect(hasMatch({ features, version: [3, 10, 0] })).toBe(true);
    expect(hasMatch({ features })).toBe(true);
    expect(hasMatch({ without: FEATURE_NAMES.filter((name) => name !== "match") })).toBe(false);
  });

  test("an unknown feature is refused at once", () => {
    expect(() => programs({ version, without: ["slot" as Feature] })).toThrow('no feature called "slot"');
  });
});
