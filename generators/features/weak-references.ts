import {
  assign,
  call,
  compare,
  def,
  defineClass,
  dot,
  each,
  item,
  type Line,
  list,
  returns,
  send,
  type Term,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import { defineAndUse } from "../parts/own-classes.js";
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

/** A descriptor that keeps each instance's value aside, as one for a class with `__slots__` must. */
function storeByWeakKey(builder: CaseBuilder): void {
  const values = "self.values";
  const field = defineClass(
    "Field",
    [],
    assign("values", call("weakref.WeakKeyDictionary")),
    def("__get__", "self, obj, owner", returns(send(values, "get", "obj"))),
    def("__set__", "self, obj, value", assign(item(values, "obj"), "value")),
  );
  // The second instance lives only as the value of the first.
  defineAndUse(
    builder,
    [field, defineClass("Holder", [], assign("x", call("Field"))), assign("subject", call("Holder"))],
    [
      [
        assign("subject.x", call("Holder")),
        assign("subject.x.x", 1),
        show(["subject.x.x", call("len", "Field.values")]),
      ],
    ],
  );
}

/** Plain references to an object are shared, and come before those of a subclass. */
function listReferences(builder: CaseBuilder): void {
  const { dice } = builder;
  const referent = dice.pick(["subject", "subject", "Holder"]);
  const made = [1, 2, 3].map(() => call(dice.pick(["weakref.ref", "weakref.ref", "Reference"]), referent));
  const places = (reference: Term) => each(compare("one", "is", reference), "one", "held");
  const order = [
    places(item("held", 0)),
    places("subject.__weakref__"),
    each(places("reference"), "reference", call("weakref.getweakrefs", "subject")),
  ];
  defineAndUse(
    builder,
    [
      defineClass("Holder", []),
      defineClass("Reference", ["weakref.ref"]),
      assign("subject", call("Holder")),
      assign("held", list(...made)),
    ],
    [
      each(list(compare("one", "==", item("held", 0)), compare(call("one"), "is", referent)), "one", "held"),
      ...(builder.has("builtin-reprs") ? order : []),
    ],
  );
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
  steps: [
    { name: "list-references", weight: 2, generate: listReferences },
    { name: "refer-weakly", weight: 8, generate: referWeakly },
    { name: "store-by-weak-key", weight: 0.8, generate: storeByWeakKey },
  ],
};
