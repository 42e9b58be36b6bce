import { item } from "../../program/build.js";
import type { FeatureModule } from "../feature-module.js";
import { LABEL, type Protocol } from "../hooks.js";
import { GETITEM } from "../parts/protocols.js";
import { classOf } from "../parts/scratch-class.js";
import { B_OF_A, withA } from "../probe-text.js";
import { show } from "../show.js";

const CLASS_GETITEM: Protocol = {
  hooks: [{ name: "__class_getitem__", signature: "cls, key", good: [LABEL] }, GETITEM],
  use: (builder, receiver) =>
    show(
      item(
        builder.dice.weighted([
          [16, classOf(builder, receiver).name],
          [3, receiver.name],
          [1, "type"],
        ]),
        builder.dice.pick([0, [0, 1], "int"]),
      ),
    ),
};

export const classGetitem: FeatureModule<"class-getitem"> = {
  name: "class-getitem",
  summary: "Subscripting a class",
  signs: {
    words: "__class_getitem__",
    syntax: { subscript: ({ object }, scope) => scope.isClass(object) },
    rules: ["subscript.class"],
  },
  probes: [
    withA("def __class_getitem__(cls, key): return key", "A[1]"),
    withA("def __class_getitem__(cls, key): return cls is B", B_OF_A, "B[1]"),
  ],
  hooks: () => CLASS_GETITEM,
};
