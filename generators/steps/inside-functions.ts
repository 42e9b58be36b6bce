/** The usual operations, run inside functions and methods. Compilers and optimisers treat those differently. */

import {
  assign,
  call,
  decorated,
  def,
  defineClass,
  dot,
  finallyDo,
  type Line,
  loop,
  returns,
  send,
  str,
  update,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import { classAsObject, describeClass, type NamedObject } from "../class-description.js";
import type { StepGenerator } from "../feature-module.js";
import { collidingName, look, remove, store } from "../parts/attributes.js";
import { drawClass, drawHooks } from "../parts/definitions.js";
import { defineAndUse, guarded, printed, say } from "../parts/own-classes.js";
import { anyOperation, repeatAcrossChanges } from "../parts/repetition.js";

/** The operation reaches its objects as globals, as arguments or through a closure, and may stand in a block. */
function runInFunction(builder: CaseBuilder): void {
  const { dice } = builder;
  const { lines, disturb } = anyOperation(builder, 0.1);
  const plain = lines.map(printed);
  const body = dice.oneOf<Line[]>(
    () => plain,
    () => plain.map(guarded),
    () => [finallyDo([...plain, returns(str("returned"))], say("finally"))],
    () => [loop("_", [0, 1], ...plain)],
    () => [def("inner", "", ...plain), call("inner")],
  );
  const names = dice.chance(0.7) ? builder.instances.map(({ name }) => name) : [];
  if (!builder.add(def("run", names.join(", "), ...body))) return;
  const step = call("run", ...names);
  if (dice.chance(0.5)) repeatAcrossChanges(builder, [step], disturb);
  else builder.add(step);
}

function operationsThrough(builder: CaseBuilder, receiver: NamedObject, name: string): Line[] {
  const { dice } = builder;
  const protocols = receiver.asClass ? [] : builder.protocols.filter(({ host }) => host === undefined);
  const seen = () => look(builder, receiver, name);
  const change = dice.weighted<() => Line[]>([
    [5, () => [store(builder, receiver, name, builder.freshValue())]],
    [2, () => [store(builder, receiver, name, builder.freshValue()), remove(builder, receiver, name)]],
    [1, () => [remove(builder, receiver, name)]],
    [1, () => [update(dot(receiver.name, name), "*", 2)]],
    [4 * protocols.length, () => [dice.pick(protocols).use(builder, receiver)].flat()],
  ])();
  return [seen(), ...change, seen()].map(printed);
}

/** A method works through `self` or `cls`, on its own class and on one that overrides what it uses. */
function workThroughSelf(builder: CaseBuilder): void {
  const { dice } = builder;
  const parent = builder.anyClass();
  const worker = describeClass("Worker", "plain", { bases: [parent] });
  const isClassMethod = builder.has("classmethods") && dice.chance(0.25);
  const receiver = isClassMethod ? { ...classAsObject(parent), name: "cls" } : { name: "self", type: parent };
  const name = collidingName(builder, receiver);
  const operations = operationsThrough(builder, receiver, name);
  const method = def(
    "work",
    receiver.name,
    ...operations.map((line) => (dice.chance(0.3) ? guarded(line) : line)),
  );
  const own = dice.some([assign(name, str(`Worker.${name}`))], 0.4);
  builder.reserve("Worker");
  builder.reserve("Heir");
  const heir = drawClass(builder, {
    name: "Heir",
    role: "plain",
    bases: [{ ...worker, hasDict: true, hasWeakref: true }],
    attributes: [name],
    hooks: drawHooks(builder, "plain", 0.5),
  });
  const work = (type: string) => send(call(type, ...(parent.builtin?.contents ?? [])), "work");
  defineAndUse(
    builder,
    [defineClass("Worker", [parent.name], ...own, isClassMethod ? decorated("classmethod", method) : method)],
    [work("Worker"), [heir.definition, work("Heir")]],
  );
}

export const INSIDE_FUNCTION_STEPS: readonly StepGenerator[] = [
  { name: "run-in-function", weight: 2.5, generate: runInFunction },
  { name: "work-through-self", weight: 1.5, generate: workThroughSelf },
];
