/** Questions that the signs of several features ask. */

import type { Expression } from "../../program/syntax.js";
import { type Node, someNode } from "../../program/walk.js";
import type { Scope } from "./scope.js";
import type { Access, StoredMember } from "./signs.js";
import { isSpecial, SPECIAL_FIELD } from "./words.js";

export const always = (): boolean => true;

/** `owner`, given `owner.__dict__` or `vars(owner)`. */
export function ownerOfDict(value: Expression, scope: Scope): Expression | undefined {
  if (value.kind === "attribute") return value.name === "__dict__" ? value.object : undefined;
  return value.kind === "call" && scope.wordOf(value.callee) === "vars" ? value.args[0] : undefined;
}

export function isInstanceDict(value: Expression, scope: Scope): boolean {
  const owner = ownerOfDict(value, scope);
  return owner !== undefined && !scope.isClass(owner);
}

export const isSpecialMethod = (name: string): boolean => isSpecial(name) && !SPECIAL_FIELD.test(name);

export const isOnFunction = ({ object }: Access, scope: Scope): boolean =>
  scope.valueOf(object).kind === "function";

/** Whether a member's body has a node that passes the test, which is told the name of one of its parameters. */
export function usesParameter(
  { definition }: StoredMember,
  position: number,
  test: (node: Node, isParameter: (node: Node | undefined) => boolean) => boolean,
): boolean {
  const parameter = definition?.parameters[position];
  if (!definition || !parameter?.passing.startsWith("positional")) return false;
  const isParameter = (node: Node | undefined) => node?.kind === "name" && node.name === parameter.name;
  return someNode(definition.body, (node) => test(node, isParameter));
}
