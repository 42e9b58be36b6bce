import { createHash } from "node:crypto";
import type { Case } from "../../program/case.js";
import { printStatement } from "../../program/print.js";
import type { Expression, Program, Statement } from "../../program/syntax.js";
import { prelude } from "./prelude.js";

/** A case as one script, which any Python that can print will run to its end. */
export interface Script {
  readonly text: string;
  /** Sets the script's records apart from what the case prints. */
  readonly marker: string;
  /** The line of each step in the case. */
  readonly lines: readonly number[];
}

export function wrap({ program, source }: Case): Script {
  // A case cannot hold a digest of its own text, so it cannot print the marker.
  const marker = `<${createHash("sha256").update(source).digest("hex").slice(0, 12)}>`;
  const preamble = program.steps.slice(0, preambleLength(program));
  const steps = program.steps.map((step, index) => {
    const announcement = `_descry_record("step", "${index}")\n`;
    const hasRun = index < preamble.length && step.kind !== "expression";
    return hasRun ? announcement : announcement + print(guard(step));
  });
  const text = [...preamble.map(print), prelude(marker), ...steps, '_descry_record("end")\n'].join("");
  return { text, marker, lines: program.steps.map((step) => step.line ?? 0) };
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

function guard(step: Statement): Statement {
  const error = "_descry_error";
  return {
    kind: "try",
    body: [step.kind === "expression" ? report("_descry_value", step.value) : step],
    handlers: [
      {
        type: { kind: "name", name: "_descry_any" },
        name: error,
        body: [report("_descry_raised", { kind: "name", name: error })],
      },
    ],
    orElse: [],
    finalBody: [],
  };
}

function report(reporter: string, argument: Expression): Statement {
  const callee: Expression = { kind: "name", name: reporter };
  return { kind: "expression", value: { kind: "call", callee, args: [argument], keywords: [] } };
}

function print(statement: Statement): string {
  return `${printStatement(statement).trimEnd()}\n`;
}
