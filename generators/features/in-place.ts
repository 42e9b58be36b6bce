import { assign, call, dot, update } from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import type { Protocol } from "../hooks.js";
import { always } from "../inspection/queries.js";
import { arithmeticMethods } from "../inspection/words.js";
import { anyCollision, look } from "../parts/attributes.js";
import { binaryHook, OPERATORS, operands } from "../parts/operators.js";
import { withA } from "../probe-text.js";
import { show } from "../show.js";

function updateInPlace(builder: CaseBuilder): void {
  const { receiver, name } = anyCollision(builder);
  builder.add(update(dot(receiver.name, name), "*", 2), look(builder, receiver, name));
}

function drawInPlace({ dice }: CaseBuilder): Protocol {
  const [operator, stem] = dice.weighted(OPERATORS);
  return {
    hooks: [`i${stem}`, stem, `r${stem}`].map(binaryHook),
    use: (builder, receiver) => {
      const [left, right] = operands(builder, receiver);
      if (builder.dice.chance(0.3)) return show(call(`operator.__i${stem}__`, left, right));
      return [assign("total", left), update("total", operator, right), show("total")];
    },
  };
}

export const inPlace: FeatureModule<"in-place"> = {
  name: "in-place",
  summary: "Augmented assignment",
  themeChance: 0.13,
  signs: { words: arithmeticMethods("i"), syntax: { augmentedAssign: always } },
  probes: [
    withA("def __iadd__(self, other): return 1", "a = A()", "a += 2", "a"),
    withA("def __add__(self, other): return 1", "a = A()", "a += 2", "a"),
  ],
  hooks: drawInPlace,
  steps: [{ name: "update-attribute", weight: 1, generate: updateInPlace }],
};
