/** Instance layout: its sizes, and the assignments to `__class__`, `__bases__` and `__dict__` that it permits. */

import {
  assign,
  binary,
  call,
  defineClass,
  del,
  dict,
  dot,
  each,
  item,
  type Line,
  list,
  send,
  str,
  type Term,
} from "../../program/build.js";
import type { Move, Scene } from "../scene.js";
import { show } from "../show.js";
import { contestedName, look, showDict } from "./attributes.js";
import { changeBases, changeClass } from "./changes.js";
import { memberships } from "./instance-checks.js";
import { spellSlots } from "./slots.js";
import { showTrial, TRIAL } from "./trials.js";

const TWIN = "Y";

function drawSlotList(scene: Scene): string[] | undefined {
  const { dice } = scene;
  if (!scene.has("slots") || dice.chance(0.2) || !scene.mayDeclareSlots()) return undefined;
  const special = ["__dict__", "__weakref__"].filter((name) => scene.allows([str(name)]));
  return [...dice.some(["x", "y"], 0.6), ...dice.some(special, 0.25)];
}

function perhapsEmptySlots(scene: Scene, probability: number): Line[] {
  return scene.dice.chance(probability) && scene.mayDeclareSlots() ? [assign("__slots__", [])] : [];
}

/** Two classes whose layouts are the same, or nearly. */
function defineTwins(scene: Scene): boolean {
  const { dice } = scene;
  const builtin = scene.root;
  const drawBases = () =>
    dice.weighted<string[]>([
      [5, []],
      [2, [scene.anyClass().name]],
      [builtin ? 4 : 0, builtin ? [builtin.name] : []],
    ]);
  const [bases, slots] = [drawBases(), drawSlotList(scene)];
  const otherSlots = dice.chance(0.55) ? slots?.toReversed() : drawSlotList(scene);
  const otherBases = dice.weighted([
    [7, bases],
    [2, [TWIN]],
    [1, drawBases()],
  ]);
  const declare = (names: string[] | undefined) =>
    names ? [assign("__slots__", spellSlots(scene, names))] : [];
  scene.reserve(TWIN);
  scene.reserve(TRIAL);
  return scene.add(
    defineClass(TWIN, bases, ...declare(slots)),
    defineClass(TRIAL, otherBases, ...declare(otherSlots)),
  );
}

function swapTwins(scene: Scene): void {
  const { dice } = scene;
  if (!defineTwins(scene)) return;
  const [from = TWIN, to = TRIAL] = dice.sample([TWIN, TRIAL], 2);
  const held = ["x", "y"].map((name) => call("getattr", "twin", str(name), null));
  scene.reserve("twin", null);
  scene.add(
    assign("twin", call(from)),
    assign("twin.x", 1),
    assign("twin.__class__", to),
    show(["twin", ...held]),
  );
}

function rebaseOnTwin(scene: Scene): void {
  const { dice } = scene;
  if (!defineTwins(scene)) return;
  scene.reserve("Heir", TWIN);
  const own = perhapsEmptySlots(scene, 0.4);
  scene.add(
    defineClass("Heir", [TWIN], ...own),
    assign("Heir.__bases__", [dice.chance(0.85) ? TRIAL : "object"]),
    show(scene.usable(["Heir.__mro__", "Heir.__base__", "Heir.__bases__"])),
  );
}

function combineTwins(scene: Scene): void {
  if (!defineTwins(scene)) return;
  const own = perhapsEmptySlots(scene, 0.5);
  const abilities = scene.usable(
    ["__dict__", "__weakref__"].map((name) => call("hasattr", call(TRIAL), str(name))),
  );
  if (!scene.add(defineClass(TRIAL, scene.dice.sample([TWIN, TRIAL], 2), ...own), showTrial(scene))) return;
  if (abilities.length > 0) scene.add(list(...abilities));
}

function reclass(scene: Scene): void {
  const { dice } = scene;
  const thing = scene.anyThing();
  const place = dot(thing.name, "__class__");
  dice.weighted<() => void>([
    [6, () => changeClass(scene, thing)],
    [2, () => scene.add(assign(place, dice.pick<Term>([1, "object", "type", "int", scene.anyClass().name])))],
    [
      0.5,
      () =>
        scene.add(
          assign(dot(dice.pick([call("object"), list(), "int"]), "__class__"), scene.anyClass().name),
        ),
    ],
    [0.5, () => scene.add(del(place))],
  ])();
  scene.add(show([call("type", thing.name), place]), look(scene, thing, contestedName(scene, thing)));
  if (!thing.asClass && dice.chance(0.4)) scene.add(memberships(scene, "isinstance", thing.name));
}

function rebase(scene: Scene): void {
  const { dice, classes } = scene;
  if (!scene.mayAssignBases()) return;
  const heir = scene.anyClass();
  const other = scene.anyClass().name;
  const place = dot(heir.name, "__bases__");
  dice.weighted<() => void>([
    [7, () => changeBases(scene, heir)],
    [
      2,
      () =>
        scene.add(
          assign(
            place,
            dice.pick<Term>([
              [],
              list(other),
              [1],
              [other, other],
              ["object", other],
              ["int"],
              ["bool"],
              [heir.name],
            ]),
          ),
        ),
    ],
    [0.3, () => scene.add(dice.pick([del(place), assign("int.__bases__", [other])]))],
  ])();
  const fields = scene.usable(["__mro__", "__mro__", "__bases__", "__base__"]);
  scene.add(show(classes.map(({ name }) => dot(name, dice.pick(fields)))));
  if (dice.chance(0.4)) scene.add(memberships(scene, "isinstance", "a"));
  if (dice.chance(0.5)) listSubclasses(scene);
}

