import type { Observation } from "../../program/observation.js";
import type { Expression, Program, Statement } from "../../program/syntax.js";
import type { Failure } from "./failure.js";

/** Values of the types that `print` shows plainly, without calling a hook. */
const PLAIN_VALUE = /^(None|True|False|-?\d+|'[A-Za-z_][\w .]*'|[([{].*[)\]}])$/;
const WORDS_IN_QUOTES = /^'(None|True|False)'$/;

/** What a handler can name on every implementation. */
const COMMON_EXCEPTIONS = new Set(["AttributeError", "TypeError", "ValueError", "KeyError", "RuntimeError"]);

/**
 * A script stops at its first exception and shows no values, unlike a case. This makes a failing case
 * show its difference as a script: it ends at the differing step, reaches that step, and prints there.
 */
export function presentProgram(program: Program, { difference, expected, actual }: Failure): Program {
  const last = program.steps[difference.step];
  if (!last) return program;
  const earlier = program.steps.slice(0, difference.step);
  const steps = earlier.map((step, index) => surviving(step, expected.steps[index]));
  const outcomes = [expected, actual].flatMap((execution) => execution.steps[difference.step] ?? []);
  return { steps: [...steps, ...printing(last, outcomes)] };
}

function surviving(step: Statement, observation: Observation | undefined): Statement {
  if (!observation?.error) return step;
  const { type } = observation.error;
  const name = COMMON_EXCEPTIONS.has(type) ? type : "BaseException";
  const handlers = [{ type: { kind: "name", name }, body: [{ kind: "pass" }] }] as const;
  return { kind: "try", body: [step], handlers, orElse: [], finalBody: [] };
}

function printing(step: Statement, outcomes: readonly Observation[]): Statement[] {
  if (step.kind !== "expression") {
    const isSilent = outcomes.some(({ error }) => !error) && outcomes.every(({ output }) => output === "");
    return isSilent ? [step, print({ kind: "str", value: "done" })] : [step];
  }
  const { value } = step;
  if (value.kind === "call" && value.callee.kind === "name" && value.callee.name === "print") return [step];
  const shown = outcomes.flatMap((outcome) => outcome.value ?? []);
  const isPlain = shown.every((text) => PLAIN_VALUE.test(text) && !WORDS_IN_QUOTES.test(text));
  return [print(isPlain && shown.length > 0 ? value : call("repr", value))];
}

function print(value: Expression): Statement {
  return { kind: "expression", value: call("print", value) };
}

function call(name: string, argument: Expression): Expression {
  return { kind: "call", callee: { kind: "name", name }, args: [argument], keywords: [] };
}
