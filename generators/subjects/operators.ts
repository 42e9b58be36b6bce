/** The number slots and rich comparison, on operands whose types are related. */

import {
  assign,
  binary,
  bytes,
  call,
  compare,
  dict,
  each,
  item,
  type Line,
  list,
  send,
  set,
  slice,
  str,
  type Term,
  unary,
  update,
} from "../../program/build.js";
import type { BinaryOperator, CompareOperator } from "../../program/syntax.js";
import type { Dice } from "../dice.js";
import { type Hook, LABEL, type Protocol } from "../hooks.js";
import type { Scene } from "../scene.js";
import { show } from "../show.js";
import { areRelated, type Thing } from "../sketch.js";

const NOT_IMPLEMENTED = "NotImplemented";

/** `+` and `*` come up most, because sequences answer to them too. */
const OPERATORS: readonly (readonly [number, readonly [BinaryOperator, string]])[] = [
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

function operands(scene: Scene, thing: Thing): [Term, Term] {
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

function unaryArithmetic(dice: Dice): Protocol {
  const [name, operator] = dice.pick([
    ["__neg__", "-"],
    ["__pos__", "+"],
    ["__invert__", "~"],
    ["__abs__"],
  ] as const);
  return {
    hooks: [{ name, signature: "self", good: [LABEL], bad: [NOT_IMPLEMENTED] }],
    use: (_, thing) => show(operator ? unary(operator, thing.name) : call("abs", thing.name)),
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

export const comparisonHook = (stem: string): Hook => ({
  name: `__${stem}__`,
  signature: "self, other",
  good: [LABEL, true, false, NOT_IMPLEMENTED, NOT_IMPLEMENTED],
  bad: [null, 0, "self"],
});

const COMPARISONS: readonly (readonly (readonly [CompareOperator, string])[])[] = [
  [
    ["==", "eq"],
    ["!=", "ne"],
  ],
  [
    ["==", "eq"],
    ["!=", "ne"],
  ],
  [
    ["<", "lt"],
    [">", "gt"],
  ],
  [
    ["<=", "le"],
    [">=", "ge"],
  ],
];

export function comparisons({ dice }: Scene): Protocol {
  const pair = dice.pick(COMPARISONS);
  return {
    hooks: pair.map(([, stem]) => comparisonHook(stem)),
    use: (scene, thing) => {
      const [left, right] = operands(scene, thing);
      const [operator, stem] = dice.pick(pair);
      if (dice.chance(0.4))
        return [show(compare(left, operator, right)), show(compare(right, operator, left))];
      const compared = dice.weighted<() => Term>([
        [14, () => compare(left, operator, right)],
        [1, () => call(`operator.${stem}`, left, right)],
        [1, () => call(`object.__${stem}__`, left, right)],
        [1, () => compare([left], operator, [right])],
        [stem === "eq" ? 2 : 0, () => compare(left, "in", list(right))],
        [stem === "lt" ? 1 : 0, () => call("max", left, right)],
      ])();
      return show(compared);
    },
  };
}

/** A dictionary asks a key for its hash once, and for equality only when hashes meet. */
function useTable(scene: Scene, left: Term, right: Term): Line[] {
  const changes = [
    assign(item("table", right), 3),
    send("table", "pop", right, null),
    send("table", "update", dict([right, 4])),
    assign("table", send("table", "copy")),
    send("table", "clear"),
  ];
  return [
    assign("table", dict([str("k"), 1])),
    assign(item("table", left), 2),
    ...scene.dice.sample(changes, 2),
    list(call("sorted", send("table", "values")), compare(left, "in", "table")),
  ];
}

const HUGE = 2 ** 70;

export const HASHING: Protocol = {
  hooks: [
    { name: "__hash__", signature: "self", good: [7, 7, -1], bad: [str("7"), true, HUGE, 1.5, null] },
    comparisonHook("eq"),
  ],
  use: (scene, thing) => {
    const [left, right] = operands(scene, thing);
    return scene.dice.weighted<() => Line | Line[]>([
      // A default hash is an address, and is left out by being too large.
      [6, () => each("n", "n", list(call("hash", thing.name)), compare("n", "in", call("range", -999, 999)))],
      [2, () => compare(`${thing.name}.__hash__`, "is", null)],
      [1, () => call("len", set(left, right))],
      [1.5, () => useTable(scene, left, right)],
      [1, () => send(dict([left, str("found")]), "get", right)],
    ])();
  },
};

const INDEX: Hook = {
  name: "__index__",
  signature: "self",
  good: [1, 1, -1],
  bad: [str("1"), true, HUGE, 1.5, "self"],
};
const INT: Hook = { name: "__int__", signature: "self", good: [4], bad: [str("4"), true, 1.5, "self"] };
const TRUNC: Hook = { name: "__trunc__", signature: "self", good: [5], bad: [str("5"), 1.5, "self"] };
const FLOAT: Hook = { name: "__float__", signature: "self", good: [2.5], bad: [2, str("2.5"), "self"] };
const BYTES: Hook = { name: "__bytes__", signature: "self", good: [bytes("own")], bad: [str("own"), 1] };
const rounding = (name: string): Hook => ({ name, signature: "self, *digits", good: [LABEL] });

const CONVERSIONS: readonly (readonly [readonly Hook[], readonly ((value: Term) => Term)[]])[] = [
  [
    [INDEX, INT],
    [
      (value) => item(list(str("first"), str("second")), value),
      (value) => item(list(1, 2, 3), slice(value, null)),
      (value) => binary(list(0), "*", value),
      (value) => call("operator.index", value),
      (value) => call("bin", value),
    ],
  ],
  [[INT, INDEX, TRUNC], [(value) => call("int", value)]],
  [[FLOAT, INDEX], [(value) => call("repr", call("float", value))]],
  [[BYTES, INDEX], [(value) => call("list", call("bytes", value))]],
  [
    [rounding("__round__")],
    [
      (value) => call("round", value),
      (value) => call("round", value, 1),
      (value) => call("round", value, null),
    ],
  ],
  [
    [rounding("__floor__"), rounding("__ceil__"), TRUNC, FLOAT],
    ["math.floor", "math.ceil", "math.trunc"].map((callee) => (value: Term) => call(callee, value)),
  ],
];

export function conversions({ dice }: Scene): Protocol {
  const [hooks, uses] = dice.prefer(CONVERSIONS, ([hooks]) => hooks.includes(INDEX), 0.5);
  return { hooks, use: (_, thing) => show(dice.pick(uses)(thing.name)) };
}
