/** Moves that try every position in a hierarchy at once, where a random pick would seldom hit the one that matters. */

import {
  assign,
  call,
  decorated,
  def,
  defineClass,
  del,
  dot,
  each,
  keyword,
  type Line,
  lambda,
  list,
  returns,
  send,
  str,
  type Term,
} from "../../program/build.js";
import type { Move, Scene } from "../scene.js";
import { show } from "../show.js";
import { layersOf, type Thing } from "../sketch.js";
import { lookEverywhere } from "./attributes.js";
import { showTrial, TRIAL } from "./trials.js";

/** No class defines this name otherwise, so nothing hides what a sweep stores under it. */
const UNCONTESTED = "z";

const deepest = (scene: Scene): Thing =>
  scene.dice.weighted(scene.things().map((thing) => [layersOf(thing).length ** 2, thing]));

/** A change to any ancestor must reach every descendant, by every path, after both a miss and a hit. */
function changeEachAncestor(scene: Scene): void {
  const layers = scene.dice.sample(layersOf(deepest(scene)), 2);
  const seen = lookEverywhere(scene, UNCONTESTED);
  const places = layers.map(({ name }) => dot(name, UNCONTESTED));
  const changes = [...places.map((place) => assign(place, scene.freshValue())), ...places.map(del)];
  scene.add(seen, ...changes.flatMap((change) => [change, seen]));
}

/** Reads through `super` from each class of an MRO, and shows what the value found was bound to. */
function startSuperEverywhere(scene: Scene): void {
  const { dice, descriptorClasses } = scene;
  const thing = deepest(scene);
  const layers = layersOf(thing);
  const reporter = lambda("*args", show("args"));
  const descriptor = descriptorClasses.find(({ builtin }) => !builtin);
  const [value, isMethod] = dice.pick<[Term, boolean]>([
    [reporter, true],
    [call("classmethod", reporter), true],
    [call("property", reporter), false],
    descriptor ? [call(descriptor.name), false] : [call("classmethod", reporter), true],
  ]);
  const found = call("getattr", call("super", "start", thing.name), str(UNCONTESTED), lambda("", null));
  const place = dot(dice.prefer(layers, ({ bases }) => bases.length === 0).name, UNCONTESTED);
  const starts = layers.map(({ name }) => name);
  scene.add(assign(place, value), each(show(isMethod ? call(found) : found), "start", starts), del(place));
}

/** Each copy of a property keeps all that it was not asked to replace. */
function copyPropertyEachWay(scene: Scene): void {
  const parts = ["fget", "fset", "fdel"];
  const original = call(
    "property",
    ...parts.map((part) => (scene.dice.chance(0.8) ? str(part) : null)),
    str("Given."),
  );
  const copies = ["getter", "setter", "deleter"].map((verb) =>
    send(
      "original",
      verb,
      scene.dice.chance(0.85) || scene.avoids("copying-a-property-with-none") ? str(verb) : null,
    ),
  );
  const fields = [...parts, "__doc__"].map((field) => dot("copy", field));
  scene.add(assign("original", original), each(show(list(...fields)), "copy", copies));
}

/** One definition in which several hooks of creation take part, so that their order shows. */
function defineWithEveryHook(scene: Scene): void {
  const { dice } = scene;
  const report = (label: string, ...shown: Term[]) => call("print", str(label), ...shown.map(show));
  const isWanted = (...lines: Line[]) => dice.chance(0.8) && scene.add(...lines);
  const watcher = def("__init_subclass__", "cls, **kwargs", report("Watcher.__init_subclass__", "cls"));
  const named = def("__set_name__", "self, owner, name", report("Named.__set_name__", "owner", "name"));
  const marker = def("mark", "cls", report("mark", "cls"), returns("cls"));
  const { name, metaclass } = scene.anyClass();
  const bases = [name, ...(isWanted(defineClass("Watcher", [], watcher)) ? ["Watcher"] : [])];
  const members = isWanted(defineClass("Named", [], named)) ? [assign(UNCONTESTED, call("Named"))] : [];
  const header = [
    ...dice.sample(bases, scene.has("multiple-inheritance") ? 2 : 1),
    ...dice.some(metaclass ? [keyword("metaclass", metaclass.name)] : [], 0.3),
  ];
  const definition = defineClass(TRIAL, header, report("body"), ...members);
  scene.reserve(TRIAL);
  scene.add(...(dice.chance(0.3) ? [marker, decorated("mark", definition)] : [definition]), showTrial(scene));
}

export const SWEEP_MOVES: readonly Move[] = [
  { weight: 1.2, play: changeEachAncestor },
  { theme: "super", weight: 3, play: startSuperEverywhere },
  { theme: "properties", weight: 1, play: copyPropertyEachWay },
  { theme: "init-subclass", weight: 3, play: defineWithEveryHook },
  { theme: "set-name", weight: 2, play: defineWithEveryHook },
  { theme: "metaclass-constructors", weight: 1, play: defineWithEveryHook },
];
