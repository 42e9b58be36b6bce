import type { FeatureModule } from "../../feature-module.js";
import { withA } from "../../probe-text.js";

export const defaultGetstate: FeatureModule<"default-getstate"> = {
  name: "default-getstate",
  summary: "object.__getstate__",
  requires: ["reduction"],
  since: "3.11",
  isFine: true,
  signs: { attributes: { __getstate__: ({ object }, scope) => scope.wordOf(object) === "object" } },
  probes: [
    withA("pass", "object.__getstate__(A())"),
    withA("pass", "a = A()", "a.x = 1", "object.__getstate__(a)"),
  ],
};
