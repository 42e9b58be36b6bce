import { assign, call, decorated, def, yields } from "../../../program/build.js";
import type { CaseBuilder } from "../../case-builder.js";
import type { FeatureModule } from "../../feature-module.js";
import { finished, outcome, withDrivers } from "../../parts/driving.js";
import { lines } from "../../probe-text.js";

/** It may be awaited, but is a generator in all else. */
function misuse(builder: CaseBuilder): void {
  if (!withDrivers(builder)) return;
  builder.add(
    decorated("types.coroutine", def("work", "", yields(outcome("made.send", null)))),
    assign("made", call("work")),
    outcome("made.send", 1),
    finished("made"),
    outcome("made.send", null),
  );
}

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
  steps: [{ name: "misuse-iterable-coroutine", weight: 1, generate: misuse }],
};