function listSubclasses(scene: Scene): void {
  if (!scene.mayVisitSubclasses()) return;
  const kinds = [...scene.classes, ...scene.metaclasses].map(({ name }) => name);
  // On a metaclass, the name finds the method that serves its instances.
  const listed = scene.has("type-methods")
    ? call("type.__subclasses__", "kind")
    : send("kind", "__subclasses__");
  scene.add(show(each(listed, "kind", kinds)));
}

function replaceDict(scene: Scene): void {
  const { dice } = scene;
  const thing = scene.anyThing();
  const name = contestedName(scene, thing);
  const place = dot(thing.name, "__dict__");
  const entries = dict([str(name), scene.freshValue()]);
  const change = dice.weighted<Line[]>([
    [
      3,
      [
        assign("kept", entries),
        assign(place, "kept"),
        assign(dot(thing.name, "other"), 1),
        call("sorted", "kept"),
      ],
    ],
    [2, [del(place)]],
    [1, [assign(place, dice.pick([1, null, list(), "A.__dict__"]))]],
    [
      1,
      [
        defineClass("Entries", ["dict"], assign("__missing__", "show")),
        assign(place, call("Entries", entries)),
      ],
    ],
  ]);
  scene.add(...change, look(scene, thing, name), ...(thing.asClass ? [] : [showDict(scene, thing.name)]));
}

/** A built-in base keeps its own rules for `__dict__`, though a plain class's descriptor is found first. */
function mixDictionaries(scene: Scene): void {
  const { dice } = scene;
  const [base, ...contents] = dice.pick<[string, ...Term[]]>([
    ["Exception"],
    ["types.ModuleType", str("unit")],
    ["type", str("Made"), [], dict()],
  ]);
  const place = dot(call("Mixed", ...contents), "__dict__");
  scene.add(
    defineClass("Mixin", []),
    defineClass("Mixed", ["Mixin", base]),
    show(place),
    dice.pick([del(place), assign(place, dict())]),
  );
}

function measure(scene: Scene): void {
  const { dice } = scene;
  const isTwinned = dice.chance(0.3) && defineTwins(scene);
  const kinds = isTwinned ? [TWIN, TRIAL] : [...scene.classes, ...scene.metaclasses].map(({ name }) => name);
  const sizes = ["__basicsize__", "__itemsize__", "__dictoffset__", "__weakrefoffset__"].map((name) =>
    dot("kind", name),
  );
  // The room that a built-in value takes for its contents is the allocator's business, not the object model's.
  const plain = scene.instances.filter(({ type }) => !scene.root || type?.builtin?.name === "tuple");
  const flag = binary(dot("kind", "__flags__"), "&", 2 ** dice.pick([9, 10, 14, 20]));
  const measured = dice.weighted<() => Term>([
    [6, () => each(sizes, "kind", kinds)],
    [
      plain.length > 0 ? 3 : 0,
      () => call(dice.pick(["sys.getsizeof", "object.__sizeof__"]), dice.pick(plain).name),
    ],
    [0.7, () => each(flag, "kind", [...kinds, "bool"])],
  ])();
  scene.add(show(measured));
}

function referWeakly(scene: Scene): void {
  const { dice } = scene;
  const { name } = scene.anyThing();
  const head = dot(scene.anyInstance().name, "__weakref__");
  // Both ends of every reference are kept, since it is up to the collector when a dropped one goes.
  const refer = send("references", "append", [call("weakref.ref", name), name]);
  const lines = dice.weighted<Line[]>([
    [5, [refer, show(each(call(item("pair", 0)), "pair", "references"))]],
    [2, [refer, show(head)]],
    [1, [assign(head, 1)]],
  ]);
  if (scene.allows(lines) && scene.once("references", assign("references", list()))) scene.add(...lines);
}

export const LAYOUT_MOVES: readonly Move[] = [
  { theme: "class-assignment", weight: 4, play: reclass },
  { theme: "class-assignment", weight: 3, play: swapTwins },
  { theme: "bases-assignment", weight: 5, play: rebase },
  { theme: "bases-assignment", weight: 1.5, play: rebaseOnTwin },
  { theme: "slots", weight: 0.8, play: combineTwins },
  { theme: "slots", weight: 0.6, play: swapTwins },
  { theme: "slots", weight: 1, play: measure },
  { theme: "slots", weight: 1, play: referWeakly },
  { theme: "dict-assignment", weight: 4, play: replaceDict },
  { theme: "dict-assignment", weight: 1, play: mixDictionaries },
  { theme: "builtin-subclasses", weight: 1, play: combineTwins },
  { theme: "layout-sizes", weight: 5, play: measure },
  { theme: "weak-references", weight: 4, play: referWeakly },
  { theme: "subclasses", weight: 4, play: listSubclasses },
];
