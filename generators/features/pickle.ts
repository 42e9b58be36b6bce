import type { FeatureModule } from "../feature-module.js";
import { suitsLibraries } from "../parts/library-classes.js";
import {
  drawRoundTrips,
  duplicateAcrossChanges,
  duplicateMachinery,
  duplicateRecord,
  pickled,
  type Route,
} from "../parts/round-trips.js";
import { withA } from "../probe-text.js";

const PICKLING: Route = {
  duplicate: pickled,
  hooks: [],
  // CPython's own two picklers look up different attributes.
  choose: (builder, wanted) =>
    [wanted, ...builder.instances].find(({ type, asClass }) => suitsLibraries(builder, asClass ?? type)),
};

export const pickle: FeatureModule<"pickle"> = {
  name: "pickle",
  summary: "Round trips through pickle",
  isUnmodelled: true,
  themeChance: 0.05,
  modules: ["pickle"],
  signs: { words: "pickle" },
  probes: [
    withA("pass", "import pickle", "a = A()", "a.x = 1", "pickle.loads(pickle.dumps(a, 2)).x"),
    withA("pass", "import pickle", "pickle.loads(pickle.dumps(A, 2)) is A"),
  ],
  hooks: (builder) => drawRoundTrips(builder, PICKLING),
  steps: [
    {
      name: "pickle-across-changes",
      weight: 4,
      generate: (builder) => duplicateAcrossChanges(builder, PICKLING),
    },
    { name: "pickle-record", weight: 5, generate: (builder) => duplicateRecord(builder, PICKLING) },
    { name: "pickle-machinery", weight: 1, generate: (builder) => duplicateMachinery(builder, PICKLING) },
  ],
  favours: { "call-hooks": 3, "descend-fallbacks": 2 },
};
