/** `__getattribute__`, `__getattr__`, `__setattr__` and `__delattr__`. */

import {
  call,
  compare,
  decorated,
  def,
  defineClass,
  dot,
  raise,
  returns,
  str,
  when,
} from "../../program/build.js";
import { failure, type Hook, handOver, LABEL, labelOf, type Protocol } from "../hooks.js";
import type { Move, Scene } from "../scene.js";
import type { Thing } from "../sketch.js";
import { contestedName, instanceValue, look, remove, store } from "./attributes.js";

export const GETATTR: Hook = {
  name: "__getattr__",
  signature: "self, name",
  good: [LABEL],
  body: (site) => [
    site.scene.dice.chance(0.8) ? returns(labelOf(site)) : raise(call("AttributeError", "name")),
  ],
};

export const GETATTRIBUTE: Hook = {
  name: "__getattribute__",
  signature: "self, name",
  good: [LABEL],
  body: (site) => {
    const { scene } = site;
    const handedOver = returns(handOver(site, "self", "name"));
    if (scene.dice.chance(0.7)) return [handedOver];
    const intercepted = scene.dice.chance(0.5) ? failure(site) : returns(labelOf(site));
    return [when(compare("name", "==", str(scene.anyName())), intercepted), handedOver];
  },
};

export const SETATTR: Hook = {
  name: "__setattr__",
  signature: "self, name, value",
  good: [null],
  body: (site) => [handOver(site, "self", "name", "value")],
};

export const DELATTR: Hook = {
  name: "__delattr__",
  signature: "self, name",
  good: [null],
  body: (site) => [handOver(site, "self", "name")],
};

function readPresentOrMissing(scene: Scene, thing: Thing) {
  return look(scene, thing, scene.dice.chance(0.3) ? "missing" : contestedName(scene, thing));
}

export const FALLBACK_READS: Protocol = { hooks: [GETATTR], use: readPresentOrMissing };

export const INTERCEPTED_READS: Protocol = { hooks: [GETATTRIBUTE, GETATTR], use: readPresentOrMissing };

export const INTERCEPTED_WRITES: Protocol = {
  hooks: [SETATTR, DELATTR],
  use: (scene, thing) => {
    const name = contestedName(scene, thing);
    const change = scene.dice.chance(0.6)
      ? store(scene, thing, name, instanceValue(scene))
      : remove(scene, thing, name);
    return [change, look(scene, thing, name)];
  },
};

/** Only an `AttributeError` means that a name is absent, whichever way it is read and whatever raised. */
function readThroughAnError(scene: Scene): void {
  const { dice } = scene;
  const fails = raise(dice.pick(["ValueError", "KeyError", "TypeError", "AttributeError"]));
  const member = dice.pick([
    decorated("property", def("x", "self", fails)),
    def("__getattr__", "self, name", fails),
  ]);
  const subject = call("Failing");
  scene.add(
    defineClass("Failing", [], member),
    call("hasattr", subject, str("x")),
    dice.pick([call("getattr", subject, str("x"), 0), dot(subject, "x")]),
  );
}

export const ATTRIBUTE_HOOK_MOVES: readonly Move[] = [{ weight: 0.5, play: readThroughAnError }];
