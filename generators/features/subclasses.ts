import type { FeatureModule } from "../feature-module.js";
import { listSubclasses } from "../parts/ancestry.js";
import { B_OF_A, withA } from "../probe-text.js";

export const subclasses: FeatureModule<"subclasses"> = {
  name: "subclasses",
  summary: "__subclasses__()",
  signs: { words: "__subclasses__" },
  probes: [withA("pass", "A.__subclasses__()"), withA("pass", B_OF_A, "A.__subclasses__()[0] is B")],
  steps: [{ name: "list-subclasses", weight: 4, generate: listSubclasses }],
};
