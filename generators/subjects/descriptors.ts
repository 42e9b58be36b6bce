/** Descriptor classes with any subset of the hooks, and calls of those hooks by hand. */

import {
  assign,
  call,
  choose,
  compare,
  dot,
  item,
  lambda,
  list,
  returns,
  send,
  str,
  type Term,
} from "../../program/build.js";
import { type Hook, handOver, LABEL, labelOf, type Site } from "../hooks.js";
import type { Move, Scene } from "../scene.js";
import { DESCRIPTOR_NAME, show } from "../show.js";
import type { Builtin, Sketch } from "../sketch.js";
import { define, drawHooks } from "./definitions.js";

const canHandOver = ({ owner, name }: Site) =>
  owner.role === "descriptor" &&
  (owner.builtin?.name === "property" || (owner.builtin && name === "__get__"));

const GET: Hook = {
  name: "__get__",
  signature: "self, obj, owner=None",
  good: [LABEL],
  body: (site) => {
    if (canHandOver(site)) return [returns(handOver(site, "self", "obj", "owner"))];
    const isShy = site.scene.dice.chance(0.2);
    return [returns(isShy ? choose(compare("obj", "is", null), "self", labelOf(site)) : labelOf(site))];
  },
};

const SET: Hook = {
  name: "__set__",
  signature: "self, obj, value",
  good: [null],
  body: (site) => (canHandOver(site) ? [handOver(site, "self", "obj", "value")] : []),
};

const DELETE: Hook = { name: "__delete__", signature: "self, obj", good: [null] };

export const SET_NAME: Hook = {
  name: "__set_name__",
  signature: "self, owner, name",
  good: [null],
  isVital: true,
  // The owner may change under the loop that calls these hooks.
  body: ({ scene, mayFail }) =>
    scene.dice.some(
      [call("setattr", "owner", str("y"), "name"), call("delattr", "owner", "name")],
      mayFail && scene.has("class-mutation") ? 0.3 : 0,
    ),
};

export const DESCRIPTOR_HOOKS = [GET, SET, DELETE];

const SUBSETS: readonly (readonly [number, readonly Hook[]])[] = [
  [5, [GET]],
  [5, [GET, SET]],
  [2, [GET, SET, DELETE]],
  [3, [GET, DELETE]],
  [2, [SET]],
  [1.5, [DELETE]],
  [1, [SET, DELETE]],
  [1, []],
];

const WRAPPERS: readonly Builtin[] = [
  { name: "property", contents: [lambda("self", str("d"))] },
  { name: "property", contents: [] },
  { name: "classmethod", contents: ["show"], hasDict: true },
  { name: "staticmethod", contents: ["show"], hasDict: true },
];

export function defineDescriptors(scene: Scene): void {
  const { dice, descriptorClasses } = scene;
  const isSubclass = scene.isAbout("descriptor-subclasses");
  if (!isSubclass && !scene.isAbout("descriptors") && !scene.isAbout("set-name")) return;
  for (const name of dice.chance(0.4) ? ["P", "Q"] : ["P"]) {
    const bases = dice.chance(0.5) ? [...descriptorClasses] : [];
    const builtin = isSubclass && bases.length === 0 ? dice.pick(WRAPPERS) : undefined;
    const hooks = [
      ...(builtin || bases.length > 0 ? dice.some(DESCRIPTOR_HOOKS, 0.3) : dice.weighted(SUBSETS)),
      ...dice.some([SET_NAME], scene.isAbout("set-name") ? 0.8 : 0.08),
      ...drawHooks(scene, "descriptor", 0.15),
    ];
    const made = define(scene, { name, role: "descriptor", bases, builtin, attributes: [], hooks });
    if (made) descriptorClasses.push(made);
  }
  const type = descriptorClasses.at(-1);
  if (
    type &&
    dice.chance(0.4) &&
    scene.add(assign(DESCRIPTOR_NAME, call(type.name, ...(type.builtin?.contents ?? []))))
  ) {
    scene.descriptors.push({ name: DESCRIPTOR_NAME, type });
  }
}

/** `A.__dict__["x"]` for some class and name that has a member, so that no `__get__` has run on it. */
export function rawMember(scene: Scene, wanted: (owner: Sketch, name: string) => unknown = () => true): Term {
  const { dice } = scene;
  const places = [...scene.classes, ...scene.metaclasses].flatMap((owner) =>
    scene.names.map((name) => ({ owner, name })),
  );
  const { owner, name } = dice.prefer(
    places,
    ({ owner, name }) => owner.members.has(name) && wanted(owner, name),
    1,
  );
  return item(dot(owner.name, "__dict__"), str(name));
}

/** Calls a descriptor's hook by hand, with fitting arguments or not. */
export function callByHand(scene: Scene, descriptor: Term): Term {
  const { dice } = scene;
  const { name, type } = scene.anyThing();
  const owner = type?.name ?? "type";
  return dice.weighted<() => Term>([
    [3, () => send(descriptor, "__get__", name, owner)],
    [2, () => send(descriptor, "__get__", name)],
    [2, () => send(descriptor, "__get__", null, owner)],
    [
      1,
      () =>
        send(
          descriptor,
          "__get__",
          ...dice.pick<Term[]>([[null], [null, null], [], [1], [null, 1], [name, 1]]),
        ),
    ],
    [2, () => send(descriptor, "__set__", dice.pick([name, name, 1]), scene.freshValue())],
    [1, () => send(descriptor, "__delete__", dice.pick([name, name, 1]))],
    [
      1,
      () =>
        list(...["__get__", "__set__", "__delete__"].map((hook) => call("hasattr", descriptor, str(hook)))),
    ],
  ])();
}

function byHand(scene: Scene): void {
  const isOwn = (owner: Sketch, name: string) => {
    const descriptor = owner.members.get(name)?.descriptor;
    return descriptor !== undefined && !descriptor.builtin;
  };
  const takesAny = scene.has("builtin-special-methods");
  if (takesAny || scene.classes.some((owner) => scene.names.some((name) => isOwn(owner, name))))
    scene.add(show(callByHand(scene, takesAny ? rawMember(scene) : rawMember(scene, isOwn))));
}

export const DESCRIPTOR_MOVES: readonly Move[] = [
  { weight: 0.7, play: byHand },
  { theme: "classmethods", weight: 1, play: byHand },
  { theme: "slots", weight: 0.7, play: byHand },
];
