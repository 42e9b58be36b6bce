/** For step generators that hand classes to a library: which of the case's classes to build on, and how. */

import { call, type Line, list, str, type Term } from "../../program/build.js";
import { instance, match, matchCase } from "../../program/build-patterns.js";
import type { Expression } from "../../program/syntax.js";
import type { CaseBuilder } from "../case-builder.js";
import { type ClassDescription, describeClass, type Heritage, inherits } from "../class-description.js";
import { defineHook, type Hook } from "../hooks.js";
import { show } from "../show.js";
import { defineAndUse, say } from "./own-classes.js";

/**
 * Which attributes a library reads on its way is its own affair, so no hook may report them all. And libraries keep
 * classes in caches, where a metaclass's `__hash__` would bring its hooks into later cases.
 */
export function suitsLibraries(builder: CaseBuilder, kind: ClassDescription | undefined): boolean {
  const isWatched = (one: ClassDescription | undefined) => inherits(one, "__getattribute__");
  const { metaclasses } = builder;
  if (metaclasses.length > 0 && builder.isAbout("hashing")) return false;
  return !isWatched(kind) && !isWatched(kind?.metaclass) && !inherits(kind?.metaclass, "__getattr__");
}

/** One of the case's classes to derive from, if the dice say so. It seldom has what would make that fail. */
export function drawBase(
  builder: CaseBuilder,
  chance: number,
  isPromising: (base: ClassDescription) => unknown = ({ builtin }) => !builtin,
): ClassDescription | undefined {
  const { dice } = builder;
  const isBold = dice.chance(0.12);
  const bases = builder.classes.filter((it) => suitsLibraries(builder, it) && (isBold || isPromising(it)));
  return bases.length > 0 && dice.chance(chance) ? dice.pick(bases) : undefined;
}

/** Such a class can be mixed with one that has a metaclass and a layout of its own. */
export const isMixin = ({ builtin, metaclass, layout }: ClassDescription): boolean =>
  !builtin && !metaclass && layout === "";

export const namesOf = (...kinds: ({ readonly name: string } | undefined)[]): string[] =>
  kinds.flatMap((kind) => kind?.name ?? []);

/** The hooks as members of the class of this name. */
export function hooksOf(
  builder: CaseBuilder,
  name: string,
  heritage: Heritage,
  hooks: readonly Hook[],
): Line[] {
  const owner = describeClass(name, "plain", heritage);
  return hooks.map((hook) =>
    defineHook({ builder, owner, name: hook.name, isInBody: true, mayFail: false }, hook),
  );
}

/** An instance of one of the case's descriptor classes, or else a property. */
export function anyDescriptor({ dice, descriptorClasses }: CaseBuilder): Term {
  const kind = descriptorClasses.length > 0 && dice.chance(0.85) ? dice.pick(descriptorClasses) : undefined;
  return kind ? call(kind.name, ...(kind.builtin?.contents ?? [])) : call("property", "type");
}

/** `getattr(owner, name, None)` for each name. */
export const fieldsOf = (owner: Term, names: readonly string[]): Expression[] =>
  names.map((name) => call("getattr", owner, str(name), null));

/** Shows those of the values that need no feature which is off. */
export const showUsable = (builder: CaseBuilder, ...values: Term[]): Expression =>
  show(list(...builder.usable(values)));

/** A class pattern with two positions, for classes whose library gives them `__match_args__`. */
export const matchPositions = (subject: Term, kind: string): Line =>
  match(subject, matchCase(instance(kind, ["first", "second"]), say("matched", "first", "second")));

/** As `defineAndUse`, where CPython may refuse the definitions of these names. Some of the uses are drawn. */
export function defineAndSample(
  builder: CaseBuilder,
  names: readonly string[],
  definitions: readonly Line[],
  uses: readonly (Line | Line[])[],
  count: number,
): void {
  if (!builder.allows(definitions)) return;
  for (const name of names) builder.reserve(name);
  defineAndUse(builder, definitions, builder.dice.sample(uses, count));
}
