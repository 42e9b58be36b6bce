/** A throwaway class for steps that aim at one narrow path. */

import { type Argument, call, def, defineClass, type Line, returns, type Term } from "../../program/build.js";
import type { Statement } from "../../program/syntax.js";
import type { CaseBuilder } from "../case-builder.js";
import type { Dice } from "../dice.js";
import { say } from "./own-classes.js";

export type Recipe = (dice: Dice, builder: CaseBuilder) => Line[];

export const odd = (header: Argument[], ...members: Line[]): Statement =>
  defineClass("Odd", header, ...members);

/** An instance of that class. */
export const ODD = call("Odd");

/** Says that it was called. */
export const method = (name: string, result: Term): Statement =>
  def(name, "self, *args", say(name), returns(result));

/** A step generator that adds the lines of one of the recipes. */
export function following(recipes: readonly Recipe[]): (builder: CaseBuilder) => void {
  return (builder) => {
    builder.hasLostClass = true;
    builder.add(...builder.dice.pick(recipes)(builder.dice, builder));
  };
}
