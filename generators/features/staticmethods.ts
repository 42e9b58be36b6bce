import { call } from "../../program/build.js";
import type { FeatureModule } from "../feature-module.js";
import { examining } from "../parts/builtin-objects.js";
import { useWrapper, WRAPPER_FIELDS } from "../parts/functions.js";
import { withA } from "../probe-text.js";

export const staticmethods: FeatureModule<"staticmethods"> = {
  name: "staticmethods",
  summary: "staticmethod",
  signs: { words: "staticmethod" },
  probes: [withA("f = staticmethod(lambda: 1)", "A().f()"), withA("f = staticmethod(lambda x: x)", "A.f(1)")],
  steps: [
    { name: "use-staticmethod", weight: 2, generate: (builder) => useWrapper(builder, "staticmethod") },
    examining("examine-staticmethod", 2.5, {
      makers: [call("staticmethod", "g"), call("staticmethod", "g"), call("staticmethod", null)],
      fields: WRAPPER_FIELDS,
      methods: "__get__ __init__",
    }),
    examining("examine-uninitialised-wrapper", 2.5, {
      hazard: "reading-an-uninitialised-wrapper",
      makers: ["classmethod", "staticmethod"].map((wrapper) => call(`${wrapper}.__new__`, wrapper)),
      fields: "__func__ __wrapped__ __annotations__ __isabstractmethod__",
      methods: "__get__ __init__",
    }),
  ],
};
