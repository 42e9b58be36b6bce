/** Definitions that CPython may refuse bind a scratch name, so a refusal costs no later step its meaning. */

import { call, type Line } from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { ClassDescription, NamedObject } from "../class-description.js";
import { show } from "../show.js";
import { drawClass, drawHooks } from "./definitions.js";

export const classOf = (builder: CaseBuilder, { asClass, type }: NamedObject) =>
  asClass ?? type ?? builder.anyClass();

export function subclassIt(builder: CaseBuilder, receiver: NamedObject): Line[] {
  return [drawScratch(builder, classOf(builder, receiver)).definition, showScratch(builder)];
}

export const SCRATCH = "Z";

/**
 * A class that `mro()` leaves out of its own order finds the docstring of `object`, which is CPython's prose and no
 * part of the object model.
 */
export function metadataKeys(builder: CaseBuilder): string[] {
  return builder.usable([
    "__name__",
    ...(builder.has("class-qualnames") ? ["__qualname__"] : []),
    "__module__",
    ...(builder.isAbout("mro-override") ? [] : ["__doc__"]),
  ]);
}

/** What became of the scratch class. */
export function showScratch(builder: CaseBuilder): Line {
  const ancestry = builder.usable([`${SCRATCH}.__mro__`, `${SCRATCH}.__base__`]);
  return show([
    call("type", SCRATCH),
    ...(ancestry.length > 0 ? ancestry : builder.usable([SCRATCH, `${SCRATCH}.__bases__`])),
  ]);
}

/** A small class below `parent` and perhaps others, with no regard for whether they combine. */
export function drawScratch(
  builder: CaseBuilder,
  parent: ClassDescription,
): { definition: Line; description: ClassDescription } {
  const { dice, metaclasses } = builder;
  const isMultiple =
    builder.has("multiple-inheritance") && dice.chance(builder.isAbout("multiple-inheritance") ? 0.6 : 0.25);
  const mayCollide = builder.isAbout("hashing") && metaclasses.length > 0;
  const most = mayCollide && builder.avoids("an-address-among-colliding-keys") ? 1 : 2;
  const candidates = builder.classes.filter((other) => other !== parent);
  const others = isMultiple ? dice.sample(candidates, dice.between(1, most)) : [];
  builder.reserve(SCRATCH);
  if (others.length > 0) builder.joinedByLostClass.push(parent, ...others);
  return drawClass(builder, {
    name: SCRATCH,
    role: "plain",
    bases: dice.chance(0.1) ? [] : dice.sample([parent, ...others], 3),
    builtin: dice.chance(0.3) ? builder.root : undefined,
    metaclass: metaclasses.length > 0 && dice.chance(0.45) ? dice.pick(metaclasses) : undefined,
    attributes: dice.some(builder.names, 0.35),
    hooks: drawHooks(builder, "plain", 0.3),
    mayFail: true,
  });
}
