/** `__slots__` declarations, legal and not. */

import { call, dict, list, str, type Term } from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { ClassDescription } from "../class-description.js";
import { mayBeUnreadable } from "../hooks.js";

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

/** The value of a class's `__slots__`, if it has one. Either way, this settles the description's layout. */
export function drawSlots(builder: CaseBuilder, owner: ClassDescription, mayFail: boolean): Term | undefined {
  const { dice } = builder;
  if (!dice.chance(chanceOfSlots(builder, owner)) || !builder.mayDeclareSlots()) {
    // A dictionary takes room in an int or a tuple.
    if (owner.builtin?.isVariableSize && !owner.hasDict) owner.layout += `${owner.name}/`;
    owner.hasDict = true;
    owner.hasWeakref ||= !owner.builtin?.isVariableSize;
    return undefined;
  }
  if (mayFail && dice.chance(0.15)) return dice.pick(ILLEGAL_SLOTS);
  const isRefused = owner.builtin?.isVariableSize === true && !mayFail;
  const names = isRefused ? [] : drawSlotNames(builder, owner);
  for (const name of names) owner.members.set(name, { isSlot: true });
  if (names.length > 0) owner.layout += `${owner.name}/`;
  if (!isRefused && (mayFail || !owner.hasDict) && builder.has("instance-dict") && dice.chance(0.25)) {
    names.push("__dict__");
    owner.hasDict = true;
  }
  if (!isRefused && (mayFail || !owner.hasWeakref) && builder.has("weak-references") && dice.chance(0.2)) {
    names.push("__weakref__");
    owner.hasWeakref = true;
  }
  return spellSlots(builder, dice.sample(names, names.length));
}

function chanceOfSlots(builder: CaseBuilder, { role, builtin }: ClassDescription): number {
  if (!builder.isAbout("slots") || builtin?.name === "property") return 0;
  return role === "plain" ? 0.7 : 0.1;
}

function drawSlotNames(builder: CaseBuilder, owner: ClassDescription): string[] {
  const { dice } = builder;
  if (dice.chance(0.2)) return [];
  const names = dice.some(builder.names, 0.5);
  if (dice.chance(0.06)) names.push(...names.slice(0, 1));

  const special = builder.protocols
    .flatMap(({ hooks }) => hooks)
    .filter((hook) => hook.good && !hook.isVital && mayBeUnreadable(builder, hook.name));
  const mayHoldHook = owner.role === "plain" && special.length > 0 && builder.has("hook-descriptors");
  if (mayHoldHook && dice.chance(0.12)) names.push(dice.pick(special).name);
  return names;
}

export function spellSlots(builder: CaseBuilder, names: readonly string[]): Term {
  const { dice } = builder;
  const items = names.map(str);
  const [only] = items;
  if (only && items.length === 1 && dice.chance(0.3)) return only;
  return dice.weighted<() => Term>([
    [12, () => items],
    [2, () => list(...items)],
    [1, () => dict(...items.map((name) => [name, null] as const))],
    [builder.has("iteration") ? 1 : 0, () => call("iter", list(...items))],
  ])();
}
