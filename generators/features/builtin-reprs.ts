import type { FeatureModule } from "../feature-module.js";
import { withA } from "../probe-text.js";

export const builtinReprs: FeatureModule<"builtin-reprs"> = {
  name: "builtin-reprs",
  summary: "Default reprs, and the names of built-in callable types",
  isPrivate: true,
  signs: { syntax: { str: ({ value }) => value === " at 0x" } },
  probes: [withA("pass", "repr(A()).split(' at 0x')[0]"), withA("def f(self): pass", "type(A().f).__name__")],
};
