import {
  assign,
  call,
  def,
  defineClass,
  dict,
  item,
  keyword,
  type Line,
  lambda,
  returns,
  str,
  type Term,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import { handOver, labelOf, type Protocol, type Site } from "../hooks.js";
import { METACLASS_CALL } from "../parts/construction.js";
import { SCRATCH, showScratch, subclassIt } from "../parts/scratch-class.js";
import { withMeta } from "../probe-text.js";
import { show } from "../show.js";

function makeClass(site: Site): Line[] {
  const { builder, mayFail } = site;
  const { dice } = builder;
  // Another namespace loses `__classcell__`, and other bases may want another metaclass.
  const namespace = mayFail && dice.chance(0.3) ? dict() : "namespace";
  const bases = mayFail && dice.chance(0.2) ? [builder.anyClass().name] : "bases";
  const stamp = assign(item("namespace", str("stamp")), labelOf(site));
  return [...dice.some([stamp], 0.3), returns(handOver(site, "cls", "name", bases, namespace, "**kwargs"))];
}

const CREATION_SIGNATURE = "cls, name, bases, namespace, **kwargs";

const METACLASS_CONSTRUCTION: Protocol = {
  hooks: [
    { name: "__new__", signature: CREATION_SIGNATURE, isVital: true, bad: [null, 1, "A"], body: makeClass },
    {
      name: "__init__",
      signature: CREATION_SIGNATURE,
      isVital: true,
      good: [null],
      bad: [1],
      body: (site) =>
        site.builder.dice.some([handOver(site, "cls", "name", "bases", "namespace", "**kwargs")], 0.5),
    },
  ],
  host: "metaclass",
  // Called directly, `type` still hands over to the metaclass of a base.
  use: (builder, receiver) => {
    if (builder.dice.chance(0.75)) return subclassIt(builder, receiver);
    builder.reserve(SCRATCH);
    return [assign(SCRATCH, call("type", str(SCRATCH), [receiver.name], dict())), showScratch(builder)];
  },
};

const MAKE = call("type", "name", "bases", "namespace");

/** Metaclasses that lose the `__class__` cell, fill it with another class, or prepare no mapping. */
function tryCarelessMetaclass(builder: CaseBuilder): void {
  const { dice } = builder;
  const stranger = call("type", "name", "bases", dict());
  const made = dice.pick<Term>([stranger, item([MAKE, stranger], 1), item([MAKE, 1], 1), MAKE]);
  builder.reserve(SCRATCH);
  builder.add(
    def("maker", "name, bases, namespace", returns(made)),
    ...dice.some(
      [assign("maker.__prepare__", lambda("*args", dice.pick([1, dict()])))],
      builder.has("function-writes") ? 0.3 : 0,
    ),
    defineClass(SCRATCH, [keyword("metaclass", "maker")], def("f", "self", returns("__class__"))),
    show(SCRATCH),
  );
}

export const metaclassConstructors: FeatureModule<"metaclass-constructors"> = {
  name: "metaclass-constructors",
  summary: "__new__, __init__ and __call__ on a metaclass",
  requires: ["metaclasses", "constructors"],
  themeChance: 0.15,
  signs: {
    members: {
      "__new__ __init__ __call__": ({ owner, isInClassBody }) => isInClassBody && owner?.kind === "metaclass",
    },
  },
  probes: [
    withMeta("def __new__(cls, name, bases, namespace): return name", "A"),
    withMeta("def __init__(cls, name, bases, namespace): print(name)"),
  ],
  hooks: ({ dice }) => dice.pick([METACLASS_CONSTRUCTION, METACLASS_CONSTRUCTION, METACLASS_CALL]),
  steps: [{ name: "try-careless-metaclass", weight: 1.5, uses: ["super"], generate: tryCarelessMetaclass }],
  favours: { "define-with-every-hook": 1 },
};
