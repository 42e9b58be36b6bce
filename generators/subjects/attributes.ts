/** Reads, writes and deletes, aimed at names that several layers define. */

import {
  assign,
  attempt,
  call,
  del,
  dot,
  each,
  item,
  type Line,
  send,
  str,
  type Term,
  update,
} from "../../program/build.js";
import type { Expression } from "../../program/syntax.js";
import type { Move, Scene } from "../scene.js";
import { builtinRepr, show } from "../show.js";
import { inherits, membersNamed, type Thing } from "../sketch.js";
import { MODULE } from "./builtins.js";
import { superOf } from "./super.js";

export function contestedName(scene: Scene, thing: Thing): string {
  return scene.dice.weighted(scene.names.map((name) => [0.25 + membersNamed(thing, name).length, name]));
}

/** An object and a name, the likelier the more layers compete to answer for it. */
export function contested(scene: Scene): { thing: Thing; name: string } {
  const rivals = [scene.anyThing(), scene.anyThing()].map((thing) => {
    const name = contestedName(scene, thing);
    const isFromBothSides = inherits(thing.asClass, name) && inherits(thing.type, name);
    return [0.5 + membersNamed(thing, name).length + (isFromBothSides ? 4 : 0), { thing, name }] as const;
  });
  return scene.dice.weighted(rivals);
}

const rootOf = (thing: Thing) => (thing.asClass ? "type" : "object");

function mayUseDot(scene: Scene): boolean {
  return !scene.avoids("dotted-read-of-a-module-subclass") || scene.root !== MODULE;
}

export function read(scene: Scene, thing: Thing, name: string): Expression {
  const isDotted = mayUseDot(scene) && scene.dice.chance(0.85);
  return isDotted ? dot(thing.name, name) : call("getattr", thing.name, str(name));
}

/** Shows an attribute, or the result of calling it if it seems to be a method. */
export function look(scene: Scene, thing: Thing, name: string): Expression {
  const { dice } = scene;
  const members = membersNamed(thing, name);
  const isCallable = members[0]?.isCallable === true;
  return dice.weighted<() => Expression>([
    [isCallable ? 4 : members.length > 0 ? 20 : 6, () => show(read(scene, thing, name))],
    [isCallable ? 18 : 0.3, () => show(call(read(scene, thing, name), ...dice.some([1], 0.15)))],
    [3, () => show(call("getattr", thing.name, str(name), str("default")))],
    [1, () => call("hasattr", thing.name, str(name))],
    [5, () => lookEverywhere(scene, name)],
    [scene.isAbout("super") ? 9 : 0.5, () => lookAbove(scene, thing, name, isCallable)],
    [0.8, () => show(call(`${rootOf(thing)}.__getattribute__`, thing.name, str(name)))],
    [0.3, () => show(call("object.__getattribute__", thing.name, str(name)))],
    [scene.isAbout("builtin-reprs") ? 8 : 0.5, () => builtinRepr(read(scene, thing, name))],
  ])();
}

function lookAbove(scene: Scene, thing: Thing, name: string, isCallable: boolean): Expression {
  const found = dot(superOf(scene, thing), name);
  return show(isCallable ? call(found) : found);
}

/** One step that reads a name through every instance and class. */
export function lookEverywhere(scene: Scene, name: string): Expression {
  const everything = [...scene.things(), ...scene.metaclasses].map((thing) => thing.name);
  return each(show(call("getattr", "thing", str(name), str("default"))), "thing", everything);
}

export function store(scene: Scene, thing: Thing, name: string, value: Term): Line {
  return scene.dice.weighted<() => Line>([
    [16, () => assign(dot(thing.name, name), value)],
    [3, () => call("setattr", thing.name, str(name), value)],
    [1, () => call(`${rootOf(thing)}.__setattr__`, thing.name, str(name), value)],
    [0.3, () => call("object.__setattr__", thing.name, str(name), value)],
  ])();
}

export function remove(scene: Scene, thing: Thing, name: string): Line {
  return scene.dice.weighted<() => Line>([
    [16, () => del(dot(thing.name, name))],
    [3, () => call("delattr", thing.name, str(name))],
    [1, () => call(`${rootOf(thing)}.__delattr__`, thing.name, str(name))],
    [0.3, () => call("object.__delattr__", thing.name, str(name))],
  ])();
}

