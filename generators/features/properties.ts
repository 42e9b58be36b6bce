import {
  type Argument,
  assign,
  call,
  def,
  defineClass,
  dot,
  each,
  keyword,
  type Line,
  lambda,
  list,
  send,
  str,
  type Term,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import { collidingName, look } from "../parts/attributes.js";
import { examining } from "../parts/builtin-objects.js";
import { callByHand } from "../parts/descriptors.js";
import { withG } from "../parts/functions.js";
import { say } from "../parts/own-classes.js";
import { withA } from "../probe-text.js";
import { show } from "../show.js";

function useProperty(builder: CaseBuilder): void {
  const { dice } = builder;
  const type = dice.pick([
    "property",
    ...builder.descriptorClasses
      .filter(({ builtin }) => builtin?.name === "property")
      .map(({ name }) => name),
  ]);
  const given = dice.pick<Argument[]>([
    ["g"],
    ["g"],
    [],
    ["g", "g", "g"],
    ["g", keyword("doc", str("Given."))],
    [keyword("fset", "g")],
  ]);
  const accessor = builder.avoids("copying-a-property-with-none") || dice.chance(0.8) ? "show" : null;
  const made = call(type, ...given);
  const held = dice.chance(0.5) ? made : send(made, dice.pick(["getter", "setter", "deleter"]), accessor);
  const fields = [
    call("type", held),
    ...["fget", "fset", "fdel", "__doc__"].map((field) => dot(held, field)),
  ];
  const step = dice.weighted<Line>([
    [4, show(builder.usable(fields))],
    [builder.has("builtin-special-methods") ? 2 : 0, show(callByHand(builder, held))],
    [1, show(dot(held, dice.pick(["__name__", "__isabstractmethod__"])))],
    [1, assign(dot(held, dice.pick(["fget", "__doc__", "__name__", "tag"])), str("changed"))],
    [
      0.5,
      show(
        call(type, ...dice.pick<Argument[]>([[1, 2, 3, 4, 5], [keyword("get", 1)], [1, keyword("fget", 1)]])),
      ),
    ],
  ]);
  withG(builder, step);
}

/** A copy of a class's property, or a new start for it, put where an instance will meet it. */
function reviseProperty(builder: CaseBuilder): void {
  const { dice } = builder;
  const receiver = builder.anyInstance();
  const name = collidingName(builder, receiver);
  const owner = dice.pick(receiver.type?.mro ?? builder.classes).name;
  const revised = lambda("*args", call("print", str("revised"), show("args")));
  // Specialised code goes on calling the first getter, so that has to stay alive, as `show` does.
  const mayRestart = builder.has("builtin-special-methods") && dice.chance(0.3);
  const revision = mayRestart
    ? send("held", "__init__", revised)
    : assign(
        dot(receiver.type?.name ?? owner, name),
        send("held", dice.pick(["getter", "setter", "deleter"]), revised),
      );
  const seen = look(builder, receiver, name);
  builder.add(
    assign("held", call("property", ...dice.pick([["show"], ["show", "slice", "show"]]))),
    assign(dot(owner, name), "held"),
    seen,
    revision,
    seen,
    assign(dot(receiver.name, name), 1),
  );
}

/** Each copy of a property keeps all that it was not asked to replace. */
function copyPropertyEachWay(builder: CaseBuilder): void {
  const parts = ["fget", "fset", "fdel"];
  const original = call(
    "property",
    ...parts.map((part) => (builder.dice.chance(0.8) ? str(part) : null)),
    str("Given."),
  );
  const copies = ["getter", "setter", "deleter"].map((verb) =>
    send(
      "original",
      verb,
      builder.dice.chance(0.85) || builder.avoids("copying-a-property-with-none") ? str(verb) : null,
    ),
  );
  const fields = [...parts, "__doc__"].map((field) => dot("copy", field));
  builder.add(assign("original", original), each(show(list(...fields)), "copy", copies));
}

/** A copy takes the docstring of its new getter only if the original took its own from its getter. */
function copyDocstring(builder: CaseBuilder): void {
  const { dice } = builder;
  const getter = () => dice.pick<Term>(["one", "two", lambda("self", 0), null]);
  // A subclass keeps the docstring as an attribute, if it has room for one.
  const members = dice.pick<Line[]>([
    [],
    [assign("__slots__", [])],
    [def("__setattr__", "self, name, value", say("__setattr__", "name", "value"))],
  ]);
  const isSubclass = dice.chance(0.5) && builder.add(defineClass("Documented", ["property"], ...members));
  const made = call(
    isSubclass ? "Documented" : "property",
    getter(),
    null,
    null,
    dice.pick([null, null, str("Given.")]),
  );
  const copy = send(
    "held",
    dice.pick(["getter", "getter", "setter"]),
    builder.avoids("copying-a-property-with-none") ? "two" : getter(),
  );
  builder.add(
    ...["one", "two"].map((name) => def(name, "self", str(`About ${name}.`))),
    assign("held", null),
    assign("held", made),
    list("held.__doc__", dot(copy, "__doc__")),
  );
}

/** Any one accessor makes a property abstract. */
function markEachAccessor(builder: CaseBuilder): void {
  const made = [["marked"], [null, "marked"], [null, null, "marked"]].map((given) =>
    call("property", ...given),
  );
  builder.add(
    assign("marked", lambda("*args", 0)),
    assign("marked.__isabstractmethod__", true),
    each("held.__isabstractmethod__", "held", made),
  );
}

/** A copy answers to the name that its original was given. */
function copyNamedProperty(builder: CaseBuilder): void {
  const { dice } = builder;
  builder.hasLostClass = true;
  builder.add(
    defineClass("Holder", [], assign("x", call("property", ...dice.some(["show"], 0.5)))),
    assign("Holder.y", send("Holder.x", dice.pick(["getter", "deleter"]), "show")),
    assign(dot(call("Holder"), "y"), 1),
    call("getattr", "Holder.y", str("__name__"), null),
  );
}

export const properties: FeatureModule<"properties"> = {
  name: "properties",
  summary: "property, its accessors and its copies",
  themeChance: 0.3,
  signs: { words: "property .fget .fset .fdel .getter .setter .deleter" },
  probes: [
    withA("x = property(lambda self: 1)", "A().x"),
    withA("x = property(lambda self: 1).setter(lambda self, value: print(value))", "A().x = 2"),
  ],
  steps: [
    { name: "use-property", weight: 1.5, generate: useProperty },
    { name: "revise-property", weight: 0.7, generate: reviseProperty },
    { name: "copy-property-each-way", weight: 2.5, generate: copyPropertyEachWay },
    { name: "copy-property-docstring", weight: 1.5, generate: copyDocstring },
    { name: "copy-named-property", weight: 0.3, generate: copyNamedProperty },
    { name: "mark-each-accessor", weight: 0.6, generate: markEachAccessor },
    examining("examine-property", 0.6, {
      makers: [call("property", "g"), call("property"), call("property", null, "g", "g", str("Given."))],
      fields: "fget fset fdel __name__ __isabstractmethod__",
      methods: "__get__ __set__ __delete__ __set_name__ __init__",
    }),
  ],
};
