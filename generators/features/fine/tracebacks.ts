import type { FeatureModule } from "../../feature-module.js";
import { usesParameter } from "../../inspection/queries.js";
import { withA } from "../../probe-text.js";

export const tracebacks: FeatureModule<"tracebacks"> = {
  name: "tracebacks",
  summary: "The traceback that __exit__ is given",
  requires: ["context-managers"],
  isFine: true,
  signs: {
    members: { __exit__: (member) => usesParameter(member, 3, (node, isTraceback) => isTraceback(node)) },
  },
  probes: [
    withA(
      ["def __enter__(self): pass", "def __exit__(self, kind, error, traceback): print(traceback is None)"],
      "with A(): raise KeyError",
    ),
  ],
};
