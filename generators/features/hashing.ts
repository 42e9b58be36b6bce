import {
  and,
  assign,
  call,
  compare,
  dict,
  each,
  item,
  type Line,
  list,
  send,
  set,
  str,
  type Term,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import { HUGE, type Protocol } from "../hooks.js";
import { comparisonHook, operands } from "../parts/operators.js";
import { withA } from "../probe-text.js";
import { show } from "../show.js";

/** A dictionary asks a key for its hash once, and for equality only when hashes meet. */
function useTable(builder: CaseBuilder, left: Term, right: Term): Line[] {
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
    ...builder.dice.sample(changes, 2),
    list(call("sorted", send("table", "values")), compare(left, "in", "table")),
  ];
}

const HASHING: Protocol = {
  hooks: [
    { name: "__hash__", signature: "self", good: [7, 7, -1], bad: [str("7"), true, HUGE, 1.5, null] },
    comparisonHook("eq"),
  ],
  use: (builder, receiver) => {
    const [left, right] = operands(builder, receiver);
    return builder.dice.weighted<() => Line | Line[]>([
      // A default hash is an address, and is left out by being too large.
      [
        6,
        () =>
          each(
            "n",
            "n",
            list(call("hash", receiver.name)),
            and(compare("n", ">", -999), compare("n", "<", 999)),
          ),
      ],
      [2, () => compare(`${receiver.name}.__hash__`, "is", null)],
      [1, () => call("len", set(left, right))],
      [0.5, () => show(call("type", call("hash", call("types.MethodType", builder.anyClass().name, left))))],
      [1.5, () => useTable(builder, left, right)],
      [1, () => send(dict([left, str("found")]), "get", right)],
    ])();
  },
};

export const hashing: FeatureModule<"hashing"> = {
  name: "hashing",
  summary: "__hash__ and its link to __eq__",
  signs: { words: "__hash__ hash" },
  probes: [withA("def __hash__(self): return 1", "hash(A())"), withA("__hash__ = None", "len({A(): 1})")],
  hooks: () => HASHING,
};
