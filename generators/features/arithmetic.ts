import {
  assign,
  binary,
  call,
  defineClass,
  type Line,
  lambda,
  list,
  send,
  str,
  type Term,
} from "../../program/build.js";
import type { BinaryOperator } from "../../program/syntax.js";
import type { CaseBuilder } from "../case-builder.js";
import type { NamedObject } from "../class-description.js";
import type { Dice } from "../dice.js";
import type { FeatureModule } from "../feature-module.js";
import { LABEL, type Protocol } from "../hooks.js";
import { arithmeticMethods } from "../inspection/words.js";
import { binaryHook, NOT_IMPLEMENTED, OPERATORS, operands, UNARY_OPERATORS } from "../parts/operators.js";
import { NUMBER_METHODS, usableMethods } from "../parts/special-methods.js";
import { withA } from "../probe-text.js";
import { show } from "../show.js";

function applyOperator(
  builder: CaseBuilder,
  receiver: NamedObject,
  [operator, stem]: readonly [BinaryOperator, string],
): Line | Line[] {
  const [left, right] = operands(builder, receiver);
  if (builder.dice.chance(0.5))
    return [show(binary(left, operator, right)), show(binary(right, operator, left))];
  const applied = builder.dice.weighted<() => Term>([
    [12, () => binary(left, operator, right)],
    [1, () => call(`operator.__${stem}__`, left, right)],
    [1, () => send(left, `__${builder.dice.pick([stem, `r${stem}`])}__`, right)],
    [
      stem === "pow" ? 8 : 0,
      () => call("pow", left, right, builder.dice.pick<Term>([5, null, receiver.name])),
    ],
    [stem === "pow" ? 2 : 0, () => call("pow", 2, 3, builder.dice.pick<Term>([receiver.name, 1.5]))],
  ])();
  return show(applied);
}

function drawArithmetic({ dice }: CaseBuilder): Protocol {
  if (dice.chance(0.1)) return unaryArithmetic(dice);
  if (dice.chance(0.04)) {
    const hooks = ["divmod", "rdivmod"].map(binaryHook);
    return { hooks, use: (builder, receiver) => show(call("divmod", ...operands(builder, receiver))) };
  }
  const chosen = dice.weighted(OPERATORS);
  const [, stem] = chosen;
  return {
    hooks: [stem, `r${stem}`].map(binaryHook),
    use: (builder, receiver) => applyOperator(builder, receiver, chosen),
  };
}

function unaryArithmetic(dice: Dice): Protocol {
  const [name, apply] = dice.pick(UNARY_OPERATORS);
  return {
    hooks: [{ name, signature: "self", good: [LABEL], bad: [NOT_IMPLEMENTED] }],
    use: (_, receiver) => show(apply(receiver.name)),
  };
}

/** A case dwells on one operator, and seldom on a rare one. Here each is as likely as any. */
function sweepOperators(builder: CaseBuilder): void {
  const methods = usableMethods(builder, NUMBER_METHODS, 6);
  const hooks = methods
    .flatMap(({ names }) => names)
    .map((name) => assign(name, lambda("*args", list(str(name), show("args")))));
  builder.once(
    "Operand",
    defineClass("Operand", [], ...hooks),
    assign("subject", call("Operand")),
    ...methods.flatMap(({ use }) => use("subject", builder)),
  );
}

export const arithmetic: FeatureModule<"arithmetic"> = {
  name: "arithmetic",
  summary: "Binary, reflected and unary operators",
  themeChance: 0.3,
  signs: {
    words: `${arithmeticMethods("")} ${arithmeticMethods("r")} __divmod__ __rdivmod__ __neg__ __pos__ __invert__ __abs__ divmod pow abs`,
    syntax: { binary: ({ left, operator }) => operator !== "%" || left.kind !== "str" },
  },
  probes: [
    withA("def __add__(self, other): return 1", "A() + 2"),
    withA("def __rsub__(self, other): return 1", "2 - A()"),
    withA("def __neg__(self): return 1", "-A()"),
  ],
  hooks: drawArithmetic,
  steps: [{ name: "sweep-operators", weight: 1.5, generate: sweepOperators }],
};