export function dictOf(scene: Scene, owner: string): Expression {
  return scene.has("vars") && scene.dice.chance(0.2) ? call("vars", owner) : dot(owner, "__dict__");
}

/** Writes behind the back of any descriptor, where that can be done. */
export function fillDict(scene: Scene, thing: Thing, name: string, value: Term): Line {
  const place = scene.has("dict-writes") ? item(dictOf(scene, thing.name), str(name)) : dot(thing.name, name);
  return assign(place, value);
}

export function showDict(scene: Scene, owner: string): Expression {
  return show(call(scene.dice.chance(0.7) ? "sorted" : "list", send(dictOf(scene, owner), "items")));
}

/** Mostly a value not seen before, but also ones that an implementation may mistake for "absent" or bind. */
export function instanceValue(scene: Scene): Term {
  const { dice, descriptors } = scene;
  if (dice.chance(0.78)) return scene.freshValue();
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
export function furnishInstances(scene: Scene): void {
  for (const thing of scene.instances) {
    if (!thing.type?.hasDict || !scene.dice.chance(scene.isAbout("instance-dict") ? 0.8 : 0.35)) continue;
    scene.add(fillDict(scene, thing, contestedName(scene, thing), instanceValue(scene)));
  }
}

function readOne(scene: Scene): void {
  const { thing, name } = contested(scene);
  scene.add(look(scene, thing, name));
}

function writeAndLook(scene: Scene): void {
  const { dice } = scene;
  const { thing, name } = contested(scene);
  const check = () =>
    thing.type?.hasDict && !thing.asClass && dice.chance(0.3)
      ? showDict(scene, thing.name)
      : look(scene, thing, name);
  if (dice.chance(0.8)) scene.add(store(scene, thing, name, instanceValue(scene)), check());
  if (dice.chance(0.45)) scene.add(remove(scene, thing, name), check());
}

function updateInPlace(scene: Scene): void {
  const { thing, name } = contested(scene);
  if (mayUseDot(scene)) scene.add(update(dot(thing.name, name), "*", 2), look(scene, thing, name));
}

const ODD_NAMES: readonly Term[] = [1, null, str(""), str("not a name"), str("missing")];

/** Names that are not identifiers, and objects that take no attributes. */
function misuse(scene: Scene): void {
  const { dice } = scene;
  const isBuiltin = dice.chance(0.4);
  const target = isBuiltin
    ? dice.pick<Term>(["int", "object", "type", 1, null, call("object")])
    : scene.anyThing().name;
  const name = isBuiltin ? str(scene.anyName()) : dice.pick([...ODD_NAMES, "a"]);
  const step = dice.oneOf(
    () => show(call(dice.pick(["getattr", "hasattr"]), target, name)),
    () => call("setattr", target, name, 1),
    () => call("delattr", target, name),
    () => show(call(dice.pick(["object.__getattribute__", "object.__delattr__"]), target, name)),
  );
  scene.add(step);
}

/** What an AttributeError says it is about. */
function inspectError(scene: Scene): void {
  const { dice } = scene;
  const { name } = scene.anyThing();
  const failing = dice.oneOf<Line>(
    () =>
      scene.avoids("context-of-a-dotted-read")
        ? call("getattr", name, str("missing"))
        : dot(name, scene.anyName()),
    () => call("object.__getattribute__", name, str("missing")),
    () => assign(dot(name, "spare"), 1),
    () => del(dot(name, "absent")),
    () => del(dot(scene.anyInstance().name, "absent")),
  );
  const context = ["name", "obj"].map((field) => call("getattr", "error", str(field), null));
  scene.add(attempt(failing, "AttributeError", call("print", show(context))));
}

export const ATTRIBUTE_MOVES: readonly Move[] = [
  { theme: "error-context", weight: 5, play: inspectError },
  { weight: 7, play: readOne },
  { weight: 5, play: writeAndLook },
  { weight: 0.5, play: misuse },
  { theme: "slots", weight: 2, play: writeAndLook },
  { theme: "in-place", weight: 1, play: updateInPlace },
];
