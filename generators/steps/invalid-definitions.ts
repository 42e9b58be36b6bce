/** Definitions that CPython may refuse. */

import {
  type Argument,
  assign,
  call,
  defineClass,
  keyword,
  lambda,
  list,
  str,
  type Term,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import { classAsObject } from "../class-description.js";
import type { StepGenerator } from "../feature-module.js";
import { collidingName, look } from "../parts/attributes.js";
import { VALUE_TYPES } from "../parts/builtin-bases.js";
import { drawScratch, SCRATCH, showScratch } from "../parts/scratch-class.js";
import { defineTwins, perhapsEmptySlots, TWIN } from "../parts/twins.js";
import { show } from "../show.js";

function combineTwins(builder: CaseBuilder): void {
  if (!defineTwins(builder)) return;
  const own = perhapsEmptySlots(builder, 0.5);
  const abilities = builder.usable(
    ["__dict__", "__weakref__"].map((name) => call("hasattr", call(SCRATCH), str(name))),
  );
  if (
    !builder.add(defineClass(SCRATCH, builder.dice.sample([TWIN, SCRATCH], 2), ...own), showScratch(builder))
  )
    return;
  if (abilities.length > 0) builder.add(list(...abilities));
}

function tryDefinition(builder: CaseBuilder): void {
  const { dice } = builder;
  const { definition, description } = drawScratch(builder, builder.anyClass());
  if (!builder.add(definition, showScratch(builder))) return;
  const instance = dice.chance(0.4) ? builder.instances.at(-1) : undefined;
  if (instance && builder.add(assign(instance.name, call(SCRATCH, ...(description.builtin?.contents ?? [])))))
    instance.type = description;
  const receiver = instance ?? classAsObject(description);
  builder.add(look(builder, receiver, collidingName(builder, receiver)));
}

const FINAL_TYPES: readonly Term[] = ["bool", call("type", null), call("type", "show"), "range", "slice"];

function oddHeader(builder: CaseBuilder): Argument[] {
  const { dice } = builder;
  const own = builder.anyClass().name;
  return dice.oneOf<Argument[]>(
    () => [own, own],
    () => ["object", own],
    () => [own, "object"],
    () => [dice.pick(FINAL_TYPES)],
    () => [own, dice.pick(VALUE_TYPES).name],
    () => dice.sample(VALUE_TYPES, 2).map(({ name }) => name),
    () => [own, dice.pick(["type", "Exception", "property"])],
    () => [own, dice.pick([1, null, builder.anyInstance().name])],
    () => [own, keyword("metaclass", dice.pick<Term>(["type", "object", 1, null, builder.anyClass().name]))],
    () => [
      own,
      keyword("metaclass", lambda("*args, **kwargs", list(str("made"), show("args")))),
      ...dice.some([keyword("flag", 1)], 0.3),
    ],
  );
}

function tryOddHeader(builder: CaseBuilder): void {
  builder.reserve(SCRATCH);
  builder.add(defineClass(SCRATCH, oddHeader(builder)), showScratch(builder));
}

export const INVALID_DEFINITION_STEPS: readonly StepGenerator[] = [
  { name: "try-definition", weight: 0.6, generate: tryDefinition },
  { name: "try-odd-header", weight: 0.5, generate: tryOddHeader },
  { name: "combine-layouts", weight: 0, generate: combineTwins },
];
