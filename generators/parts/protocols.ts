/** The hooks that truth, containers and iteration share. */

import { call, compare, list, raise, returns, str, type Term, when } from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import { type Hook, HUGE, labelOf, type Protocol } from "../hooks.js";
import { show } from "../show.js";

/** A protocol whose operations are expressions on one object. */
export function protocol(
  hooks: readonly Hook[],
  ...uses: ((value: string, builder: CaseBuilder) => Term)[]
): Protocol {
  return { hooks, use: (builder, receiver) => show(builder.dice.pick(uses)(receiver.name, builder)) };
}

export const LEN: Hook = {
  name: "__len__",
  signature: "self",
  good: [0, 2, 2],
  bad: [-1, str("2"), true, HUGE, 1.5, null, "self"],
  hazard: ["a-length-that-is-its-object", "self"],
};

export const GETITEM: Hook = {
  name: "__getitem__",
  signature: "self, key",
  body: (site) => {
    const { builder } = site;
    if (!builder.avoids("endless-iteration") && builder.dice.chance(0.002)) return [returns(labelOf(site))];
    const end = raise(builder.dice.pick(["IndexError", "IndexError", "StopIteration", "LookupError"]));
    return [when(compare(show("key"), "==", 2), end), returns("key")];
  },
};

export const ITER: Hook = {
  name: "__iter__",
  signature: "self",
  good: [call("iter", list(1, 5)), call("iter", list("b", 1))],
  bad: [list(1), null, "self"],
};

export const MAPPING_KEYS: Hook = {
  name: "keys",
  signature: "self",
  good: [list(0, 1), [str("k")], call("iter", list(1))],
  bad: [1, null],
};
