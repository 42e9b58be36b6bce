import { targetsOf } from "../../program/bindings.js";
import type { Program } from "../../program/syntax.js";
import { someNode } from "../../program/walk.js";

/** The modules that generated cases use. */
const PLAIN_MODULES = new Set([
  "abc",
  "collections",
  "copy",
  "dataclasses",
  "enum",
  "functools",
  "math",
  "operator",
  "pickle",
  "types",
  "typing",
  "weakref",
]);
const REACHES_OUT = /^(__builtins__|__import__|__file__|globals|exec|eval|open|input|exit|quit)$/;

/**
 * Whether a person's program seems to leave the interpreter as it found it, and so may share one for speed.
 * Whatever is unexpected in such a run is run again alone.
 */
export function isSelfContained(program: Program): boolean {
  return !someNode(program, (node) => {
    if (node.kind === "import")
      return node.names.some(({ name, alias }) => alias || !PLAIN_MODULES.has(name));
    if (node.kind === "importFrom") return !PLAIN_MODULES.has(node.module);
    if (node.kind === "name") return REACHES_OUT.test(node.name);
    const isModule = (part: { kind: string; name?: string }) =>
      part.kind === "name" && PLAIN_MODULES.has(part.name ?? "");
    const isPassed = node.kind === "call" && node.args.some(isModule);
    return isPassed || targetsOf(node).some((target) => someNode(target, isModule));
  });
}
