import { assign, call, compare, defineClass, del, dot, type Line, list, str } from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import { examining } from "../parts/builtin-objects.js";
import { defineAndUse, usableMembers } from "../parts/own-classes.js";
import { reporter, reportingHook } from "../parts/special-methods.js";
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

/** A module's own `__getattr__` and `__dir__` are in its dictionary, and its class's are asked in the usual way. */
function hookModule(builder: CaseBuilder): void {
  const { dice } = builder;
  const hooks = [
    ["__getattr__", str("found"), dot("subject", "missing")],
    ["__dir__", list(str("y"), str("x")), compare(str("y"), "in", call("dir", "subject"))],
  ] as const;
  const inClass = dice.some(hooks, 0.3).map(([name, result]) => reportingHook("Sub", name, result));
  defineAndUse(
    builder,
    [
      defineClass("Sub", ["types.ModuleType"], ...usableMembers(builder, inClass)),
      assign("subject", call(dice.pick(["Sub", "types.ModuleType"]), str("unit"))),
    ],
    [
      show(["subject.__package__", "subject.__loader__", "subject.__spec__"]),
      ...hooks.map(([name, result, use]) => [
        assign(dot("subject", name), dice.chance(0.85) ? reporter(`own ${name}`, result) : null),
        show(use),
      ]),
    ],
  );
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
  steps: [
    { name: "use-as-module", weight: 2, generate: useAsModule },
    { name: "hook-module", weight: 2, generate: hookModule },
    examining("examine-module", 1.5, {
      makers: [call("types.ModuleType", str("unit"))],
      fields: "__name__ __package__ __loader__ __spec__ __annotations__ __annotate__",
      methods: "__init__",
    }),
  ],
  favours: { "hot-property-precedence": 6 },
};
