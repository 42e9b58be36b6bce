import { call, compare, dict, item, str } from "../../../program/build.js";
import type { CaseBuilder } from "../../case-builder.js";
import type { FeatureModule } from "../../feature-module.js";
import { reduced } from "../../parts/reductions.js";
import { lines, withA } from "../../probe-text.js";
import { show } from "../../show.js";

function callCopyreg(builder: CaseBuilder): void {
  const { name, builtin } = builder.anyClass();
  const contents = builtin?.contents ?? [];
  const uses = [
    call("copyreg.__newobj__", name, ...contents),
    call("copyreg.__newobj_ex__", name, contents, builder.dice.pick([dict(), dict([str("k"), 1])])),
    call("copyreg._reconstructor", name, builtin?.name ?? "object", contents[0] ?? null),
    compare(item(reduced(builder.anyInstance().name, 2), 0), "is", "copyreg.__newobj__"),
  ];
  for (const use of builder.dice.sample(uses, 2)) builder.add(show(use));
}

export const copyregModule: FeatureModule<"copyreg-module"> = {
  name: "copyreg-module",
  summary: "The functions of copyreg that make an object again",
  requires: ["reduction"],
  isFine: true,
  modules: ["copyreg"],
  signs: { words: "copyreg" },
  probes: [
    lines("import copyreg", "copyreg.__newobj__(int, 1)"),
    withA("pass", "import copyreg", "type(copyreg._reconstructor(A, object, None)) is A"),
  ],
  steps: [{ name: "call-copyreg", weight: 2, generate: callCopyreg }],
};
