import type { FeatureModule } from "../../feature-module.js";
import { withA } from "../../probe-text.js";

export const methodAttributes: FeatureModule<"method-attributes"> = {
  name: "method-attributes",
  summary: "__self__ and __func__",
  requires: ["function-attributes"],
  isFine: true,
  signs: { words: "__self__ __func__" },
  probes: [
    withA("def f(self): pass", "A().f.__func__ is A.f"),
    withA("def f(self): pass", "a = A()", "a.f.__self__ is a"),
  ],
};
