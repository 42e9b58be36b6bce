import type { FeatureModule } from "../../feature-module.js";
import { awaitedProbe, EMPTY_ASYNC_ITERATOR } from "../../probe-text.js";

export const aiterAnext: FeatureModule<"aiter-anext"> = {
  name: "aiter-anext",
  summary: "aiter() and anext()",
  requires: ["async-for"],
  since: "3.10",
  isFine: true,
  signs: { words: "aiter anext" },
  probes: [awaitedProbe(EMPTY_ASYNC_ITERATOR, "print(await anext(aiter(A()), 1))")],
};
