import { call } from "../../program/build.js";
import type { FeatureModule } from "../feature-module.js";
import { examining } from "../parts/builtin-objects.js";
import { useWrapper, WRAPPER_FIELDS } from "../parts/functions.js";
import { B_OF_A, withA } from "../probe-text.js";

export const classmethods: FeatureModule<"classmethods"> = {
  name: "classmethods",
  summary: "classmethod",
  signs: { words: "classmethod" },
  probes: [
    withA("f = classmethod(lambda cls: cls is A)", "A.f()"),
    withA("f = classmethod(lambda cls: cls is B)", B_OF_A, "B().f()"),
  ],
  steps: [
    { name: "use-classmethod", weight: 2, generate: (builder) => useWrapper(builder, "classmethod") },
    examining("examine-classmethod", 2.5, {
      makers: [call("classmethod", "g"), call("classmethod", "g"), call("classmethod", null)],
      fields: WRAPPER_FIELDS,
      methods: "__get__ __init__",
    }),
  ],
  favours: { "call-descriptor-by-hand": 1 },
};
