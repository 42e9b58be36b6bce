/** Calling a class: the metaclass's `__call__`, then `__new__`, then `__init__`. */

import { type Argument, call, keyword, returns, send, str, type Term, when } from "../../program/build.js";
import { type Hook, handOver, LABEL, type Protocol, type Site } from "../hooks.js";
import type { Scene } from "../scene.js";
import { show } from "../show.js";
import type { Thing } from "../sketch.js";

const ANY_ARGUMENTS = ["*args", "**kwargs"];

/** Whether excess arguments reach `object` decides which of its two complaints is heard. */
const passesArguments = ({ scene, mayFail }: Site) => (mayFail || !scene.root) && scene.dice.chance(0.4);

const NEW: Hook = {
  name: "__new__",
  signature: "cls, *args, **kwargs",
  isVital: true,
  bad: [null, str("other"), "a", "b"],
  body: (site) => {
    if (site.mayFail && site.scene.dice.chance(0.3))
      return [returns(call("object.__new__", site.scene.anyClass().name))];
    // The case's own instances are made without arguments, so with them anything may happen.
    const isFickle = !site.scene.root && site.scene.dice.chance(0.5);
    const swerve = isFickle ? [when("args", returns(site.scene.dice.pick(["a", "b", "b", null])))] : [];
    return [
      ...swerve,
      returns(handOver(site, "cls", ...(site.owner.builtin || passesArguments(site) ? ANY_ARGUMENTS : []))),
    ];
  },
};

const INIT: Hook = {
  name: "__init__",
  signature: "self, *args, **kwargs",
  isVital: true,
  good: [null],
  bad: [1, false],
  body: (site) => (passesArguments(site) ? [handOver(site, "self", ...ANY_ARGUMENTS)] : []),
};

const ARGUMENTS: readonly (readonly Argument[])[] = [[], [], [1], [1], [keyword("k", 1)], [1, 2]];

function construct(scene: Scene, thing: Thing): Term {
  const { dice } = scene;
  const type = (thing.asClass ?? thing.type ?? scene.anyClass()).name;
  const given = dice.pick(ARGUMENTS);
  return dice.weighted<() => Term>([
    [12, () => call(type, ...given)],
    [2, () => send(type, "__new__", dice.chance(0.7) ? type : scene.anyClass().name, ...given)],
    [1, () => call("object.__new__", type, ...given)],
    [1, () => call("object.__init__", thing.name, ...given)],
    [1, () => send(thing.name, "__init__", ...given)],
    [1, () => call("type.__call__", type, ...given)],
    [0.5, () => send(type, "__new__", ...dice.pick<Term[]>([[], [1], ["int"], ["type"]]))],
  ])();
}

const use = (scene: Scene, thing: Thing) => show(construct(scene, thing));

export const CONSTRUCTION: Protocol = { hooks: [NEW, INIT], host: "plain", use };

export const METACLASS_CALL: Protocol = {
  hooks: [
    {
      name: "__call__",
      signature: "cls, *args, **kwargs",
      isVital: true,
      good: [LABEL],
      bad: [null],
      body: (site) => [returns(handOver(site, "cls", ...ANY_ARGUMENTS))],
    },
  ],
  host: "metaclass",
  use,
};
