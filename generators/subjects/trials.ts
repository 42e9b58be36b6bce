/** Definitions that CPython may refuse. They bind a scratch name, so a refusal costs no later step its meaning. */

import {
  type Argument,
  assign,
  call,
  compare,
  def,
  defineClass,
  dict,
  each,
  item,
  keyword,
  type Line,
  lambda,
  list,
  returns,
  str,
  type Term,
} from "../../program/build.js";
import type { Move, Scene } from "../scene.js";
import { show } from "../show.js";
import { classAsThing, type Sketch } from "../sketch.js";
import { contestedName, look } from "./attributes.js";
import { VALUE_TYPES } from "./builtins.js";
import { drawClass, drawHooks } from "./definitions.js";

export const TRIAL = "Z";

/**
 * A class that `mro()` leaves out of its own order finds the docstring of `object`, which is CPython's prose and no
 * part of the object model.
 */
export function metadataKeys(scene: Scene): string[] {
  return scene.usable([
    "__name__",
    ...(scene.has("class-qualnames") ? ["__qualname__"] : []),
    "__module__",
    ...(scene.isAbout("mro-override") ? [] : ["__doc__"]),
  ]);
}

/** What became of the scratch class. */
export function showTrial(scene: Scene): Line {
  const ancestry = scene.usable([`${TRIAL}.__mro__`, `${TRIAL}.__base__`]);
  return show([
    call("type", TRIAL),
    ...(ancestry.length > 0 ? ancestry : scene.usable([TRIAL, `${TRIAL}.__bases__`])),
  ]);
}

/** A small class below `parent` and perhaps others, with no regard for whether they combine. */
export function drawTrial(scene: Scene, parent: Sketch): { definition: Line; sketch: Sketch } {
  const { dice, metaclasses } = scene;
  const isMultiple =
    scene.has("multiple-inheritance") && dice.chance(scene.isAbout("multiple-inheritance") ? 0.6 : 0.25);
  const mayCollide = scene.isAbout("hashing") && metaclasses.length > 0;
  const most = mayCollide && scene.avoids("an-address-among-colliding-keys") ? 1 : 2;
  const candidates = scene.classes.filter((other) => other !== parent);
  const others = isMultiple ? dice.sample(candidates, dice.between(1, most)) : [];
  scene.reserve(TRIAL);
  return drawClass(scene, {
    name: TRIAL,
    role: "plain",
    bases: dice.chance(0.1) ? [] : dice.sample([parent, ...others], 3),
    builtin: dice.chance(0.3) ? scene.root : undefined,
    metaclass: metaclasses.length > 0 && dice.chance(0.45) ? dice.pick(metaclasses) : undefined,
    attributes: dice.some(scene.names, 0.35),
    hooks: drawHooks(scene, "plain", 0.3),
    mayFail: true,
  });
}

function tryDefinition(scene: Scene): void {
  const { dice } = scene;
  const { definition, sketch } = drawTrial(scene, scene.anyClass());
  if (!scene.add(definition, showTrial(scene))) return;
  const instance = dice.chance(0.4) ? scene.instances.at(-1) : undefined;
  if (instance && scene.add(assign(instance.name, call(TRIAL, ...(sketch.builtin?.contents ?? [])))))
    instance.type = sketch;
  const thing = instance ?? classAsThing(sketch);
  scene.add(look(scene, thing, contestedName(scene, thing)));
}

const FINAL_TYPES: readonly Term[] = ["bool", call("type", null), call("type", "show"), "range", "slice"];

function oddHeader(scene: Scene): Argument[] {
  const { dice } = scene;
  const own = scene.anyClass().name;
  return dice.oneOf<Argument[]>(
    () => [own, own],
    () => ["object", own],
    () => [own, "object"],
    () => [dice.pick(FINAL_TYPES)],
    () => [own, dice.pick(VALUE_TYPES).name],
    () => dice.sample(VALUE_TYPES, 2).map(({ name }) => name),
    () => [own, dice.pick(["type", "Exception", "property"])],
    () => [own, dice.pick([1, null, scene.anyInstance().name])],
    () => [own, keyword("metaclass", dice.pick<Term>(["type", "object", 1, null, scene.anyClass().name]))],
    () => [
      own,
      keyword("metaclass", lambda("*args, **kwargs", list(str("made"), show("args")))),
      ...dice.some([keyword("flag", 1)], 0.3),
    ],
  );
}

function tryOddHeader(scene: Scene): void {
  scene.reserve(TRIAL);
  scene.add(defineClass(TRIAL, oddHeader(scene)), showTrial(scene));
}

const MAKE = call("type", "name", "bases", "namespace");

