/** `__slots__` declarations, legal and not. */

import { call, dict, list, str, type Term } from "../../program/build.js";
import { mayBeUnreadable } from "../hooks.js";
import type { Scene } from "../scene.js";
import type { Sketch } from "../sketch.js";

const ILLEGAL_SLOTS: readonly Term[] = [
  1,
  null,
  [1],
  [str("not a name")],
  [str("")],
  [str("1x")],
  [str("__dict__"), str("__dict__")],
  [str("__weakref__"), str("__weakref__")],
  [str("__module__")],
  [str("__qualname__")],
  [str("__doc__")],
  [str("__slots__")],
];

/** The value of a class's `__slots__`, if it has one. Either way, this settles the sketch's layout. */
export function drawSlots(scene: Scene, owner: Sketch, mayFail: boolean): Term | undefined {
  const { dice } = scene;
  if (!dice.chance(chanceOfSlots(scene, owner)) || !scene.mayDeclareSlots()) {
    // A dictionary takes room in an int or a tuple.
    if (owner.builtin?.isVariableSize && !owner.hasDict) owner.layout += `${owner.name}/`;
    owner.hasDict = true;
    owner.hasWeakref ||= !owner.builtin?.isVariableSize;
    return undefined;
  }
  if (mayFail && dice.chance(0.15)) return dice.pick(ILLEGAL_SLOTS);
  const isRefused = owner.builtin?.isVariableSize === true && !mayFail;
  const names = isRefused ? [] : drawSlotNames(scene, owner);
  for (const name of names) owner.members.set(name, { isSlot: true });
  if (names.length > 0) owner.layout += `${owner.name}/`;
  if (!isRefused && (mayFail || !owner.hasDict) && scene.has("instance-dict") && dice.chance(0.25)) {
    names.push("__dict__");
    owner.hasDict = true;
  }
  if (!isRefused && (mayFail || !owner.hasWeakref) && scene.has("weak-references") && dice.chance(0.2)) {
    names.push("__weakref__");
    owner.hasWeakref = true;
  }
  return spellSlots(scene, dice.sample(names, names.length));
}

function chanceOfSlots(scene: Scene, { role, builtin }: Sketch): number {
  if (!scene.isAbout("slots") || builtin?.name === "property") return 0;
  return role === "plain" ? 0.7 : 0.1;
}

function drawSlotNames(scene: Scene, owner: Sketch): string[] {
  const { dice } = scene;
  if (dice.chance(0.2)) return [];
  const names = dice.some(scene.names, 0.5);
  if (dice.chance(0.06)) names.push(...names.slice(0, 1));

  const special = scene.protocols
    .flatMap(({ hooks }) => hooks)
    .filter((hook) => hook.good && !hook.isVital && mayBeUnreadable(scene, hook.name));
  const mayHoldHook = owner.role === "plain" && special.length > 0 && scene.has("hook-descriptors");
  if (mayHoldHook && dice.chance(0.12)) names.push(dice.pick(special).name);
  return names;
}

export function spellSlots(scene: Scene, names: readonly string[]): Term {
  const { dice } = scene;
  const items = names.map(str);
  const [only] = items;
  if (only && items.length === 1 && dice.chance(0.3)) return only;
  return dice.weighted<() => Term>([
    [12, () => items],
    [2, () => list(...items)],
    [1, () => dict(...items.map((name) => [name, null] as const))],
    [scene.has("iteration") ? 1 : 0, () => call("iter", list(...items))],
  ])();
}
