import type { FeatureModule } from "../feature-module.js";
import { withA } from "../probe-text.js";

export const slots: FeatureModule<"slots"> = {
  name: "slots",
  summary: "__slots__, member descriptors and layout conflicts",
  themeChance: 0.45,
  signs: { words: "__slots__", rules: ["slots.class-variable", "slots.variable-size"] },
  probes: [withA("__slots__ = ('x',)", "A().y = 1"), withA("__slots__ = ('x',)", "hasattr(A, 'x')")],
  favours: {
    "write-and-read": 2,
    "fill-every-name": 5,
    "call-descriptor-by-hand": 0.7,
    "try-definition": 1.5,
    "combine-layouts": 1.1,
    "assign-twin-class": 0.6,
    "measure-layout": 1,
    "refer-weakly": 1,
  },
};
