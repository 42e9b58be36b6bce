import type { FeatureModule } from "../../feature-module.js";
import { lines } from "../../probe-text.js";

export const iterableCoroutines: FeatureModule<"iterable-coroutines"> = {
  name: "iterable-coroutines",
  summary: "types.coroutine",
  requires: ["coroutines"],
  isFine: true,
  signs: { words: "types.coroutine" },
  probes: [
    lines(
      "import types",
      "@types.coroutine",
      "def g(): yield 1",
      "async def f(): await g()",
      "f().send(None)",
    ),
  ],
};
