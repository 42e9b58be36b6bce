import {
  assign,
  call,
  compare,
  def,
  defineClass,
  dot,
  lambda,
  returns,
  send,
  str,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import { DESCRIPTOR_TYPE_NAMES } from "../inspection/words.js";
import { superOf } from "../parts/attributes.js";
import { callBase, defineAndUse, say } from "../parts/own-classes.js";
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

/** A property copies itself, and an unbound `super` binds itself, by calling its own class. */
function remakeBySubclass(builder: CaseBuilder): void {
  const { dice } = builder;
  const isProperty = dice.chance(0.6) || !builder.has("unbound-super");
  const base = isProperty ? "property" : "super";
  const start = def(
    "__init__",
    "self, *args",
    say("Proxy.__init__"),
    send(base, "__init__", "self", "*args"),
  );
  const uses = isProperty
    ? [show(call("type", send(call("Proxy", "show"), dice.pick(["getter", "setter", "deleter"]), "show")))]
    : [
        defineClass("Holder", [], assign("x", call("Proxy", "object"))),
        show(call("type", dot(call("Holder"), "x"))),
      ];
  builder.add(defineClass("Proxy", [base], start), ...uses);
}

/** It is `__init__` that fills a wrapper, so a subclass can give it something else, or leave it empty. */
function fillBySubclass(builder: CaseBuilder): void {
  const { dice } = builder;
  const [base, field] = dice.pick([
    ["property", "fget"],
    ["staticmethod", "__func__"],
    ["classmethod", "__func__"],
  ] as const);
  const other = callBase(builder, ["Proxy", base], "__init__", lambda("*args", str("other")));
  defineAndUse(
    builder,
    [
      defineClass("Proxy", [base], def("__init__", "self, value", ...dice.some([other], 0.4))),
      assign("subject", call("Proxy", "show")),
      defineClass("Holder", [], assign("x", "subject")),
    ],
    [compare(dot("subject", field), "is", "show"), show(dot(call("Holder"), "x"))],
  );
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
  steps: [
    { name: "subclass-super", weight: 1, generate: subclassSuper },
    { name: "fill-by-subclass", weight: 2, generate: fillBySubclass },
    { name: "remake-by-subclass", weight: 2, weightElsewhere: 0.15, generate: remakeBySubclass },
  ],
  favours: { "use-property": 2 },
};
