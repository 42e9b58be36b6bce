import type { FeatureModule } from "../../feature-module.js";
import { always } from "../../inspection/queries.js";
import { lines, withA } from "../../probe-text.js";

export const annotations: FeatureModule<"annotations"> = {
  name: "annotations",
  summary: "Annotations",
  requires: ["metadata"],
  isFine: true,
  signs: { words: "__annotations__ __annotate__", syntax: { annotatedAssign: always } },
  probes: [
    withA("x: int = 1", "'x' in A.__annotations__"),
    lines("def f(x: int): pass", "'x' in f.__annotations__"),
  ],
};
