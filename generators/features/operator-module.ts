import { assign, call, defineClass, list, type Term } from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import { defineAndUse, usableMembers } from "../parts/own-classes.js";
import { reportingHook, resultOf } from "../parts/special-methods.js";
import { lines } from "../probe-text.js";
import { show } from "../show.js";

/** The functions that no operator spells, each with the hooks that it might ask and its other arguments. */
const OWN_FUNCTIONS: readonly (readonly [name: string, hooks: string, ...others: Term[][]])[] = [
  ["concat", "__getitem__ __add__ __radd__", ["subject"], [list(1)], [1]],
  ["iconcat", "__getitem__ __iadd__ __add__", ["subject"], [list(1)], [1]],
  ["countOf", "__iter__ __getitem__ __contains__", [5], [1]],
  ["indexOf", "__iter__ __getitem__ __contains__", [5], [1]],
  ["not_", "__bool__ __len__", []],
  ["length_hint", "__len__ __length_hint__", [], [3]],
];

function callOwnFunctions(builder: CaseBuilder): void {
  const { dice } = builder;
  const chosen = dice.sample(OWN_FUNCTIONS, 3);
  const names = new Set(chosen.flatMap(([, hooks]) => dice.some(hooks.split(" "), 0.7)));
  const hooks = [...names].map((name) =>
    reportingHook(
      "Holder",
      name,
      name.endsWith("add__") && dice.chance(0.3) ? "NotImplemented" : resultOf(name),
    ),
  );
  defineAndUse(
    builder,
    [
      defineClass("Holder", dice.some(["list"], 0.2), ...usableMembers(builder, hooks)),
      assign("subject", call("Holder")),
    ],
    chosen.map(([name, , ...others]) => show(call(`operator.${name}`, "subject", ...dice.pick(others)))),
  );
}

export const operatorModule: FeatureModule<"operator-module"> = {
  name: "operator-module",
  summary: "Operations spelt as functions of the operator module",
  requires: ["arithmetic"],
  modules: ["operator"],
  signs: { words: "operator" },
  probes: [lines("import operator", "operator.add(1, 2)"), lines("import operator", "operator.lt(1, 2)")],
  steps: [{ name: "call-operator-functions", weight: 3, generate: callOwnFunctions }],
};
