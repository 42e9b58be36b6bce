import { type Node, walk } from "../../../program/walk.js";
import type { FeatureModule } from "../../feature-module.js";
import type { Test } from "../../inspection/signs.js";
import { lines } from "../../probe-text.js";

const isInReturningFunction: Test<Node> = (_, { callable }) => {
  let found = false;
  walk(callable?.kind === "function" ? callable.body : [], (node) => {
    found ||= node.kind === "return" && node.value !== undefined;
    return node.kind !== "function";
  });
  return found;
};

export const generatorReturns: FeatureModule<"generator-returns"> = {
  name: "generator-returns",
  summary: "return with a value in a generator",
  requires: ["generators"],
  isFine: true,
  signs: { syntax: { yield: isInReturningFunction, yieldFrom: isInReturningFunction } },
  probes: [lines("def f():", "    yield", "    return 1", "list(f())")],
};