/** Metaclasses that lose the `__class__` cell, fill it with another class, or prepare no mapping. */
function tryCarelessMetaclass(scene: Scene): void {
  const { dice } = scene;
  const stranger = call("type", "name", "bases", dict());
  const made = dice.pick<Term>([stranger, item([MAKE, stranger], 1), item([MAKE, 1], 1), MAKE]);
  scene.reserve(TRIAL);
  scene.add(
    def("maker", "name, bases, namespace", returns(made)),
    ...dice.some(
      [assign("maker.__prepare__", lambda("*args", dice.pick([1, dict()])))],
      scene.has("function-writes") ? 0.3 : 0,
    ),
    defineClass(TRIAL, [keyword("metaclass", "maker")], def("f", "self", returns("__class__"))),
    show(TRIAL),
  );
}

/** A private name takes the class's name, less its leading underscores. */
function tryPrivateSlots(scene: Scene): void {
  const { dice } = scene;
  const name = dice.pick(["_Z", "__Z", "__", "Z_"]);
  const slot = dice.pick(["__p", "__p_", "__p__", "_p", "é"]);
  const slots = each("key", "key", call("sorted", `${name}.__dict__`), compare(str(slot), "in", "key"));
  scene.add(defineClass(name, [], assign("__slots__", [str(slot)])), slots);
}

const ODD_ENTRIES: readonly (readonly [Term, Term])[] = [
  [str("__qualname__"), str("Outer.Z")],
  [str("__qualname__"), 1],
  [str("__module__"), str("elsewhere")],
  [str("__module__"), 1],
  [str("__doc__"), 1],
  [str("__name__"), str("Other")],
  [str("__classcell__"), 1],
  [str("__classdictcell__"), 1],
  [str("__dict__"), 1],
  [str("__weakref__"), 1],
  [str("__new__"), "slice"],
  [str("__init_subclass__"), null],
  [1, 2],
];

const withSlot = (entry: readonly [Term, Term]) => dict(entry, [str("__slots__"), [entry[0]]]);

/** `type` and `type.__new__` called by hand, with arguments that a class statement would never give. */
function callType(scene: Scene): void {
  const { dice } = scene;
  const maker = dice.pick(["type", ...scene.metaclasses.map(({ name }) => name)]);
  const bases = dice.some([scene.anyClass().name], 0.7);
  const name = str(TRIAL);
  if (dice.chance(0.15)) scene.add(show(dice.pick([call(maker, "a"), call("type.__new__", maker, "a")])));
  const made = dice.weighted<() => Term>([
    [4, () => call(maker, name, bases, dict(dice.pick(ODD_ENTRIES)))],
    [scene.mayDeclareSlots() ? 1.5 : 0, () => call(maker, name, bases, withSlot(dice.pick(ODD_ENTRIES)))],
    [
      3,
      () =>
        call(
          maker,
          ...dice.pick<Term[]>([
            [1, bases, dict()],
            [str("Z\0"), bases, dict()],
            [str("outer.Z"), bases, dict()],
            [name, list(), dict()],
            [name, bases, list()],
            [name, bases],
            [],
          ]),
        ),
    ],
    [1, () => call(maker, name, bases, dict(), keyword("flag", 1))],
    [1, () => call("type", "a", keyword("flag", 1))],
    [2, () => call("type.__new__", dice.pick([maker, maker, "int", 1]), name, bases, dict())],
    [
      1,
      () =>
        call(
          "type.__init__",
          scene.anyClass().name,
          ...dice.pick<Argument[]>([[], [1], [1, 2], [1, 2, 3], [1, keyword("k", 1)]]),
        ),
    ],
    [0.5, () => call("type.__new__", maker, ...dice.pick<Term[]>([[], [name, bases]]))],
    [1, () => call("types.new_class", name, bases)],
  ])();
  scene.reserve(TRIAL);
  const metadata = metadataKeys(scene).map((key) => `${TRIAL}.${key}`);
  scene.add(assign(TRIAL, made), dice.chance(0.5) ? show(metadata) : showTrial(scene));
}

export const TRIAL_MOVES: readonly Move[] = [
  { weight: 0.6, play: tryDefinition },
  { weight: 0.5, play: tryOddHeader },
  { theme: "multiple-inheritance", weight: 1.5, play: tryDefinition },
  { theme: "slots", weight: 1.5, play: tryDefinition },
  { theme: "metaclasses", weight: 1, play: tryDefinition },
  { theme: "metaclass-constructors", needs: "super", weight: 1.5, play: tryCarelessMetaclass },
  { theme: "private-names", needs: "class-dict", weight: 2, play: tryPrivateSlots },
  { theme: "class-keywords", weight: 2, play: tryDefinition },
  { theme: "dynamic-classes", weight: 5, play: callType },
];
