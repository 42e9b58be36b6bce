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
import type { CaseBuilder } from "../case-builder.js";
import {
  type ClassDescription,
  classAsObject,
  layersOf,
  membersNamed,
  type NamedObject,
} from "../class-description.js";
import { defineHook, type Hook, looseHook, type Site } from "../hooks.js";
import { DELATTR, GETATTR, GETATTRIBUTE, SETATTR } from "./attribute-hooks.js";
import { dictOf, fillDict, instanceValue, remove, store } from "./attributes.js";
import { drawClass, type Plan } from "./definitions.js";
import { DESCRIPTOR_HOOKS, rawMember } from "./descriptors.js";
import { drawHookValue, drawValue, weightOf } from "./members.js";

const lateSite = (builder: CaseBuilder, owner: ClassDescription, name: string): Site => ({
  builder,
  owner,
  name,
  isInBody: false,
  mayFail: true,
});

export function changeAttribute(builder: CaseBuilder, receiver: NamedObject, name: string): void {
  const { dice } = builder;
  const descriptors = membersNamed(receiver, name).flatMap(({ descriptor }) => descriptor ?? []);
  const hasOwnDict = !receiver.asClass && receiver.type?.hasDict === true;
  dice.weighted<() => void>([
    [8, () => changeMember(builder, anyLayer(builder, receiver), name)],
    [2, () => builder.add(store(builder, receiver, name, instanceValue(builder)))],
    [1, () => builder.add(remove(builder, receiver, name))],
    [hasOwnDict ? 3 : 0, () => changeOwnDict(builder, receiver, name)],
    [descriptors.length > 0 ? 8 : 0, () => changeDescriptor(builder, dice.pick(descriptors), name)],
    [
      receiver.type ? 1.5 : 0,
      () => changeHook(builder, receiver, dice.pick([GETATTR, GETATTR, GETATTRIBUTE, SETATTR, DELATTR])),
    ],
    [weightOf(builder, "class-assignment", 10), () => changeClass(builder, receiver)],
    [weightOf(builder, "bases-assignment", 8), () => changeBases(builder, anyLayer(builder, receiver))],
    [
      weightOf(builder, "bases-assignment", 12),
      () => interpose(builder, anyLayer(builder, receiver), { attributes: [name], hooks: [] }),
    ],
  ])();
}

export function changeHook(builder: CaseBuilder, receiver: NamedObject, hook: Hook): void {
  const { dice } = builder;
  const layers = receiver.type?.mro ?? [];
  dice.weighted<() => void>([
    [layers.length > 0 ? 12 : 0, () => replaceHook(builder, dice.pick(layers), hook)],
    [
      layers.length > 0 ? 1.5 : 0,
      () => builder.add(store(builder, classAsObject(dice.pick(layers)), hook.name, null)),
    ],
    [2, () => putOnObject(builder, receiver, hook)],
    [weightOf(builder, "class-assignment", 8), () => changeClass(builder, receiver)],
    [weightOf(builder, "bases-assignment", 5), () => changeBases(builder, anyLayer(builder, receiver))],
    [
      layers.length > 0 ? weightOf(builder, "bases-assignment", 20) : 0,
      () => interpose(builder, dice.pick(layers), { attributes: [], hooks: [hook] }),
    ],
  ])();
}

/** The object's own attribute must be passed over, unless a slot of that name makes it the type's business. */
function putOnObject(builder: CaseBuilder, receiver: NamedObject, hook: Hook): void {
  const holder = receiver.type ?? receiver.asClass;
  if (!holder || !hook.good) return;
  builder.add(store(builder, receiver, hook.name, looseHook(lateSite(builder, holder, hook.name), hook)));
}

/** Now and then the metaclass of an instance's class, which must make no difference. */
function anyLayer(builder: CaseBuilder, receiver: NamedObject): ClassDescription {
  const metaclass = receiver.type?.metaclass;
  return metaclass && builder.dice.chance(0.1) ? metaclass : builder.dice.pick(layersOf(receiver));
}

function dropMember(builder: CaseBuilder, owner: ClassDescription, name: string): void {
  if (builder.add(remove(builder, classAsObject(owner), name))) owner.members.delete(name);
}

function changeMember(builder: CaseBuilder, owner: ClassDescription, name: string): void {
  if (builder.dice.chance(owner.members.has(name) ? 0.45 : 0.04)) dropMember(builder, owner, name);
  else {
    const drawn = builder.dice.chance(0.3)
      ? { value: builder.freshValue() }
      : drawValue(lateSite(builder, owner, name));
    if (builder.add(store(builder, classAsObject(owner), name, drawn.value))) owner.members.set(name, drawn);
  }
}

function replaceHook(builder: CaseBuilder, owner: ClassDescription, hook: Hook): void {
  if (builder.dice.chance(owner.members.has(hook.name) ? 0.55 : 0.03)) {
    dropMember(builder, owner, hook.name);
  } else installHook(builder, owner, hook);
}

/** Takes the hook away if the class has it from anywhere, and otherwise provides it. */
export function toggleHook(builder: CaseBuilder, type: ClassDescription, hook: Hook): void {
  const holder = type.mro.find(({ members }) => members.has(hook.name));
  if (holder) dropMember(builder, holder, hook.name);
  else installHook(builder, builder.dice.pick(type.mro), hook);
}

export function installHook(builder: CaseBuilder, owner: ClassDescription, hook: Hook): void {
  const site = lateSite(builder, owner, hook.name);
  const value = drawHookValue(site, hook);
  const install = (installed: Term) => store(builder, classAsObject(owner), hook.name, installed);
  const lines = value === undefined ? [defineHook(site, hook, "hook"), install("hook")] : [install(value)];
  if (builder.add(...lines)) owner.members.set(hook.name, {});
}

