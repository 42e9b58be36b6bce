/** Calling a class: the metaclass's `__call__`, then `__new__`, then `__init__`. */

import { type Argument, call, keyword, returns, send, type Term } from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { NamedObject } from "../class-description.js";
import { handOver, LABEL, type Protocol } from "../hooks.js";
import { show } from "../show.js";

export const ANY_ARGUMENTS = ["*args", "**kwargs"];

const ARGUMENTS: readonly (readonly Argument[])[] = [[], [], [1], [1], [keyword("k", 1)], [1, 2]];

function construct(builder: CaseBuilder, receiver: NamedObject): Term {
  const { dice } = builder;
  const type = (receiver.asClass ?? receiver.type ?? builder.anyClass()).name;
  const given = dice.pick(ARGUMENTS);
  return dice.weighted<() => Term>([
    [12, () => call(type, ...given)],
    [2, () => send(type, "__new__", dice.chance(0.7) ? type : builder.anyClass().name, ...given)],
    [1, () => call("object.__new__", type, ...given)],
    [1, () => call("object.__init__", receiver.name, ...given)],
    [1, () => send(receiver.name, "__init__", ...given)],
    [1, () => call("type.__call__", type, ...given)],
    [0.5, () => send(type, "__new__", ...dice.pick<Term[]>([[], [1], ["int"], ["type"]]))],
  ])();
}

export const showConstruction = (builder: CaseBuilder, receiver: NamedObject) =>
  show(construct(builder, receiver));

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
  use: showConstruction,
};
