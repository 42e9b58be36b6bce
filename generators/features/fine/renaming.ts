import type { FeatureModule } from "../../feature-module.js";
import { always } from "../../inspection/queries.js";
import { lines, withA } from "../../probe-text.js";

const F = "def f(x=1): pass";

export const renaming: FeatureModule<"renaming"> = {
  name: "renaming",
  summary: "Assignment to __name__",
  requires: ["metadata"],
  isFine: true,
  signs: { writes: { __name__: always } },
  probes: [withA("pass", "A.__name__ = 'B'", "A.__name__"), lines(F, "f.__name__ = 'g'", "f.__name__")],
};
