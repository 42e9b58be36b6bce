import { assign, attempt, call, def, lambda, statement, str, term } from "../../program/build.js";
import { printProgram } from "../../program/print.js";
import type { Expression, Program, Statement } from "../../program/syntax.js";

const LINES = 200;

const reportError = (label: Expression | string) =>
  call("print", label, str("raised"), term("error.__class__.__name__"), "error");
const CHECK = def(
  "check",
  "label, action",
  attempt(assign("outcome", call("action")), "Exception", reportError("label"), { kind: "return" }),
  call("print", "label", str("gave"), call("repr", "outcome")),
);

/**
 * One long script made of generated cases, as a person might have written it: each step stands inside
 * `try` and `print`, or goes through a helper that does so. The last of the cases stays whole.
 */
export function restyled(padding: readonly Program[], program: Program): Program {
  let steps = program.steps;
  const script = () => ({ steps: [CHECK, ...steps.map(guarded)] });
  for (const other of padding) {
    if (printProgram(script()).split("\n").length > LINES) break;
    steps = [...other.steps, ...steps];
  }
  return script();
}

function guarded(step: Statement, index: number): Statement {
  const label = str(`step ${index}`);
  if (step.kind === "function" || step.kind === "import") return step;
  if (step.kind !== "expression") return attempt(step, "Exception", reportError(label));
  return index % 2 === 0
    ? statement(call("check", label, lambda("", step.value)))
    : attempt(call("print", label, call("repr", step.value)), "Exception", reportError(label));
}
