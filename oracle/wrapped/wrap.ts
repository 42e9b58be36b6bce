import { boundNames } from "../../program/bindings.js";
import { call, statement } from "../../program/build.js";
import type { Case } from "../../program/case.js";
import { printIndented, printStatement } from "../../program/print.js";
import type { Program, Statement } from "../../program/syntax.js";
import { someNode, walk } from "../../program/walk.js";

/** Steps stand inside a `while`, a `try` and an `if`, which are indented by one space each. */
const STEP_INDENT = "   ";

/** Globals that a module is born with, or that its interpreter, or JavaScript under it, looks for. */
const MODULE_ATTRIBUTE =
  /^__(name|doc|class|dict|proto|builtins|package|spec|loader|file|cached|path|debug|\w*annot\w+|warningregistry)__$/;

/** A case as the pieces of a script. It holds no syntax tree, which would be costly to keep while it waits. */
export interface WrappedCase {
  /** A docstring and `__future__` imports, which must open the script. They are also the first steps. */
  readonly preamble: readonly string[];
  readonly steps: readonly WrappedStep[];
  /** Statements that unbind its globals, or nothing if it could leave more behind than those and so must run alone. */
  readonly cleanup: string | undefined;
  readonly path: string | undefined;
  /** The length of its source. */
  readonly size: number;
}

export interface WrappedStep {
  readonly text: string;
  readonly line: number;
  readonly kind: "print" | "expression" | "statement";
}

export function wrap({ program, source, origin, path }: Case): WrappedCase {
  const preamble = program.steps.slice(0, preambleLength(program));
  const canShare = origin === "generated" && preamble.length === 0;
  return {
    preamble: preamble.map((step) => `${printStatement(step)}\n`),
    steps: program.steps.map((step, index) => wrapStep(step, index < preamble.length)),
    cleanup: canShare ? cleanupFor(program, source) : undefined,
    path,
    size: source.length,
  };
}

/** Counts the steps that mean what they do only at the top of a file: a docstring and `__future__` imports. */
export function preambleLength({ steps }: Program): number {
  const length = steps.findIndex((step, index) =>
    step.kind === "expression"
      ? index > 0 || step.value.kind !== "str"
      : step.kind !== "importFrom" || step.module !== "__future__",
  );
  return length === -1 ? steps.length : length;
}

function wrapStep(step: Statement, hasRun: boolean): WrappedStep {
  const line = step.line ?? 0;
  if (step.kind !== "expression") {
    return {
      text: hasRun ? `${STEP_INDENT}pass` : printIndented(step, STEP_INDENT),
      line,
      kind: "statement",
    };
  }
  const { value } = step;
  const isPrint = value.kind === "call" && value.callee.kind === "name" && value.callee.name === "print";
  const text = printIndented(statement(call("_descry_value", value)), STEP_INDENT);
  return { text, line, kind: isPrint ? "print" : "expression" };
}

function cleanupFor({ steps }: Program, source: string): string | undefined {
  const bindsUnseen = (step: Statement) =>
    step.kind !== "function" &&
    step.kind !== "class" &&
    step.kind !== "expression" &&
    someNode(step, ({ kind }) => kind === "opaqueStatement" || kind === "annotatedAssign");
  const declared = new Set<string>();
  if (source.includes("global ")) {
    walk(steps, (node) => node.kind !== "global" || node.names.map((name) => declared.add(name)));
  }
  const others = [...boundNames(steps)].filter((name) => !declared.has(name));
  const isSpecial = (name: string) => name === "*" || MODULE_ATTRIBUTE.test(name);
  if ([...others, ...declared].some(isSpecial) || steps.some(bindsUnseen)) return undefined;
  // Skulpt cannot compile a `del` that goes on after a name which is declared `global`.
  return [others, ...[...declared].map((name) => [name])].map(forget).join("");
}

/** Binds the names first, since a step that raised has left its own unbound. */
function forget(names: readonly string[]): string {
  return names.length === 0 ? "" : `${names.join(" = ")} = None\ndel ${names.join(", ")}\n`;
}
