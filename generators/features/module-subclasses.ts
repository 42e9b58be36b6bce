import { assign, call, del, dot, type Line, str } from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import { lines } from "../probe-text.js";
import { show } from "../show.js";

function useAsModule(builder: CaseBuilder): void {
  const { name } = builder.anyInstance();
  const { dice } = builder;
  const change = dice.oneOf<Line>(
    () => assign(dot(name, "__getattr__"), "show"),
    () => del(dot(name, "__name__")),
    () => assign(dot(name, "__class__"), "types.ModuleType"),
    () => assign(name, call("types.ModuleType", str("plain"))),
  );
  builder.add(change, show(call("getattr", name, str(dice.pick([...builder.names, "missing"])))));
}

export const moduleSubclasses: FeatureModule<"module-subclasses"> = {
  name: "module-subclasses",
  summary: "Modules and their subclasses",
  requires: ["types-module"],
  themeChance: 0.06,
  signs: { words: "types.ModuleType" },
  probes: [
    lines("import types", "types.ModuleType('m').__name__"),
    lines("import types", "class A(types.ModuleType): x = 1", "A('m').x"),
  ],
  steps: [{ name: "use-as-module", weight: 2, generate: useAsModule }],
  favours: { "hot-property-precedence": 6 },
};
