/** Meetings that chance alone arranges too seldom: a descriptor against a stored value, and slots side by side. */

import { call, dot, each, item, lambda, list, send, str } from "../../program/build.js";
import type { Move, Scene } from "../scene.js";
import { show } from "../show.js";
import { classAsThing, type Sketch } from "../sketch.js";
import { contested, fillDict, instanceValue, read, remove, store } from "./attributes.js";
import { toggleHook } from "./changes.js";
import { DESCRIPTOR_HOOKS } from "./descriptors.js";
import { warmed } from "./history.js";

/** The class of the descriptor that `type` has under the name. If there is none, one is put there. */
function descriptorOver(scene: Scene, type: Sketch, name: string): Sketch | undefined {
  const present = type.mro.find(({ members }) => members.has(name))?.members.get(name)?.descriptor;
  if (present) return present;
  const descriptor = scene.dice.pick(scene.descriptorClasses);
  const made = call(descriptor.name, ...(descriptor.builtin?.contents ?? []));
  if (!scene.add(store(scene, classAsThing(type), name, made))) return undefined;
  type.members.set(name, { descriptor });
  return descriptor;
}

/** Who wins depends on the hooks of the descriptor's class, and those keep changing. */
function contestDescriptor(scene: Scene): void {
  const { dice } = scene;
  const { thing, name } = contested(scene);
  const descriptor =
    thing.type && scene.descriptorClasses.length > 0 && descriptorOver(scene, thing.type, name);
  if (!descriptor) return;
  if (!thing.asClass && thing.type?.hasDict) scene.add(fillDict(scene, thing, name, instanceValue(scene)));
  const once = show(read(scene, thing, name));
  const seen = (dice.chance(scene.isAbout("warm-up") ? 0.8 : 0.2) && warmed(scene, [once])) || once;
  scene.add(seen);
  for (const hook of dice.sample(DESCRIPTOR_HOOKS, dice.between(1, 2))) {
    toggleHook(scene, descriptor, hook);
    const change = dice.pick([store(scene, thing, name, scene.freshValue()), remove(scene, thing, name)]);
    scene.add(...dice.some([change], 0.45), seen);
  }
}

/** Gives every name a value of its own and reads them all back, the slots that subclasses hide included. */
function fillEveryName(scene: Scene): void {
  const { dice, names } = scene;
  const thing = dice.prefer(scene.instances, ({ type }) => type?.layout);
  const slots = (thing.type?.mro ?? []).flatMap((owner) =>
    names
      .filter((name) => owner.members.get(name)?.isSlot)
      .map((name) => item(dot(owner.name, "__dict__"), str(name))),
  );
  if (slots.length > 1 && scene.has("builtin-special-methods") && dice.chance(0.6)) {
    const writes = slots.slice(0, 3).map((slot) => send(slot, "__set__", thing.name, scene.freshValue()));
    if (scene.add(...writes, show(slots.slice(0, 3).map((slot) => send(slot, "__get__", thing.name)))))
      return;
  }
  const readBack = each(show(call("getattr", thing.name, "name", null)), "name", names.map(str));
  scene.add(...names.map((name) => store(scene, thing, name, scene.freshValue())), readBack);
}

/** Interpreters specialise a read by the kind of object, and each kind must still ask the type first. */
function contestHotProperty(scene: Scene): void {
  const { thing, name } = contested(scene);
  if (!thing.type) return;
  const getter = lambda("self", list(str("property"), show("self")));
  const rival = thing.asClass
    ? store(scene, thing, name, scene.freshValue())
    : fillDict(scene, thing, name, scene.freshValue());
  if (!scene.add(rival, store(scene, classAsThing(thing.type), name, call("property", getter)))) return;
  thing.type.members.set(name, { isProperty: true });
  const again = warmed(scene, [show(read(scene, thing, name))]);
  if (again) scene.add(again);
}

export const CONTEST_MOVES: readonly Move[] = [
  { theme: "warm-up", weight: 3, play: contestHotProperty },
  { theme: "module-subclasses", weight: 6, play: contestHotProperty },
  { theme: "descriptors", weight: 5, play: contestDescriptor },
  { theme: "warm-up", weight: 3, play: contestDescriptor },
  { theme: "slots", weight: 4, play: fillEveryName },
  { theme: "setattr-hooks", weight: 3, play: fillEveryName },
];
