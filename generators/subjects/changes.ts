/** The many ways to change what an operation on one object will find. */

import {
  assign,
  call,
  del,
  dict,
  dot,
  item,
  type Line,
  loop,
  send,
  str,
  type Term,
} from "../../program/build.js";
import { defineHook, type Hook, looseHook, type Site } from "../hooks.js";
import type { Scene } from "../scene.js";
import { classAsThing, layersOf, membersNamed, type Sketch, type Thing } from "../sketch.js";
import { DELATTR, GETATTR, GETATTRIBUTE, SETATTR } from "./attribute-hooks.js";
import { dictOf, fillDict, instanceValue, remove, store } from "./attributes.js";
import { drawClass, type Plan } from "./definitions.js";
import { DESCRIPTOR_HOOKS, rawMember } from "./descriptors.js";
import { drawHookValue, drawValue, weightOf } from "./members.js";

const lateSite = (scene: Scene, owner: Sketch, name: string): Site => ({
  scene,
  owner,
  name,
  isInBody: false,
  mayFail: true,
});

export function changeAttribute(scene: Scene, thing: Thing, name: string): void {
  const { dice } = scene;
  const descriptors = membersNamed(thing, name).flatMap(({ descriptor }) => descriptor ?? []);
  const hasOwnDict = !thing.asClass && thing.type?.hasDict === true;
  dice.weighted<() => void>([
    [8, () => changeMember(scene, anyLayer(scene, thing), name)],
    [2, () => scene.add(store(scene, thing, name, instanceValue(scene)))],
    [1, () => scene.add(remove(scene, thing, name))],
    [hasOwnDict ? 3 : 0, () => changeOwnDict(scene, thing, name)],
    [descriptors.length > 0 ? 8 : 0, () => changeDescriptor(scene, dice.pick(descriptors), name)],
    [
      thing.type ? 1.5 : 0,
      () => changeHook(scene, thing, dice.pick([GETATTR, GETATTR, GETATTRIBUTE, SETATTR, DELATTR])),
    ],
    [weightOf(scene, "class-assignment", 10), () => changeClass(scene, thing)],
    [weightOf(scene, "bases-assignment", 8), () => changeBases(scene, anyLayer(scene, thing))],
    [
      weightOf(scene, "bases-assignment", 12),
      () => interpose(scene, anyLayer(scene, thing), { attributes: [name], hooks: [] }),
    ],
  ])();
}

export function changeHook(scene: Scene, thing: Thing, hook: Hook): void {
  const { dice } = scene;
  const layers = thing.type?.mro ?? [];
  dice.weighted<() => void>([
    [layers.length > 0 ? 12 : 0, () => replaceHook(scene, dice.pick(layers), hook)],
    [
      layers.length > 0 ? 1.5 : 0,
      () => scene.add(store(scene, classAsThing(dice.pick(layers)), hook.name, null)),
    ],
    [2, () => putOnObject(scene, thing, hook)],
    [weightOf(scene, "class-assignment", 8), () => changeClass(scene, thing)],
    [weightOf(scene, "bases-assignment", 5), () => changeBases(scene, anyLayer(scene, thing))],
    [
      layers.length > 0 ? weightOf(scene, "bases-assignment", 20) : 0,
      () => interpose(scene, dice.pick(layers), { attributes: [], hooks: [hook] }),
    ],
  ])();
}

/** The object's own attribute must be passed over, unless a slot of that name makes it the type's business. */
function putOnObject(scene: Scene, thing: Thing, hook: Hook): void {
  const holder = thing.type ?? thing.asClass;
  if (!holder || !hook.good) return;
  scene.add(store(scene, thing, hook.name, looseHook(lateSite(scene, holder, hook.name), hook)));
}

/** Now and then the metaclass of an instance's class, which must make no difference. */
function anyLayer(scene: Scene, thing: Thing): Sketch {
  const metaclass = thing.type?.metaclass;
  return metaclass && scene.dice.chance(0.1) ? metaclass : scene.dice.pick(layersOf(thing));
}

function dropMember(scene: Scene, owner: Sketch, name: string): void {
  if (scene.add(remove(scene, classAsThing(owner), name))) owner.members.delete(name);
}

function changeMember(scene: Scene, owner: Sketch, name: string): void {
  if (scene.dice.chance(owner.members.has(name) ? 0.45 : 0.04)) dropMember(scene, owner, name);
  else {
    const drawn = scene.dice.chance(0.3)
      ? { value: scene.freshValue() }
      : drawValue(lateSite(scene, owner, name));
    if (scene.add(store(scene, classAsThing(owner), name, drawn.value))) owner.members.set(name, drawn);
  }
}

function replaceHook(scene: Scene, owner: Sketch, hook: Hook): void {
  if (scene.dice.chance(owner.members.has(hook.name) ? 0.55 : 0.03)) {
    dropMember(scene, owner, hook.name);
  } else installHook(scene, owner, hook);
}

/** Takes the hook away if the class has it from anywhere, and otherwise provides it. */
export function toggleHook(scene: Scene, type: Sketch, hook: Hook): void {
  const holder = type.mro.find(({ members }) => members.has(hook.name));
  if (holder) dropMember(scene, holder, hook.name);
  else installHook(scene, scene.dice.pick(type.mro), hook);
}

export function installHook(scene: Scene, owner: Sketch, hook: Hook): void {
  const site = lateSite(scene, owner, hook.name);
  const value = drawHookValue(site, hook);
  const install = (installed: Term) => store(scene, classAsThing(owner), hook.name, installed);
  const lines = value === undefined ? [defineHook(site, hook, "hook"), install("hook")] : [install(value)];
  if (scene.add(...lines)) owner.members.set(hook.name, {});
}

