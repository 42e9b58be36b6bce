/** The hooks of descriptors, and calls of them by hand. */

import {
  call,
  choose,
  compare,
  dot,
  item,
  list,
  returns,
  send,
  str,
  type Term,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { ClassDescription } from "../class-description.js";
import { type Hook, handOver, LABEL, labelOf, type Site } from "../hooks.js";

const canHandOver = ({ owner, name }: Site) =>
  owner.role === "descriptor" &&
  (owner.builtin?.name === "property" || (owner.builtin && name === "__get__"));

export const GET: Hook = {
  name: "__get__",
  signature: "self, obj, owner=None",
  good: [LABEL],
  body: (site) => {
    if (canHandOver(site)) return [returns(handOver(site, "self", "obj", "owner"))];
    const isShy = site.builder.dice.chance(0.2);
    return [returns(isShy ? choose(compare("obj", "is", null), "self", labelOf(site)) : labelOf(site))];
  },
};

export const SET: Hook = {
  name: "__set__",
  signature: "self, obj, value",
  good: [null],
  body: (site) => (canHandOver(site) ? [handOver(site, "self", "obj", "value")] : []),
};

export const DELETE: Hook = { name: "__delete__", signature: "self, obj", good: [null] };

export const SET_NAME: Hook = {
  name: "__set_name__",
  signature: "self, owner, name",
  good: [null],
  isVital: true,
  // The owner may change under the loop that calls these hooks.
  body: ({ builder, mayFail }) =>
    builder.dice.some(
      [call("setattr", "owner", str("y"), "name"), call("delattr", "owner", "name")],
      mayFail && builder.has("class-mutation") ? 0.3 : 0,
    ),
};

export const DESCRIPTOR_HOOKS = [GET, SET, DELETE];

/** `A.__dict__["x"]` for some class and name that has a member, so that no `__get__` has run on it. */
export function rawMember(
  builder: CaseBuilder,
  wanted: (owner: ClassDescription, name: string) => unknown = () => true,
): Term {
  const { dice } = builder;
  const places = [...builder.classes, ...builder.metaclasses].flatMap((owner) =>
    builder.names.map((name) => ({ owner, name })),
  );
  const { owner, name } = dice.prefer(
    places,
    ({ owner, name }) => owner.members.has(name) && wanted(owner, name),
    1,
  );
  return item(dot(owner.name, "__dict__"), str(name));
}

/** Calls a descriptor's hook by hand, with fitting arguments or not. */
export function callByHand(builder: CaseBuilder, descriptor: Term): Term {
  const { dice } = builder;
  const { name, type } = builder.anyObject();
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
    [2, () => send(descriptor, "__set__", dice.pick([name, name, 1]), builder.freshValue())],
    [1, () => send(descriptor, "__delete__", dice.pick([name, name, 1]))],
    [
      1,
      () =>
        list(...["__get__", "__set__", "__delete__"].map((hook) => call("hasattr", descriptor, str(hook)))),
    ],
  ])();
}
