import { call, keyword, send } from "../../program/build.js";
import type { FeatureModule } from "../feature-module.js";
import { LABEL, type Protocol } from "../hooks.js";
import { METACLASS_CALL } from "../parts/construction.js";
import { protocol } from "../parts/protocols.js";
import { withA } from "../probe-text.js";

const CALLS: Protocol = {
  ...protocol(
    [{ name: "__call__", signature: "self, *args, **kwargs", good: [LABEL] }],
    (value) => call(value),
    (value) => call(value, 1, keyword("k", 2)),
    (value) => call("callable", value),
    (value) => send(value, "__call__", 1),
  ),
  host: "plain",
};

export const calls: FeatureModule<"calls"> = {
  name: "calls",
  summary: "__call__ on classes and metaclasses",
  signs: { words: "__call__" },
  probes: [
    withA("def __call__(self, x): return x", "A()(1)"),
    withA("def __call__(self): pass", "callable(A())"),
  ],
  hooks: (builder) =>
    builder.has("metaclass-constructors") && builder.dice.chance(0.5) ? METACLASS_CALL : CALLS,
};
