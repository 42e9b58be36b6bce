import {
  assign,
  call,
  compare,
  def,
  defineClass,
  dict,
  item,
  keyword,
  type Line,
  lambda,
  list,
  returns,
  str,
  when,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import type { Hook, Protocol } from "../hooks.js";
import { SCRATCH, subclassIt } from "../parts/scratch-class.js";
import { withMeta } from "../probe-text.js";
import { show } from "../show.js";

/** A namespace that reports what a class body stores and looks up. */
function defineNamespace(builder: CaseBuilder): Line {
  const report = (verb: string) => {
    const printed = call("print", str(verb), "key");
    return builder.has("class-dict-keys") ? printed : when(compare(item("key", 0), "!=", str("_")), printed);
  };
  const hooks = [
    def("__setitem__", "self, key, value", report("store"), call("dict.__setitem__", "self", "key", "value")),
    def("__getitem__", "self, key", report("load"), returns(call("dict.__getitem__", "self", "key"))),
  ];
  return defineClass("Namespace", ["dict"], ...hooks.slice(0, builder.dice.between(1, 2)));
}

function drawPreparation(builder: CaseBuilder): Protocol {
  const reporting = defineNamespace(builder);
  const isReporting = builder.dice.chance(0.35) && builder.add(reporting);
  const seeded = dict([str("seed"), str("prepared")]);
  const hook: Hook = {
    name: "__prepare__",
    signature: "*args, **kwargs",
    ...(builder.has("classmethods") && { decorator: "classmethod" }),
    isVital: true,
    good: isReporting ? [call("Namespace", seeded)] : [seeded, seeded, dict()],
    bad: [null, 1, list()],
  };
  const useSeed = (parent: string) => {
    builder.reserve(SCRATCH);
    return [
      defineClass(
        SCRATCH,
        // The metaclass that wins prepares the namespace, whichever was asked for.
        [parent, ...builder.dice.some([keyword("metaclass", "type")], 0.4)],
        call("print", str("body")),
        assign("x", compare(str("seed"), "in", call("locals"))),
      ),
      show([`${SCRATCH}.x`, call("getattr", SCRATCH, str("seed"), null)]),
    ];
  };
  return {
    hooks: [hook],
    host: "metaclass",
    use: (_, receiver) => (builder.dice.chance(0.5) ? useSeed(receiver.name) : subclassIt(builder, receiver)),
  };
}

/** `__prepare__` is an ordinary attribute of whatever stands as the metaclass. */
function prepareByFunction(builder: CaseBuilder): void {
  builder.add(
    assign("make", lambda("name, bases, namespace", compare(str("seed"), "in", "namespace"))),
    assign("make.__prepare__", lambda("name, bases", dict([str("seed"), 1]))),
    defineClass("Made", [keyword("metaclass", "make")]),
    show("Made"),
  );
}

/** A class body looks in its namespace first, even for a name that is a variable of the function round it. */
function shadowByPreparing(builder: CaseBuilder): void {
  const names = ["seed", "show", "len"];
  const seeds = dict(...builder.dice.sample(names, 2).map((name) => [str(name), str("prepared")] as const));
  const body = call("print", list(...names.map((name) => compare(name, "==", str("prepared")))));
  builder.hasLostClass = true;
  builder.add(
    defineClass("Seeding", ["type"], def("__prepare__", "name, bases", returns(seeds))),
    def("make", "seed", defineClass("Made", [keyword("metaclass", "Seeding")], body)),
    call("make", 1),
  );
}

export const prepare: FeatureModule<"prepare"> = {
  name: "prepare",
  summary: "__prepare__ and the namespace of a class body",
  requires: ["metaclasses"],
  signs: { words: "__prepare__" },
  probes: [
    withMeta("def __prepare__(name, bases): return {'x': 1}", "A.x"),
    withMeta("def __prepare__(name, bases): return print(name) or {}"),
  ],
  hooks: drawPreparation,
  steps: [
    { name: "prepare-by-function", weight: 2, generate: prepareByFunction },
    { name: "shadow-by-preparing", weight: 2, generate: shadowByPreparing },
  ],
};
