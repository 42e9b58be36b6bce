/** Plain reads, writes and deletes. */

import { call, decorated, def, defineClass, dot, raise, str, type Term } from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { StepGenerator } from "../feature-module.js";
import { anyCollision, instanceValue, look, remove, showDict, store } from "../parts/attributes.js";
import { show } from "../show.js";

/** Only an `AttributeError` means that a name is absent, whichever way it is read and whatever raised. */
function readThroughAnError(builder: CaseBuilder): void {
  const { dice } = builder;
  const fails = raise(dice.pick(["ValueError", "KeyError", "TypeError", "AttributeError"]));
  const member = dice.pick([
    decorated("property", def("x", "self", fails)),
    def("__getattr__", "self, name", fails),
  ]);
  const subject = call("Failing");
  builder.add(
    defineClass("Failing", [], member),
    call("hasattr", subject, str("x")),
    dice.pick([call("getattr", subject, str("x"), 0), dot(subject, "x")]),
  );
}

function readOne(builder: CaseBuilder): void {
  const { receiver, name } = anyCollision(builder);
  builder.add(look(builder, receiver, name));
}

function writeAndLook(builder: CaseBuilder): void {
  const { dice } = builder;
  const { receiver, name } = anyCollision(builder);
  const check = () =>
    receiver.type?.hasDict && !receiver.asClass && dice.chance(0.3)
      ? showDict(builder, receiver.name)
      : look(builder, receiver, name);
  if (dice.chance(0.8)) builder.add(store(builder, receiver, name, instanceValue(builder)), check());
  if (dice.chance(0.45)) builder.add(remove(builder, receiver, name), check());
}

const ODD_NAMES: readonly Term[] = [1, null, str(""), str("not a name"), str("missing")];

/** Names that are not identifiers, and objects that take no attributes. */
function misuse(builder: CaseBuilder): void {
  const { dice } = builder;
  const isBuiltin = dice.chance(0.4);
  const target = isBuiltin
    ? dice.pick<Term>(["int", "object", "type", 1, null, call("object")])
    : builder.anyObject().name;
  const name = isBuiltin ? str(builder.anyName()) : dice.pick([...ODD_NAMES, "a"]);
  const step = dice.oneOf(
    () => show(call(dice.pick(["getattr", "hasattr"]), target, name)),
    () => call("setattr", target, name, 1),
    () => call("delattr", target, name),
    () => show(call(dice.pick(["object.__getattribute__", "object.__delattr__"]), target, name)),
  );
  builder.add(step);
}

export const ATTRIBUTE_STEPS: readonly StepGenerator[] = [
  { name: "read", weight: 7, generate: readOne },
  { name: "write-and-read", weight: 5, generate: writeAndLook },
  { name: "misuse-attribute", weight: 0.5, generate: misuse },
  { name: "read-through-error", weight: 0.5, generate: readThroughAnError },
];
