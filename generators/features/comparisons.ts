import { call, compare, list, type Term } from "../../program/build.js";
import type { CompareOperator } from "../../program/syntax.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import type { Protocol } from "../hooks.js";
import { comparisonHook, operands } from "../parts/operators.js";
import { withA } from "../probe-text.js";
import { show } from "../show.js";

const COMPARISONS: readonly (readonly (readonly [CompareOperator, string])[])[] = [
  [
    ["==", "eq"],
    ["!=", "ne"],
  ],
  [
    ["==", "eq"],
    ["!=", "ne"],
  ],
  [
    ["<", "lt"],
    [">", "gt"],
  ],
  [
    ["<=", "le"],
    [">=", "ge"],
  ],
];

function drawComparisons({ dice }: CaseBuilder): Protocol {
  const pair = dice.pick(COMPARISONS);
  return {
    hooks: pair.map(([, stem]) => comparisonHook(stem)),
    use: (builder, receiver) => {
      const [left, right] = operands(builder, receiver);
      const [operator, stem] = dice.pick(pair);
      if (dice.chance(0.4))
        return [show(compare(left, operator, right)), show(compare(right, operator, left))];
      const compared = dice.weighted<() => Term>([
        [14, () => compare(left, operator, right)],
        [1, () => call(`operator.${stem}`, left, right)],
        [1, () => call(`object.__${stem}__`, left, right)],
        [1, () => compare([left], operator, [right])],
        [stem === "eq" ? 2 : 0, () => compare(left, "in", list(right))],
        [stem === "lt" ? 1 : 0, () => call("max", left, right)],
      ])();
      return show(compared);
    },
  };
}

export const comparisons: FeatureModule<"comparisons"> = {
  name: "comparisons",
  summary: "Rich comparison",
  themeChance: 0.27,
  signs: { words: "__lt__ __le__ __eq__ __ne__ __gt__ __ge__" },
  probes: [
    withA("def __eq__(self, other): return True", "A() == 2"),
    withA("def __lt__(self, other): return True", "A() < 2"),
  ],
  hooks: drawComparisons,
};
