import { someNode } from "../../../program/walk.js";
import type { FeatureModule } from "../../feature-module.js";
import { body, withA } from "../../probe-text.js";

export const classMethodSuper: FeatureModule<"class-method-super"> = {
  name: "class-method-super",
  summary: "super() in a method whose first argument is a class",
  requires: ["super"],
  isFine: true,
  signs: {
    syntax: {
      function: (method, scope) =>
        scope.isGivenClass(method) &&
        someNode(
          method.body,
          (node) => node.kind === "call" && node.args.length === 0 && scope.wordOf(node.callee) === "super",
        ),
    },
  },
  probes: [
    withA("def __new__(cls): return super().__new__(cls)", "type(A()) is A"),
    withA(
      ["@classmethod", "def f(cls): return 1"],
      body("B(A)", "@classmethod", "def f(cls): return super().f()"),
      "B.f()",
    ),
  ],
};
