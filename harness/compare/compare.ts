import type { Execution, Instability, Observation, RaisedError } from "../../program/observation.js";
import type { Program, Statement } from "../../program/syntax.js";
import type { Comparison, Difference, Parting, Strictness } from "./comparison.js";
import { bothRanOutOfStack, stableText } from "./never-compared.js";
import { printedBy } from "./operation.js";
import { publicText, showsPrivateDetail } from "./private-details.js";
import { signatureOf } from "./signature.js";

export const STRICT: Strictness = { messages: true, privateDetails: true };

export interface CompareOptions {
  /** By default everything is compared. */
  readonly strictness?: Strictness;
  /** The runtime's execution, which marks the unstable steps, if `actual` is another target's. */
  readonly model?: Execution;
}

/** Compares what a target did with what CPython did. Only the first step at which they part counts. */
export function compareExecutions(
  program: Program,
  expected: Execution,
  actual: Execution,
  { strictness = STRICT, model = actual }: CompareOptions = {},
): Comparison {
  const executions = model === actual ? { expected, actual } : { expected, actual, model };
  const fail = (step: number, parting: Parting, halt?: Difference["halt"]): Comparison => {
    const line = halt?.line ?? program.steps[step]?.line ?? program.steps.at(-1)?.line ?? 1;
    const unsigned = {
      step,
      line,
      parting,
      expected: expected.steps[step],
      actual: actual.steps[step],
      halt,
    };
    const difference = { ...unsigned, signature: signatureOf(program, unsigned) };
    return { verdict: halt?.kind ?? "differ", ...executions, difference };
  };

  let step = 0;
  for (; ; step++) {
    const ours = expected.steps[step];
    const theirs = actual.steps[step];
    if (!ours || !theirs) break;
    if (isIdentical(ours, theirs) || bothRanOutOfStack(ours, theirs)) continue;
    const parting = partingAt(
      { program, step, strictness, instability: model.steps[step]?.unstable },
      ours,
      theirs,
    );
    if (parting) return fail(step, parting);
  }

  if (expected.halt && expected.steps.length === step) {
    return fail(step, expected.halt.kind, { ...expected.halt, side: "oracle" });
  }
  if (actual.halt && actual.steps.length === step) {
    return fail(step, actual.halt.kind, { ...actual.halt, side: "target" });
  }
  if (expected.steps.length !== actual.steps.length) return fail(step, "exit");
  return { verdict: "agree", ...executions };
}

/** The comparison, if it is that they agree in everything. The program is needed only to describe a difference. */
export function agreement(
  expected: Execution,
  actual: Execution,
  strictness = STRICT,
): Comparison | undefined {
  const comparison = compareExecutions({ steps: [] }, expected, actual, { strictness });
  return comparison.verdict === "agree" ? comparison : undefined;
}

/** Whether two observations, of any one step on any one side, compare as equal. */
export function isSameObservation(one: Observation, other: Observation, strictness = STRICT): boolean {
  return agreement({ steps: [one] }, { steps: [other] }, strictness) !== undefined;
}

/** Nearly every step takes this short way. */
function isIdentical(expected: Observation, actual: Observation): boolean {
  return (
    expected.output === actual.output &&
    expected.value === actual.value &&
    expected.error?.type === actual.error?.type &&
    wordingOf(expected.error) === wordingOf(actual.error)
  );
}

function wordingOf(error: RaisedError | undefined): string | undefined {
  if (!error?.cause && !error?.notes) return error?.message;
  const cause = error.cause ? [`cause ${error.cause.type}: ${error.cause.message}`] : [];
  return [error.message, ...cause, ...(error.notes ?? []).map((note) => `note ${note}`)].join("\0");
}

interface Context {
  readonly program: Program;
  readonly step: number;
  readonly strictness: Strictness;
  readonly instability: Instability | undefined;
}

function partingAt(context: Context, expected: Observation, actual: Observation): Parting | undefined {
  const { program, step, strictness, instability } = context;
  const statement = program.steps[step];
  if (!strictness.privateDetails && showsPrivateDetail(program, step)) return undefined;

  const comparable = (text: string | undefined): string | undefined =>
    text && stableText(strictness.privateDetails ? text : publicText(text, statement), instability);
  const differ = (left: string | undefined, right: string | undefined): boolean =>
    left !== right && comparable(left) !== comparable(right);

  if (expected.error?.type !== actual.error?.type) return "exception";
  const printsValue = !expected.error && isPrint(statement);
  const outputDiffers = differ(expected.output, actual.output);
  if (printsValue && outputDiffers && differ(lastLine(expected.output), lastLine(actual.output)))
    return "value";
  if (differ(expected.value, actual.value)) return "value";
  if (strictness.messages && differ(wordingOf(expected.error), wordingOf(actual.error))) return "message";
  return outputDiffers ? "output" : undefined;
}

function isPrint(statement: Statement | undefined): boolean {
  return statement?.kind === "expression" && printedBy(statement.value) !== undefined;
}

function lastLine(output: string): string {
  return output.slice(output.lastIndexOf("\n", output.length - 2) + 1);
}