/** Turns a data descriptor into a non-data one, a plain value into a descriptor, and so on. */
function changeDescriptor(builder: CaseBuilder, type: ClassDescription, name: string): void {
  const { dice } = builder;
  const hook = dice.pick(DESCRIPTOR_HOOKS);
  const instance = () =>
    rawMember(builder, (owner, key) => key === name && owner.members.get(key)?.descriptor);
  dice.weighted<() => void>([
    [10, () => toggleHook(builder, type, hook)],
    [
      1,
      () =>
        builder.add(assign(dot(instance(), hook.name), looseHook(lateSite(builder, type, hook.name), hook))),
    ],
    [
      2 * (builder.descriptorClasses.length - 1),
      () => builder.add(assign(dot(instance(), "__class__"), dice.pick(builder.descriptorClasses).name)),
    ],
  ])();
}

function changeOwnDict(builder: CaseBuilder, receiver: NamedObject, name: string): void {
  const own = dictOf(builder, receiver.name);
  const whole = dot(receiver.name, "__dict__");
  const replacing = weightOf(builder, "dict-assignment", 8);
  const step = builder.dice.weighted([
    [6, () => fillDict(builder, receiver, name, instanceValue(builder))],
    [1, () => del(item(own, str(name)))],
    [1, () => send(own, "clear")],
    [1, () => send(own, "update", dict([str(name), builder.freshValue()]))],
    [replacing, () => assign(whole, dict([str(name), builder.freshValue()]))],
    [replacing / 2, () => assign(whole, dot(builder.anyInstance().name, "__dict__"))],
    [replacing / 2, () => del(whole)],
  ])();
  builder.add(step);
}

export function changeClass(builder: CaseBuilder, receiver: NamedObject): void {
  const choices = receiver.asClass ? builder.metaclasses : builder.classes;
  if (choices.length === 0) return;
  const isAlike = (other: ClassDescription) =>
    other.layout === receiver.type?.layout && other.hasDict === receiver.type.hasDict;
  const type = builder.dice.prefer(choices, (other) => other !== receiver.type && isAlike(other), 0.75);
  if (!builder.add(store(builder, receiver, "__class__", type.name)) || !isAlike(type)) return;
  receiver.type = type;
  if (receiver.asClass) receiver.asClass.metaclass = type;
}

export function changeBases(builder: CaseBuilder, layer: ClassDescription): void {
  const { dice } = builder;
  if (!builder.mayAssignBases()) return;
  const family = layer.role === "metaclass" ? builder.metaclasses : builder.classes;
  // Until 3.15, a class that derives straight from `object` can take no other base.
  const heir =
    layer.bases.length > 0
      ? layer
      : dice.prefer(family, (other) => other.bases.length > 0 && other.mro.includes(layer));
  if (!builder.mayReorder(heir)) return;
  const isPromising = (other: ClassDescription) => !other.mro.includes(heir) && other !== heir.bases[0];
  const first = dice.prefer(family, isPromising);
  const bases = dice.weighted<() => Base[]>([
    [6, () => [first]],
    [heir.bases.length > 1 ? 4 : 0, () => heir.bases.toReversed()],
    [3, () => [first, dice.prefer(family, (other) => other !== first && !other.mro.includes(heir))]],
    [0.7, () => [heir.builtin ?? { name: "object" }]],
  ])();
  const isAdded = assignBases(builder, heir, bases);
  if (isAdded && isPromising(first))
    heir.mro.push(...first.mro.filter((gained) => !heir.mro.includes(gained)));
}

interface Base {
  readonly name: string;
  readonly hasDict?: boolean;
}

function assignBases(
  builder: CaseBuilder,
  heir: ClassDescription,
  bases: readonly Base[],
  ...before: Line[]
): boolean {
  // A lone base with a dictionary is refused for its layout.
  builder.hasLentDict ||= !heir.hasDict && bases.length > 1 && bases.some(({ hasDict }) => hasDict);
  return builder.add(
    ...before,
    ...basesAssignment(
      builder,
      heir.name,
      bases.map(({ name }) => name),
    ),
  );
}

/** Where a refusal could leave CPython's caches stale, a write to each class then empties them. */
export function basesAssignment(builder: CaseBuilder, heir: string, bases: Term): Line[] {
  const assignment = assign(dot(heir, "__bases__"), bases);
  const mayGoStale = builder.isAbout("mro-override") && builder.has("class-mutation");
  if (!mayGoStale || !builder.avoids("stale-after-refused-bases")) return [assignment];
  const write = call(
    builder.has("setattr-hooks") ? "type.__setattr__" : "setattr",
    "kind",
    str("fresh"),
    true,
  );
  return [
    assignment,
    loop(
      "kind",
      builder.classes.map(({ name }) => name),
      write,
    ),
  ];
}

/** Slips a new class with these members in below the first base, which the layout nearly always permits. */
function interpose(
  builder: CaseBuilder,
  layer: ClassDescription,
  members: Pick<Plan, "attributes" | "hooks">,
): void {
  const heir = layer.bases.length > 0 ? layer : builder.classes.find(({ bases }) => bases.includes(layer));
  // The new class may be lost, and an override of `mro` could tell.
  if (!heir || builder.isAbout("mro-override")) return;
  const [first, ...others] = heir.bases as [ClassDescription, ...ClassDescription[]];
  const name = `Over${heir.name}`;
  const { definition, description } = drawClass(builder, {
    name,
    role: heir.role,
    bases: [first],
    ...members,
  });
  builder.reserve(name, first.name);
  if (assignBases(builder, heir, [description, ...others], definition)) heir.mro.splice(1, 0, description);
}
