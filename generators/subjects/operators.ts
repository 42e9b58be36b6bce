/** The number slots, on operands whose types are related. */

import {
  assign,
  binary,
  call,
  type Line,
  list,
  send,
  str,
  type Term,
  unary,
  update,
} from "../../program/build.js";
import type { BinaryOperator } from "../../program/syntax.js";
import type { Dice } from "../dice.js";
import { type Hook, LABEL, type Protocol } from "../hooks.js";
import type { Scene } from "../scene.js";
import { show } from "../show.js";
import { areRelated, type Thing } from "../sketch.js";

export const NOT_IMPLEMENTED = "NotImplemented";

/** `+` and `*` come up most, because sequences answer to them too. */
export const OPERATORS: readonly (readonly [number, readonly [BinaryOperator, string]])[] = [
  [7, ["+", "add"]],
  [5, ["*", "mul"]],
  [3, ["**", "pow"]],
  [2, ["-", "sub"]],
  [2, ["|", "or"]],
  [1, ["@", "matmul"]],
  [1, ["/", "truediv"]],
  [1, ["//", "floordiv"]],
  [1, ["%", "mod"]],
  [1, ["<<", "lshift"]],
  [1, [">>", "rshift"]],
  [1, ["&", "and"]],
  [1, ["^", "xor"]],
];

export function operands(scene: Scene, thing: Thing): [Term, Term] {
  const { dice } = scene;
  const relative = dice.prefer(
    scene.things(),
    (other) => other.name !== thing.name && areRelated(other.type, thing.type),
  );
  const other = dice.weighted<Term>([
    [12, relative.name],
    [2, thing.name],
    [1.5, 2],
    [1.8, dice.pick([list(1), list(1), str("s"), [1], null, "print"])],
    [thing.type?.builtin ? 4 : 0, thing.type?.builtin?.contents[0] ?? null],
  ]);
  return dice.chance(0.5) ? [thing.name, other] : [other, thing.name];
}

function binaryHook(stem: string): Hook {
  const signature = stem.endsWith("pow") ? "self, other, *modulus" : "self, other";
  return {
    name: `__${stem}__`,
    signature,
    good: [LABEL, LABEL, LABEL, NOT_IMPLEMENTED, NOT_IMPLEMENTED],
    bad: [null, NOT_IMPLEMENTED],
  };
}

function applyOperator(
  scene: Scene,
  thing: Thing,
  [operator, stem]: readonly [BinaryOperator, string],
): Line | Line[] {
  const [left, right] = operands(scene, thing);
  if (scene.dice.chance(0.5))
    return [show(binary(left, operator, right)), show(binary(right, operator, left))];
  const applied = scene.dice.weighted<() => Term>([
    [12, () => binary(left, operator, right)],
    [1, () => call(`operator.__${stem}__`, left, right)],
    [1, () => send(left, `__${scene.dice.pick([stem, `r${stem}`])}__`, right)],
    [stem === "pow" ? 8 : 0, () => call("pow", left, right, scene.dice.pick<Term>([5, null, thing.name]))],
    [stem === "pow" ? 2 : 0, () => call("pow", 2, 3, scene.dice.pick<Term>([thing.name, 1.5]))],
  ])();
  return show(applied);
}

export function arithmetic({ dice }: Scene): Protocol {
  if (dice.chance(0.1)) return unaryArithmetic(dice);
  if (dice.chance(0.04)) {
    const hooks = ["divmod", "rdivmod"].map(binaryHook);
    return { hooks, use: (scene, thing) => show(call("divmod", ...operands(scene, thing))) };
  }
  const chosen = dice.weighted(OPERATORS);
  const [, stem] = chosen;
  return {
    hooks: [stem, `r${stem}`].map(binaryHook),
    use: (scene, thing) => applyOperator(scene, thing, chosen),
  };
}

export const UNARY_OPERATORS: readonly (readonly [string, (operand: Term) => Term])[] = [
  ["__neg__", (operand) => unary("-", operand)],
  ["__pos__", (operand) => unary("+", operand)],
  ["__invert__", (operand) => unary("~", operand)],
  ["__abs__", (operand) => call("abs", operand)],
];

function unaryArithmetic(dice: Dice): Protocol {
  const [name, apply] = dice.pick(UNARY_OPERATORS);
  return {
    hooks: [{ name, signature: "self", good: [LABEL], bad: [NOT_IMPLEMENTED] }],
    use: (_, thing) => show(apply(thing.name)),
  };
}

export function inPlace({ dice }: Scene): Protocol {
  const [operator, stem] = dice.weighted(OPERATORS);
  return {
    hooks: [`i${stem}`, stem, `r${stem}`].map(binaryHook),
    use: (scene, thing) => {
      const [left, right] = operands(scene, thing);
      if (scene.dice.chance(0.3)) return show(call(`operator.__i${stem}__`, left, right));
      return [assign("total", left), update("total", operator, right), show("total")];
    },
  };
}
