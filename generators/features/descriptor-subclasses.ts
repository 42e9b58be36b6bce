import { assign, call, def, defineClass, dot, returns, send, str } from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import { DESCRIPTOR_TYPE_NAMES } from "../inspection/words.js";
import { superOf } from "../parts/attributes.js";
import { lines } from "../probe-text.js";
import { show } from "../show.js";

function subclassSuper(builder: CaseBuilder): void {
  const { dice } = builder;
  const name = builder.anyName();
  const own = dice.some(
    [assign(name, str("Proxy")), def("__getattr__", "self, name", returns(str("Proxy.__getattr__")))],
    0.5,
  );
  const bound = dice.weighted([
    [5, superOf(builder, builder.anyObject(), "Proxy")],
    [
      builder.has("unbound-super") && builder.has("builtin-special-methods") ? 3 : 0,
      send(call("Proxy", "A"), "__get__", "a"),
    ],
    [2, call("Proxy", ...dice.pick([[1], [null], [1, 2, 3]]))],
  ]);
  builder.add(defineClass("Proxy", ["super"], ...own), show([call("type", bound), dot(bound, name)]));
}

export const descriptorSubclasses: FeatureModule<"descriptor-subclasses"> = {
  name: "descriptor-subclasses",
  summary: "Subclasses of property, classmethod, staticmethod and super",
  requires: ["properties"],
  signs: {
    header: ({ bases }, scope) => bases.some((base) => DESCRIPTOR_TYPE_NAMES.has(scope.wordOf(base))),
  },
  probes: [
    lines("class P(property): pass", "class A: x = P(lambda self: 1)", "A().x"),
    lines("class S(staticmethod): pass", "class A: f = S(lambda: 1)", "A().f()"),
    lines("class C(classmethod): pass", "class A: f = C(lambda cls: 1)", "A.f()"),
  ],
  steps: [{ name: "subclass-super", weight: 1, generate: subclassSuper }],
  favours: { "use-property": 2 },
};
