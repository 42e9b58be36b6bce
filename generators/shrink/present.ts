import { call, pass, statement, str, term } from "../../program/build.js";
import type { Observation } from "../../program/observation.js";
import type { Program, Statement } from "../../program/syntax.js";
import { type Failure, outcomesOf } from "./failure.js";
import { isCallOf, mentionedWords } from "./tree/inspect.js";
import { nodesOf } from "./tree/sites.js";

/** Reprs of values that `print` shows just as clearly. A string is among them only if it looks like no other value. */
const PRINTS_CLEARLY = /^(None|True|False|-?\d+|'(?!(None|True|False)')[A-Za-z_][\w .]*'|[([{<].*[)\]}>])$/s;

/** What a handler can name on every implementation. */
const COMMON_EXCEPTIONS = new Set(["AttributeError", "TypeError", "ValueError", "KeyError", "RuntimeError"]);

/**
 * Unlike a case, a script stops at its first exception and shows no values. This makes a failing case
 * show its difference as a script: it reaches the differing step, prints there, and ends.
 */
export function presentProgram(program: Program, failure: Failure): Program {
  const { step } = failure.difference;
  // A target that dies may have got further than it could say.
  const end = failure.verdict === "differ" ? step : program.steps.length - 1;
  const last = program.steps[end];
  if (!last) return program;
  const earlier = program.steps
    .slice(0, end)
    .map((each, index) => surviving(each, failure.expected.steps[index]));
  const outcomes = outcomesOf(failure).filter((outcome) => outcome !== undefined);
  return { steps: [...earlier, ...printing(last, outcomes, definesStr(program))] };
}

function definesStr(program: Program): boolean {
  return (
    mentionedWords(program).has("__str__") ||
    nodesOf(program, "function").some(({ name }) => name === "__str__")
  );
}

function surviving(step: Statement, observation: Observation | undefined): Statement {
  if (!observation?.error) return step;
  const { type } = observation.error;
  const handler = { type: term(COMMON_EXCEPTIONS.has(type) ? type : "BaseException"), body: [pass] };
  return { kind: "try", body: [step], handlers: [handler], orElse: [], finalBody: [] };
}

function printing(step: Statement, outcomes: readonly Observation[], hasOwnStr: boolean): Statement[] {
  if (step.kind !== "expression") {
    const isSilent = outcomes.some(({ error }) => !error) && outcomes.every(({ output }) => output === "");
    return isSilent ? [step, statement(call("print", str("done")))] : [step];
  }
  if (isCallOf(step.value, "print")) return [step];
  const isClear =
    !hasOwnStr && outcomes.every(({ value }) => value === undefined || PRINTS_CLEARLY.test(value));
  return [statement(call("print", isClear ? step.value : call("repr", step.value)))];
}
