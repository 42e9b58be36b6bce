/** Reads, writes and deletes, aimed at names that several layers define. */

import {
  type Argument,
  assign,
  call,
  del,
  dot,
  each,
  item,
  keyword,
  type Line,
  send,
  str,
  type Term,
} from "../../program/build.js";
import type { Expression, Parameter } from "../../program/syntax.js";
import type { CaseBuilder } from "../case-builder.js";
import { inherits, layersOf, membersNamed, type NamedObject } from "../class-description.js";
import { builtinRepr, show } from "../show.js";

export function collidingName(builder: CaseBuilder, receiver: NamedObject): string {
  return builder.dice.weighted(
    builder.names.map((name) => [0.25 + membersNamed(receiver, name).length, name]),
  );
}

/** An object and a name, the likelier the more layers compete to answer for it. */
export function anyCollision(builder: CaseBuilder): { receiver: NamedObject; name: string } {
  const rivals = [builder.anyObject(), builder.anyObject()].map((receiver) => {
    const name = collidingName(builder, receiver);
    const isFromBothSides = inherits(receiver.asClass, name) && inherits(receiver.type, name);
    return [
      0.5 + membersNamed(receiver, name).length + (isFromBothSides ? 4 : 0),
      { receiver, name },
    ] as const;
  });
  return builder.dice.weighted(rivals);
}

const rootOf = (receiver: NamedObject) => (receiver.asClass ? "type" : "object");

export function read(builder: CaseBuilder, receiver: NamedObject, name: string): Expression {
  const isDotted = builder.dice.chance(0.85);
  return isDotted ? dot(receiver.name, name) : call("getattr", receiver.name, str(name));
}

/** A number for each parameter. */
export function argumentsFor(builder: CaseBuilder, required: readonly Parameter[] = []): Argument[] {
  return required.map(({ name, passing }) =>
    passing === "keywordOnly" ? keyword(name, builder.freshValue()) : builder.freshValue(),
  );
}

/** Shows an attribute, or the result of calling it if it seems to be a method. */
export function look(builder: CaseBuilder, receiver: NamedObject, name: string): Expression {
  const { dice } = builder;
  const members = membersNamed(receiver, name);
  const isCallable = members[0]?.isCallable === true;
  return dice.weighted<() => Expression>([
    [isCallable ? 4 : members.length > 0 ? 20 : 6, () => show(read(builder, receiver, name))],
    [
      isCallable ? 18 : 0.3,
      () =>
        show(
          call(
            read(builder, receiver, name),
            ...argumentsFor(builder, members[0]?.required),
            ...dice.some([1], 0.15),
          ),
        ),
    ],
    [3, () => show(call("getattr", receiver.name, str(name), str("default")))],
    [1, () => call("hasattr", receiver.name, str(name))],
    [5, () => lookEverywhere(builder, name)],
    [builder.isAbout("super") ? 9 : 0.5, () => lookAbove(builder, receiver, name, isCallable)],
    [0.8, () => show(call(`${rootOf(receiver)}.__getattribute__`, receiver.name, str(name)))],
    [0.3, () => show(call("object.__getattribute__", receiver.name, str(name)))],
    [builder.isAbout("builtin-reprs") ? 8 : 0.5, () => builtinRepr(read(builder, receiver, name))],
  ])();
}

function lookAbove(
  builder: CaseBuilder,
  receiver: NamedObject,
  name: string,
  isCallable: boolean,
): Expression {
  const found = dot(superOf(builder, receiver), name);
  return show(isCallable ? call(found) : found);
}

/** One step that reads a name through every instance and class. */
export function lookEverywhere(builder: CaseBuilder, name: string): Expression {
  const everything = [...builder.namedObjects(), ...builder.metaclasses].map((receiver) => receiver.name);
  return each(show(call("getattr", "obj", str(name), str("default"))), "obj", everything);
}

export function store(builder: CaseBuilder, receiver: NamedObject, name: string, value: Term): Line {
  return builder.dice.weighted<() => Line>([
    [16, () => assign(dot(receiver.name, name), value)],
    [3, () => call("setattr", receiver.name, str(name), value)],
    [1, () => call(`${rootOf(receiver)}.__setattr__`, receiver.name, str(name), value)],
    [0.3, () => call("object.__setattr__", receiver.name, str(name), value)],
  ])();
}

export function remove(builder: CaseBuilder, receiver: NamedObject, name: string): Line {
  return builder.dice.weighted<() => Line>([
    [16, () => del(dot(receiver.name, name))],
    [3, () => call("delattr", receiver.name, str(name))],
    [1, () => call(`${rootOf(receiver)}.__delattr__`, receiver.name, str(name))],
    [0.3, () => call("object.__delattr__", receiver.name, str(name))],
  ])();
}

export function dictOf(builder: CaseBuilder, owner: string): Expression {
  return builder.has("vars") && builder.dice.chance(0.2) ? call("vars", owner) : dot(owner, "__dict__");
}

/** Writes behind the back of any descriptor, where that can be done. */
export function fillDict(builder: CaseBuilder, receiver: NamedObject, name: string, value: Term): Line {
  const place = builder.has("dict-writes")
    ? item(dictOf(builder, receiver.name), str(name))
    : dot(receiver.name, name);
  return assign(place, value);
}

export function showDict(builder: CaseBuilder, owner: string): Expression {
  return show(call(builder.dice.chance(0.7) ? "sorted" : "list", send(dictOf(builder, owner), "items")));
}

/** Mostly a value not seen before, but also ones that an implementation may mistake for "absent" or bind. */
export function instanceValue(builder: CaseBuilder): Term {
  const { dice, descriptors } = builder;
  if (dice.chance(0.78)) return builder.freshValue();
  return dice.pick<Term>([
    null,
    null,
    0,
    "show",
    ...descriptors.map(({ name }) => name),
    call("property", "show"),
  ]);
}

/** Gives instances attributes of their own at the start, so that lookup has something to choose between. */
export function furnishInstances(builder: CaseBuilder): void {
  for (const receiver of builder.instances) {
    if (!receiver.type?.hasDict || !builder.dice.chance(builder.isAbout("instance-dict") ? 0.8 : 0.35))
      continue;
    builder.add(fillDict(builder, receiver, collidingName(builder, receiver), instanceValue(builder)));
  }
}

/** `super(Start, receiver)`, nearly always from a class that `receiver` has. */
export function superOf(builder: CaseBuilder, receiver: NamedObject, type = "super"): Expression {
  const start = builder.dice.chance(0.93) ? builder.dice.pick(layersOf(receiver)) : builder.anyClass();
  return call(type, start.name, receiver.name);
}

/** No class defines this name otherwise, so nothing hides what a sweep stores under it. */
export const SPARE_NAME = "z";

export const deepest = (builder: CaseBuilder): NamedObject =>
  builder.dice.weighted(builder.namedObjects().map((receiver) => [layersOf(receiver).length ** 2, receiver]));
