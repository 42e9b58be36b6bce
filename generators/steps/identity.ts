/** An object stays itself wherever it is kept, though an implementation may unbox or copy values of its type. */

import {
  assign,
  assignAll,
  bytes,
  call,
  compare,
  def,
  defineClass,
  dict,
  dot,
  item,
  lambda,
  list,
  returns,
  send,
  str,
  type Term,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { StepGenerator } from "../feature-module.js";
import { defineAndUse } from "../parts/own-classes.js";

/** Each makes a value from a number, and unequal numbers give unequal values. */
const VALUE_MAKERS: readonly ((number: number) => Term)[] = [
  (number) => 100_000 + number,
  (number) => -100_000 - number,
  (number) => number + 0.125,
  (number) => str(`kept${number}`),
  (number) => str(`kept ${number}`),
  (number) => call("int", str(`${200_000 + number}`)),
  (number) => bytes(`kept${number}`),
  (number) => [1, number],
  (number) => Array.from({ length: number }, () => 0),
  (number) => call("slice", 1, number),
  (number) => call("slice", 1, 1, number),
  (number) => call("frozenset", [number]),
];

/** CPython has one of each. */
const LONE_VALUES: readonly Term[] = [true, str(""), str("kept_word"), 256, -5, []];
const NAN = call("float", str("nan"));

function keepIdentity(builder: CaseBuilder): void {
  const { dice } = builder;
  const make = dice.pick(VALUE_MAKERS);
  const isLone = dice.chance(0.3);
  const kept = isLone ? dice.pick(LONE_VALUES) : dice.chance(0.1) ? NAN : make(builder.freshValue());
  // That it is the same object when written again is CPython's own affair.
  const again = isLone && builder.has("builtin-reprs") ? [item(list(kept), 0)] : [];
  const routes = builder.usable<Term>([
    "Holder.x",
    send(call("Holder"), "f", "kept"),
    call("getattr", "Holder", str("absent"), "kept"),
    item(list("kept"), 0),
    send(dict([0, "kept"]), dice.pick(["get", "pop", "setdefault"]), 0),
    call("next", call("iter", ["kept"])),
    call(dice.pick(["min", "max"]), ["kept"]),
    make(builder.freshValue()),
    ...again,
  ]);
  defineAndUse(
    builder,
    [
      assign("kept", kept),
      defineClass("Holder", [], assign("x", "kept"), def("f", "self, value", returns("value"))),
    ],
    [list(...routes.map((route) => compare(route, "is", "kept")), compare("kept", "in", list("kept")))],
  );
}

/** A field of a built-in object gives back the very string that it was given. */
function keepInFields(builder: CaseBuilder): void {
  const fields = ["subject.x", "held.__doc__", "held.__module__", "held.__name__"];
  const made = [dot(call("StopIteration", "kept"), "value"), dot(call("slice", "kept"), "stop")];
  defineAndUse(
    builder,
    [
      assign("kept", str(`kept ${builder.freshValue()}`)),
      defineClass("Holder", [], assign("__slots__", [str("x")])),
      assign(["subject", "held"], [call("Holder"), lambda("", 0)]),
      assignAll(fields, "kept"),
    ],
    [list(...builder.usable<Term>([...fields, ...made]).map((field) => compare(field, "is", "kept")))],
  );
}

export const IDENTITY_STEPS: readonly StepGenerator[] = [
  { name: "keep-identity", weight: 0.4, generate: keepIdentity },
  { name: "keep-identity-in-fields", weight: 0.15, uses: ["builtin-reprs"], generate: keepInFields },
];