/** Turns a data descriptor into a non-data one, a plain value into a descriptor, and so on. */
function changeDescriptor(scene: Scene, type: Sketch, name: string): void {
  const { dice } = scene;
  const hook = dice.pick(DESCRIPTOR_HOOKS);
  const instance = () => rawMember(scene, (owner, key) => key === name && owner.members.get(key)?.descriptor);
  dice.weighted<() => void>([
    [10, () => toggleHook(scene, type, hook)],
    [
      1,
      () => scene.add(assign(dot(instance(), hook.name), looseHook(lateSite(scene, type, hook.name), hook))),
    ],
    [
      2 * (scene.descriptorClasses.length - 1),
      () => scene.add(assign(dot(instance(), "__class__"), dice.pick(scene.descriptorClasses).name)),
    ],
  ])();
}

function changeOwnDict(scene: Scene, thing: Thing, name: string): void {
  const own = dictOf(scene, thing.name);
  const whole = dot(thing.name, "__dict__");
  const replacing = weightOf(scene, "dict-assignment", 8);
  const step = scene.dice.weighted([
    [6, () => fillDict(scene, thing, name, instanceValue(scene))],
    [1, () => del(item(own, str(name)))],
    [1, () => send(own, "clear")],
    [1, () => send(own, "update", dict([str(name), scene.freshValue()]))],
    [replacing, () => assign(whole, dict([str(name), scene.freshValue()]))],
    [replacing / 2, () => assign(whole, dot(scene.anyInstance().name, "__dict__"))],
    [replacing / 2, () => del(whole)],
  ])();
  scene.add(step);
}

export function changeClass(scene: Scene, thing: Thing): void {
  const choices = thing.asClass ? scene.metaclasses : scene.classes;
  if (choices.length === 0) return;
  const isAlike = (other: Sketch) =>
    other.layout === thing.type?.layout && other.hasDict === thing.type.hasDict;
  const type = scene.dice.prefer(choices, (other) => other !== thing.type && isAlike(other), 0.75);
  if (!scene.add(store(scene, thing, "__class__", type.name)) || !isAlike(type)) return;
  thing.type = type;
  if (thing.asClass) thing.asClass.metaclass = type;
}

export function changeBases(scene: Scene, layer: Sketch): void {
  const { dice } = scene;
  if (!scene.mayAssignBases()) return;
  const family = layer.role === "metaclass" ? scene.metaclasses : scene.classes;
  // Until 3.15, a class that derives straight from `object` can take no other base.
  const heir =
    layer.bases.length > 0
      ? layer
      : dice.prefer(family, (other) => other.bases.length > 0 && other.mro.includes(layer));
  const isPromising = (other: Sketch) => !other.mro.includes(heir) && other !== heir.bases[0];
  const first = dice.prefer(family, isPromising);
  const bases = dice.weighted<() => Base[]>([
    [6, () => [first]],
    [heir.bases.length > 1 ? 4 : 0, () => heir.bases.toReversed()],
    [3, () => [first, dice.prefer(family, (other) => other !== first && !other.mro.includes(heir))]],
    [0.7, () => [heir.builtin ?? { name: "object" }]],
  ])();
  const isAdded = assignBases(scene, heir, bases);
  if (isAdded && isPromising(first))
    heir.mro.push(...first.mro.filter((gained) => !heir.mro.includes(gained)));
}

interface Base {
  readonly name: string;
  readonly hasDict?: boolean;
}

function assignBases(scene: Scene, heir: Sketch, bases: readonly Base[], ...before: Line[]): boolean {
  // A lone base with a dictionary is refused for its layout.
  scene.hasLentDict ||= !heir.hasDict && bases.length > 1 && bases.some(({ hasDict }) => hasDict);
  return scene.add(
    ...before,
    ...basesAssignment(
      scene,
      heir.name,
      bases.map(({ name }) => name),
    ),
  );
}

/** Where a refusal could leave CPython's caches stale, a write to each class then empties them. */
export function basesAssignment(scene: Scene, heir: string, bases: Term): Line[] {
  const assignment = assign(dot(heir, "__bases__"), bases);
  const mayGoStale = scene.isAbout("mro-override") && scene.has("class-mutation");
  if (!mayGoStale || !scene.avoids("stale-after-refused-bases")) return [assignment];
  const write = call(scene.has("setattr-hooks") ? "type.__setattr__" : "setattr", "kind", str("fresh"), true);
  return [
    assignment,
    loop(
      "kind",
      scene.classes.map(({ name }) => name),
      write,
    ),
  ];
}

/** Slips a new class with these members in below the first base, which the layout nearly always permits. */
function interpose(scene: Scene, layer: Sketch, members: Pick<Plan, "attributes" | "hooks">): void {
  const heir = layer.bases.length > 0 ? layer : scene.classes.find(({ bases }) => bases.includes(layer));
  // The new class may be lost, and an override of `mro` could tell.
  if (!heir || scene.isAbout("mro-override")) return;
  const [first, ...others] = heir.bases as [Sketch, ...Sketch[]];
  const name = `Over${heir.name}`;
  const { definition, sketch } = drawClass(scene, { name, role: heir.role, bases: [first], ...members });
  scene.reserve(name, first.name);
  if (assignBases(scene, heir, [sketch, ...others], definition)) heir.mro.splice(1, 0, sketch);
}
