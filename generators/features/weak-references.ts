import { assign, call, dot, each, item, type Line, list, send } from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import { withA } from "../probe-text.js";
import { show } from "../show.js";

function referWeakly(builder: CaseBuilder): void {
  const { dice } = builder;
  const { name } = builder.anyObject();
  const head = dot(builder.anyInstance().name, "__weakref__");
  // Both ends of every reference are kept, since it is up to the collector when a dropped one goes.
  const refer = send("references", "append", [call("weakref.ref", name), name]);
  const lines = dice.weighted<Line[]>([
    [5, [refer, show(each(call(item("pair", 0)), "pair", "references"))]],
    [2, [refer, show(head)]],
    [1, [assign(head, 1)]],
  ]);
  if (builder.allows(lines) && builder.once("references", assign("references", list())))
    builder.add(...lines);
}

export const weakReferences: FeatureModule<"weak-references"> = {
  name: "weak-references",
  summary: "Weak references and the __weakref__ slot",
  modules: ["weakref"],
  signs: { words: "weakref __weakref__" },
  probes: [
    withA("pass", "import weakref", "a = A()", "weakref.ref(a)() is a"),
    withA("pass", "A().__weakref__"),
  ],
  steps: [{ name: "refer-weakly", weight: 4, generate: referWeakly }],
};
