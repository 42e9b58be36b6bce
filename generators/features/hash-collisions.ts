import {
  assign,
  binary,
  call,
  compare,
  def,
  defineClass,
  each,
  item,
  loop,
  returns,
  send,
  type Term,
} from "../../program/build.js";
import { someNode } from "../../program/walk.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import { body, lines } from "../probe-text.js";

/** Keys that share a few hashes, in a table that grows and loses some. Each `__eq__` shows a probe. */
function collide(builder: CaseBuilder): void {
  const { dice } = builder;
  const hashes = Array.from({ length: 4 }, () => dice.pick([0, 1, 7, 8, 9, 31, 40, 1000, -5]));
  const key = (n: Term) => call("Collider", n);
  const numbers = call("range", 0, dice.between(3, 14));
  const isSet = dice.chance(0.5);
  const [some, other] = [dice.between(0, 4), dice.between(0, 16)];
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
    assign("table", call(isSet ? "set" : "dict")),
    loop("n", numbers, isSet ? send("table", "add", key("n")) : assign(item("table", key("n")), "n")),
    loop(
      "n",
      call("range", 0, some + 1, dice.pick([1, 2])),
      isSet ? send("table", "discard", key("n")) : send("table", "pop", key("n"), null),
    ),
    ...dice.some([assign("table", send("table", "copy"))], isSet ? 0 : 0.5),
    each(compare(key("n"), "in", "table"), "n", [some, other]),
    isSet ? send("table", "add", key(other + 20)) : assign(item("table", key(other + 20)), 0),
    compare(key(other + 40), "in", "table"),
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
  steps: [{ name: "collide-hashes", weight: 2, generate: collide }],
};
