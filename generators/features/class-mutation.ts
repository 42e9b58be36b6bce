import type { FeatureModule } from "../feature-module.js";
import { withA } from "../probe-text.js";

/** Writing to each of these is a feature of its own. */
const OTHER_FEATURES = new Set(["__class__", "__bases__", "__dict__", "__name__"]);

export const classMutation: FeatureModule<"class-mutation"> = {
  name: "class-mutation",
  summary: "Setting and deleting attributes of a class after it exists",
  signs: {
    writes: { "*": ({ object, name }, scope) => !OTHER_FEATURES.has(name) && scope.isClass(object) },
    rules: ["set.class", "delete.class"],
  },
  probes: [withA("pass", "a = A()", "A.x = 1", "a.x"), withA("x = 1", "del A.x", "hasattr(A, 'x')")],
  favours: { "repeat-after-changes": 6 },
};
