import type { FeatureModule } from "../feature-module.js";
import { LABEL } from "../hooks.js";
import {
  copied,
  drawRoundTrips,
  duplicateAcrossChanges,
  duplicateMachinery,
  duplicateRecord,
  type Route,
} from "../parts/round-trips.js";
import { withA } from "../probe-text.js";

const COPYING: Route = {
  duplicate: copied,
  hooks: [
    { name: "__copy__", signature: "self", good: [LABEL], bad: [null, "self"] },
    { name: "__deepcopy__", signature: "self, memo", good: [LABEL], bad: [null, "self"] },
  ],
};

export const copy: FeatureModule<"copy"> = {
  name: "copy",
  summary: "The copy module and its hooks",
  isUnmodelled: true,
  themeChance: 0.06,
  modules: ["copy"],
  signs: { words: "copy __copy__" },
  probes: [
    withA("pass", "import copy", "a = A()", "a.x = 1", "copy.copy(a).x"),
    withA("def __copy__(self): return 1", "import copy", "copy.copy(A())"),
  ],
  hooks: (builder) => drawRoundTrips(builder, COPYING),
  steps: [
    {
      name: "copy-across-changes",
      weight: 4,
      generate: (builder) => duplicateAcrossChanges(builder, COPYING),
    },
    { name: "copy-record", weight: 4, generate: (builder) => duplicateRecord(builder, COPYING) },
    { name: "copy-machinery", weight: 1, generate: (builder) => duplicateMachinery(builder, COPYING) },
  ],
  favours: { "call-hooks": 3, "descend-fallbacks": 2 },
};
