/** What `type` tells of a class's ancestors. */

import { assign, call, dot, type Line, send } from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { StepGenerator } from "../feature-module.js";
import { memberships } from "../parts/ancestry.js";
import { show } from "../show.js";

const READ_ONLY = ["__mro__", "__base__", "__dict__", "__basicsize__"];

function readAncestry(builder: CaseBuilder): void {
  const { dice } = builder;
  const owner = dice.pick([...builder.classes, ...builder.metaclasses]).name;
  const step = dice.weighted<Line>([
    [
      4,
      show(
        builder.usable([`${owner}.__mro__`, `${owner}.__bases__`, `${owner}.__base__`, call("type", owner)]),
      ),
    ],
    [2, show(send(owner, "mro"))],
    [2, memberships(builder, "issubclass", owner)],
    [1, show(builder.usable(["object.__bases__", "object.__base__", "type.__mro__", call("type", "type")]))],
    [1, assign(dot(owner, dice.pick(READ_ONLY)), [])],
    [0.5, show(dot("a", dice.pick(["__mro__", "__bases__", "__name__"])))],
  ]);
  builder.add(step);
}

export const ANCESTRY_STEPS: readonly StepGenerator[] = [
  { name: "read-ancestry", weight: 0, generate: readAncestry },
];
