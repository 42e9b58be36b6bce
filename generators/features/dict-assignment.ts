import {
  assign,
  call,
  defineClass,
  del,
  dict,
  dot,
  type Line,
  list,
  str,
  type Term,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import { always } from "../inspection/queries.js";
import { collidingName, look, showDict } from "../parts/attributes.js";
import { withA } from "../probe-text.js";
import { show } from "../show.js";

function replaceDict(builder: CaseBuilder): void {
  const { dice } = builder;
  const receiver = builder.anyObject();
  const name = collidingName(builder, receiver);
  const place = dot(receiver.name, "__dict__");
  const entries = dict([str(name), builder.freshValue()]);
  const change = dice.weighted<Line[]>([
    [
      3,
      [
        assign("kept", entries),
        assign(place, "kept"),
        assign(dot(receiver.name, "other"), 1),
        call("sorted", "kept"),
      ],
    ],
    [2, [del(place)]],
    [1, [assign(place, dice.pick([1, null, list(), "A.__dict__"]))]],
    [
      3,
      [
        defineClass("Entries", ["dict"], assign(dice.pick(["__missing__", "__getitem__"]), "show")),
        assign(place, call("Entries", entries)),
      ],
    ],
  ]);
  builder.add(
    ...change,
    look(builder, receiver, name),
    ...(receiver.asClass ? [] : [showDict(builder, receiver.name)]),
  );
}

/** A built-in base keeps its own rules for `__dict__`, though a plain class's descriptor is found first. */
function mixDictionaries(builder: CaseBuilder): void {
  const { dice } = builder;
  const [base, ...contents] = dice.pick<[string, ...Term[]]>([
    ["Exception"],
    ["types.ModuleType", str("unit")],
    ["type", str("Made"), [], dict()],
  ]);
  const place = dot(call("Mixed", ...contents), "__dict__");
  builder.add(
    defineClass("Mixin", []),
    defineClass("Mixed", ["Mixin", base]),
    show(place),
    dice.pick([del(place), assign(place, dict())]),
  );
}

export const dictAssignment: FeatureModule<"dict-assignment"> = {
  name: "dict-assignment",
  summary: "Replacing or deleting __dict__",
  requires: ["instance-dict"],
  signs: { writes: { __dict__: always }, rules: ["reassign.dict", "reassign.dict-deleted"] },
  probes: [
    withA("pass", "a = A()", "a.__dict__ = {'x': 1}", "a.x"),
    withA("pass", "a = A()", "a.x = 1", "del a.__dict__", "hasattr(a, 'x')"),
  ],
  steps: [
    { name: "replace-dict", weight: 4, generate: replaceDict },
    { name: "mix-dictionaries", weight: 1, generate: mixDictionaries },
  ],
};
