/** Rich comparison, and hashing with its link to equality. */

import {
  and,
  assign,
  binary,
  call,
  compare,
  def,
  defineClass,
  dict,
  each,
  item,
  type Line,
  list,
  loop,
  returns,
  send,
  set,
  str,
  type Term,
} from "../../program/build.js";
import type { CompareOperator } from "../../program/syntax.js";
import { type Hook, HUGE, LABEL, type Protocol } from "../hooks.js";
import type { Move, Scene } from "../scene.js";
import { show } from "../show.js";
import { NOT_IMPLEMENTED, operands } from "./operators.js";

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

export const HASHING: Protocol = {
  hooks: [
    { name: "__hash__", signature: "self", good: [7, 7, -1], bad: [str("7"), true, HUGE, 1.5, null] },
    comparisonHook("eq"),
  ],
  use: (scene, thing) => {
    const [left, right] = operands(scene, thing);
    return scene.dice.weighted<() => Line | Line[]>([
      // A default hash is an address, and is left out by being too large.
      [
        6,
        () =>
          each(
            "n",
            "n",
            list(call("hash", thing.name)),
            and(compare("n", ">", -999), compare("n", "<", 999)),
          ),
      ],
      [2, () => compare(`${thing.name}.__hash__`, "is", null)],
      [1, () => call("len", set(left, right))],
      [0.5, () => show(call("type", call("hash", call("types.MethodType", scene.anyClass().name, left))))],
      [1.5, () => useTable(scene, left, right)],
      [1, () => send(dict([left, str("found")]), "get", right)],
    ])();
  },
};

/** Keys that share a few hashes, in a table that grows and loses some. Each `__eq__` shows a probe. */
function collide(scene: Scene): void {
  const { dice } = scene;
  const hashes = Array.from({ length: 4 }, () => dice.pick([0, 1, 7, 8, 9, 31, 40, 1000, -5]));
  const key = (n: Term) => call("Collider", n);
  const numbers = call("range", 0, dice.between(3, 14));
  const isSet = dice.chance(0.5);
  const [some, other] = [dice.between(0, 4), dice.between(0, 16)];
  scene.add(
    defineClass(
      "Collider",
      ["int"],
      def("__hash__", "self", returns(item(hashes, binary("self", "%", hashes.length)))),
      def(
        "__eq__",
        "self, other",
        call("print", call("int", "self"), call("int", "other")),
        returns(compare(call("int", "self"), "==", call("int", "other"))),
      ),
    ),
    assign("table", call(isSet ? "set" : "dict")),
    loop("n", numbers, isSet ? send("table", "add", key("n")) : assign(item("table", key("n")), "n")),
    isSet ? send("table", "discard", key(some)) : send("table", "pop", key(some), null),
    each(compare(key("n"), "in", "table"), "n", [some, other]),
    isSet ? send("table", "add", key(other + 20)) : assign(item("table", key(other + 20)), 0),
    compare(key(other + 40), "in", "table"),
  );
}

export const HASHING_MOVES: readonly Move[] = [{ theme: "hash-collisions", weight: 2, play: collide }];
