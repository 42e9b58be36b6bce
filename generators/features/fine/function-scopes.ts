import type { FeatureModule } from "../../feature-module.js";
import { lines } from "../../probe-text.js";

const F = "def f(x=1): pass";

export const functionScopes: FeatureModule<"function-scopes"> = {
  name: "function-scopes",
  summary: "__closure__ and __globals__",
  requires: ["function-attributes"],
  isFine: true,
  signs: { words: "__closure__ __globals__" },
  probes: [lines(F, "f.__closure__"), lines(F, "f.__globals__['f'] is f")],
};
