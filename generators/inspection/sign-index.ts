/** The signs of all features, arranged so that a node meets only the tests that concern it. */

import type { Node } from "../../program/walk.js";
import { FEATURE_MODULES, type Feature, isModelled } from "../feature-table.js";
import type { Signs, Test, TestsByName } from "./signs.js";

export interface Sign<Subject> {
  readonly feature: Feature;
  readonly test: Test<Subject>;
}

function indexBy<Entry>(entriesOf: (signs: Signs, feature: Feature) => [names: string, Entry][]) {
  const index = new Map<string, Entry[]>();
  for (const { name, signs } of FEATURE_MODULES) {
    for (const [names, entry] of entriesOf(signs, name))
      for (const key of names.split(" ")) index.set(key, [...(index.get(key) ?? []), entry]);
  }
  return index as ReadonlyMap<string, readonly Entry[]>;
}

function byName<Subject>(testsOf: (signs: Signs) => TestsByName<Subject> | undefined) {
  return indexBy<Sign<Subject>>((signs, feature) =>
    Object.entries(testsOf(signs) ?? {}).map(([names, test]) => [names, { feature, test }]),
  );
}

function listed<Subject>(testOf: (signs: Signs) => Test<Subject> | undefined): Sign<Subject>[] {
  return FEATURE_MODULES.flatMap(({ name, signs }) => {
    const test = testOf(signs);
    return test ? { feature: name, test } : [];
  });
}

export const MODULES: ReadonlySet<string> = new Set(FEATURE_MODULES.flatMap(({ modules = [] }) => modules));

/** The modules that the runtime can import. */
export const MODELLED_MODULES: ReadonlySet<string> = new Set(
  FEATURE_MODULES.flatMap(({ name, modules = [] }) => (isModelled(name) ? modules : [])),
);

/** Every module is a word, even if it shows no feature. */
export const WORDS = new Map<string, readonly Feature[]>([
  ...[...MODULES].map((module) => [module, []] as const),
  ...indexBy<Feature>(({ words }, feature) => (words ? [[words, feature]] : [])),
]);

export const featuresOfWord = (word: string): readonly Feature[] => WORDS.get(word) ?? [];

// Each test is filed under its own kind of node, and is given no other.
export const SYNTAX = byName(({ syntax }) => syntax as TestsByName<Node> | undefined);
export const CALLS = byName(({ calls }) => calls);
export const ATTRIBUTES = byName(({ attributes }) => attributes);
export const WRITES = byName(({ writes }) => writes);
export const MEMBERS = byName(({ members }) => members);
export const ITEM_WRITES = listed(({ itemWrite }) => itemWrite);
export const HEADERS = listed(({ header }) => header);

/** The words that are written `.name`, without the dot. */
export const ATTRIBUTE_WORDS = new Map(
  [...WORDS].filter(([word]) => word.startsWith(".")).map(([word, features]) => [word.slice(1), features]),
);
