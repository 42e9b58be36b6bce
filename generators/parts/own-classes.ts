/** For step generators that bring classes of their own, and then use them in several ways. */

import {
  type Argument,
  attempt,
  call,
  defineClass,
  type Line,
  send,
  str,
  type Term,
} from "../../program/build.js";
import type { Expression, Statement } from "../../program/syntax.js";
import { isStatement } from "../../program/walk.js";
import type { CaseBuilder } from "../case-builder.js";
import { show } from "../show.js";

/** `print("label", show(value))` */
export const say = (label: string, ...shown: Term[]): Expression =>
  call("print", str(label), ...shown.map(show));

/** Adds the definitions, and then each use that needs no feature which is off. */
export function defineAndUse(
  builder: CaseBuilder,
  definitions: readonly Line[],
  uses: readonly (Line | Line[])[],
): void {
  if (builder.add(...definitions)) for (const use of uses) builder.add(...[use].flat());
}

/** Those of the lines that need no feature which is off. */
export const usableLines = (builder: CaseBuilder, lines: readonly Line[]): Line[] =>
  lines.filter((line) => builder.allows([line]));

/** The same for the body of a class, where a definition may show more features. */
export const usableMembers = (builder: CaseBuilder, members: readonly Line[]): Line[] =>
  members.filter((member) => builder.allows([defineClass("Owner", [], member)]));

/** Lets a function go on after a line that fails. */
export const guarded = (line: Line): Statement =>
  attempt(line, "Exception", say("failed", call("type", "error")));

/** An expression in a function shows nothing unless it is printed. */
export const printed = (line: Line): Line => (isStatement(line) ? line : call("print", line));

/** A method of `heir` calls the one that it overrides, in any of the three spellings. */
export function callBase(
  builder: CaseBuilder,
  [heir, base]: readonly [string, string],
  name: string,
  ...given: Argument[]
): Expression {
  const { dice } = builder;
  if (!builder.has("super") || dice.chance(0.4)) return send(base, name, "self", ...given);
  return send(dice.chance(0.7) ? call("super") : call("super", heir, "self"), name, ...given);
}
