import {
  assign,
  binary,
  call,
  compare,
  def,
  defineClass,
  each,
  item,
  type Line,
  loop,
  returns,
  send,
  str,
  type Term,
} from "../../program/build.js";
import { someNode } from "../../program/walk.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import { body, lines } from "../probe-text.js";

/** Keys that share a few hashes, in a table that grows, loses some and is merged. Each `__eq__` shows a probe. */
function collide(builder: CaseBuilder): void {
  const { dice } = builder;
  const hashes = Array.from({ length: 4 }, () => dice.pick([0, 1, 7, 8, 9, 31, 40, 1000, -5]));
  const key = (n: Term) => call("Collider", n);
  const count = dice.between(3, 22);
  const isSet = dice.chance(0.5);
  const store = dice.pick<(key: Term) => Line>([
    (key) => assign(item("table", key), 0),
    (key) => send("table", "setdefault", key, 0),
  ]);
  const insert = (key: Term) => (isSet ? send("table", "add", key) : store(key));
  const remove = (key: Term) => (isSet ? send("table", "discard", key) : send("table", "pop", key, null));
  const search = each(compare(key("n"), "in", "table"), "n", [dice.between(0, 16), dice.between(40, 43)]);
  const word = call("str", "n");
  const removals = [
    loop("n", call("range", 0, dice.between(1, count), dice.pick([1, 1, 2])), remove(key("n"))),
    loop("n", call("range", dice.between(1, count)), isSet ? remove(key("n")) : send("table", "popitem")),
  ];
  const kind = isSet ? "set" : "dict";
  const first = dice.pick([0, 2, 20]);
  const others = each(key("n"), "n", call("range", first, first + dice.pick([0, 1, 2, 4, 7, 18])));
  const spare = assign("spare", call(isSet ? "set" : "dict.fromkeys", others));
  const rebuildings: Line[][] = [
    [assign("table", send("table", "copy"))],
    [assign("table", call(kind, "table"))],
    [send("table", "update", "table")],
    [spare, send("table", "update", "spare")],
    [spare, send("spare", "update", "table"), assign("table", "spare")],
  ];
  if (isSet) {
    const operation = dice.pick(["intersection", "difference", "symmetric_difference"]);
    const operand = dice.pick(["spare", "spare", others]);
    rebuildings.push(
      [spare, assign("table", send("table", operation, operand))],
      [spare, send("table", `${operation}_update`, operand)],
      [spare, send("table", dice.pick(["isdisjoint", "issubset", "issuperset"]), operand)],
    );
  }
  builder.add(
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
    assign("table", call(kind)),
    // A table that has held only strings is built anew for the first other key.
    ...dice.some(
      [loop("n", call("range", dice.between(1, 9)), insert(word), ...dice.some([remove(word)], 0.6))],
      0.4,
    ),
    loop("n", call("range", 0, count), insert(key("n"))),
    ...dice.some([dice.pick(removals)], 0.8),
    ...dice.sample(rebuildings, dice.pick([0, 1, 1, 2])).flat(),
    search,
    loop("n", call("range", -dice.between(1, 6), 0), insert(key("n"))),
    search,
    compare(str("0"), "in", "table"),
  );
}

export const hashCollisions: FeatureModule<"hash-collisions"> = {
  name: "hash-collisions",
  summary: "The order in which a dict or a set compares keys whose hashes collide",
  requires: ["hashing", "comparisons", "arithmetic", "builtin-subclasses"],
  isPrivate: true,
  themeChance: 0.05,
  signs: {
    // A hash that is a remainder has few values.
    members: {
      __hash__: ({ definition }) =>
        definition !== undefined &&
        someNode(
          definition,
          (node) => node.kind === "binary" && node.operator === "%" && node.left.kind !== "str",
        ),
    },
  },
  probes: [lines(body("A", "__hash__ = lambda self: 7 % 2"), "len({A(), A()})")],
  steps: [{ name: "collide-hashes", weight: 12, generate: collide }],
};
