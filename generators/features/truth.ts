import { and, call, choose, or, str, unary } from "../../program/build.js";
import type { FeatureModule } from "../feature-module.js";
import type { Hook } from "../hooks.js";
import { LEN, protocol } from "../parts/protocols.js";
import { withA } from "../probe-text.js";

const BOOL: Hook = { name: "__bool__", signature: "self", good: [true, false], bad: [1, 0, null] };

const TRUTH = protocol(
  [BOOL, LEN],
  (value) => call("bool", value),
  (value) => unary("not", value),
  (value) => choose(value, str("yes"), str("no")),
  (value, { dice }) => dice.pick([or, and])(value, str("right")),
);

export const truth: FeatureModule<"truth"> = {
  name: "truth",
  summary: "__bool__ and its fallback on __len__",
  signs: { words: "__bool__" },
  probes: [
    withA("def __bool__(self): return False", "not A()"),
    withA("def __len__(self): return 0", "bool(A())"),
  ],
  hooks: () => TRUTH,
};
