/** Steps that put one plain question to many objects at once. Most reported bugs need no more than that. */

import {
  assign,
  attempt,
  call,
  compare,
  def,
  defineClass,
  del,
  dict,
  dot,
  each,
  type Line,
  list,
  loop,
  raise,
  str,
  type Term,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { StepGenerator } from "../feature-module.js";
import { outcome, withOutcome } from "../parts/driving.js";
import { defineAndUse, guarded, say, usableMembers } from "../parts/own-classes.js";
import { reportingHook } from "../parts/special-methods.js";
import { show } from "../show.js";

const QUESTIONS: readonly Term[] = [
  call("callable", "value"),
  call("callable", "value"),
  call("isinstance", "value", "type"),
  call("isinstance", "value", "object"),
  compare("value.__class__", "is", call("type", "value")),
  call("hasattr", "value", str("__call__")),
  call("hasattr", "value", str("__name__")),
];

function askEveryObject(builder: CaseBuilder): void {
  const named: { name: string }[][] = [
    builder.instances,
    builder.classes,
    builder.metaclasses,
    builder.descriptors,
  ];
  const names = named.flatMap((objects) => builder.dice.sample(objects, 2).map(({ name }) => name));
  names.push("object", "type");
  for (const question of builder.dice.sample(QUESTIONS, 2)) builder.add(each(question, "value", names));
}

const BUILTIN_CLASSES = ["bool", "int", "type", "KeyError", "LookupError", "Exception", "StopIteration"];

/** Built-in classes have ancestors too. */
function relateBuiltins(builder: CaseBuilder): void {
  const related = each(call("issubclass", "value", "other"), "other", [...BUILTIN_CLASSES, "object"]);
  builder.add(each(related, "value", builder.dice.sample(BUILTIN_CLASSES, 3)));
}

/** Any callable may serve a property, and is called without being bound. */
function serveProperty(builder: CaseBuilder): void {
  const servers = builder.usable<Term>(["callable", "type", call("Holder"), dot(list(), "count")]);
  const place = dot(call("Shelf"), "x");
  builder.add(
    defineClass("Holder", [], ...usableMembers(builder, [reportingHook("Holder", "__call__", 1)])),
    loop(
      "value",
      builder.dice.sample(servers, 2),
      defineClass(
        "Shelf",
        [],
        assign("x", call("property", ...Array(builder.dice.pick([1, 1, 3])).fill("value"))),
      ),
      ...[say("got", place), assign(place, 1), del(place)].map(guarded),
    ),
  );
}

/** An implementation may give each of these a lookup of its own: the bases, the members, and how one is made. */
const HOLDERS: readonly (readonly [bases: Term[], members: Line[], ...given: Term[]])[] = [
  [[], [assign("__slots__", [str("x")])]],
  [[], [assign("__slots__", [])]],
  [["types.ModuleType"], [], str("unit")],
  [["Exception"], []],
  [["property"], []],
  [["type"], [], str("Made"), [], dict()],
  ...["int", "str", "tuple", "list", "dict"].map((base): [Term[], Line[]] => [[base], []]),
];

/** The attribute hooks answer for a name that the object has no room for, whatever its layout. */
function interceptOnEachLayout(builder: CaseBuilder): void {
  const hooks = ["__setattr__", "__delattr__", "__getattr__"].map((name) => reportingHook("Holder", name, 1));
  const place = dot("subject", "z");
  for (const [bases, members, ...given] of builder.dice.sample(HOLDERS, 2)) {
    const holder = defineClass("Holder", bases, ...members, ...usableMembers(builder, hooks));
    defineAndUse(
      builder,
      [holder, assign("subject", call("Holder", ...given))],
      [assign(place, 1), place, del(place)],
    );
  }
}

const RAISED: readonly Term[] = [null, 1, "int", "KeyError", call("KeyError", 1), ["KeyError"]];

/** Each place in `raise` and `except` checks what it is given, and `from` sets two fields. */
function raiseEachValue(builder: CaseBuilder): void {
  const { dice } = builder;
  const tried = dice.pick([
    raise("value"),
    raise("ValueError", "value"),
    raise(call("ValueError"), "value"),
    attempt(raise("KeyError"), "value", say("caught")),
  ]);
  const whileHandling = attempt(raise("IndexError"), "IndexError", tried);
  const links = builder.usable(["error.__cause__", "error.__context__", "error.__suppress_context__"]);
  const told = say("raised", "error", links);
  builder.add(loop("value", RAISED, attempt(dice.pick([tried, whileHandling]), "Exception", told)));
}

const DEFAULTS = [
  ["__defaults__", "x=1, y=2", [[5], [5, 6], [5, 6, 7], null]],
  ["__kwdefaults__", "*args, x=1, y=2", [dict([str("x"), 5], [str("y"), 6]), dict(), null]],
] as const;

/** A call takes the defaults that the function has now, and not those that it was compiled with. */
function changeDefaults(builder: CaseBuilder): void {
  const [field, signature, values] = builder.dice.prefer(
    DEFAULTS,
    ([field]) => field === "__defaults__",
    0.3,
  );
  const place = dot("work", field);
  if (!withOutcome(builder)) return;
  defineAndUse(
    builder,
    [def("work", signature, say("work", "x", "y"))],
    [
      loop("value", values, assign(place, "value"), call("print", outcome("work"), outcome("work", 3))),
      [assign(place, values[0]), del(place), list(show(place), outcome("work"))],
    ],
  );
}

export const SURVEY_STEPS: readonly StepGenerator[] = [
  { name: "ask-every-object", weight: 1.5, generate: askEveryObject },
  { name: "relate-builtins", weight: 0.3, generate: relateBuiltins },
  { name: "serve-property", weight: 0.3, generate: serveProperty },
  { name: "intercept-on-each-layout", weight: 0.7, generate: interceptOnEachLayout },
  { name: "raise-each-value", weight: 0.7, generate: raiseEachValue },
  { name: "change-defaults", weight: 0.4, generate: changeDefaults },
];
