import { formatMinorBuild } from "../../program/version.js";
import type { Failure } from "../compare/comparison.js";
import {
  CONTRADICTION,
  describeDifference,
  describeHalt,
  describeObservation,
  sidesOf,
  visible,
} from "../compare/describe.js";
import { commandLine } from "../judge/command-line.js";
import type { Judge } from "../judge/judge.js";
import { SETTINGS } from "../settings/schema.js";
import { EXIT, type ExitStatus } from "../status.js";
import { type ExpectedStep, expectedSteps } from "./expectations.js";
import type { Compared, EntryState, Replayed } from "./replay.js";

export const STATUS_OF_STATE: Record<EntryState, ExitStatus> = {
  agrees: EXIT.nothingNew,
  known: EXIT.nothingNew,
  excused: EXIT.nothingNew,
  new: EXIT.differs,
  changed: EXIT.differs,
  gone: EXIT.differs,
  unjudged: EXIT.couldNotJudge,
  unrecorded: EXIT.couldNotJudge,
  damaged: EXIT.couldNotJudge,
};

/** One line on an entry's state. */
export function summaryOf(result: Replayed): string {
  switch (result.state) {
    case "agrees":
      return "agrees";
    case "known":
      return `known: ${result.expectation.reason}`;
    case "excused":
      return `excused: ${CONTRADICTION}`;
    case "new": {
      const { verdict } = shownFailure(result);
      return `new ${verdict === "differ" ? "difference" : verdict}`;
    }
    case "changed":
      return `the known difference has changed (${result.expectation.reason})`;
    case "gone":
      return `the known difference is gone (${result.expectation.reason})`;
    case "unjudged":
      return `${result.comparison.verdict}: ${result.comparison.difference.halt?.reason}`;
    case "unrecorded":
      return `no recording of CPython ${result.minor} for this case and form`;
    case "damaged":
      return `damaged: ${result.problem}`;
  }
}

/** The comparison that accounts for an entry's state. */
export function shownFailure<Result extends Compared>(result: Result): Result["comparison"] | Failure {
  const isSurprise = result.state === "new" || result.state === "changed";
  return (isSurprise ? result.unexpected?.failure : undefined) ?? result.comparison;
}

/** The command that settles an entry which does not pass, if one does. */
export function settlingCommand(judge: Judge, directory: string, result: Replayed): string | undefined {
  const corpus = directory === SETTINGS.corpus.default ? [] : ["--corpus", directory];
  const reopened = { options: { ...judge.options, baseline: undefined, python: oracleFor(judge, result) } };
  switch (result.state) {
    case "new":
      return commandLine(reopened, ["corpus", "add", result.entry.file, "--known", "REASON", ...corpus]);
    case "changed":
    case "gone":
    case "unrecorded":
      return commandLine(reopened, ["corpus", "update", ...corpus]);
    default:
      return undefined;
  }
}

/** An entry that was compared with another version's recordings can be settled only by that version. */
function oracleFor({ python, options }: Judge, result: Replayed): string | undefined {
  if (result.state === "damaged") return options.python;
  const minor = result.state === "unrecorded" ? result.minor : formatMinorBuild(result.python);
  return minor === formatMinorBuild(python) ? options.python : `python${minor}`;
}

/** The differing step, what each side makes of it, and what the corpus expected if that is something else. */
export function evidenceOf(judge: Judge, result: Replayed): string[] {
  if (result.state !== "new" && result.state !== "changed") return [];
  const { difference } = shownFailure(result);
  const step = result.case.source.split("\n")[difference.line - 1] ?? "";
  return [
    `>>> ${visible(step.trim())}`,
    ...describeDifference(difference, sidesOf({ ...judge, python: result.python })),
    ...(result.state === "changed"
      ? [`It was: ${expectedSteps(result.expectation).map(describeExpected).join("; ")}`]
      : []),
  ];
}

/** All that a person needs about an entry which does not pass, as plain lines. */
export function describeProblem(judge: Judge, directory: string, result: Replayed): string[] {
  const command = settlingCommand(judge, directory, result);
  const line = "comparison" in result ? shownFailure(result).difference?.line : undefined;
  const details = [
    ...evidenceOf(judge, result),
    ...(command ? [visible(`${adviceOn(result)}: ${command}`)] : []),
  ];
  return [
    visible(`${result.entry.file}${line === undefined ? "" : `:${line}`}: ${summaryOf(result)}`),
    ...details.map((detail) => `  ${detail}`),
  ];
}

function adviceOn(result: Replayed): string {
  if (result.state === "unrecorded") return `Record it, with CPython ${result.minor} as the oracle`;
  return result.state === "gone" ? "To expect agreement from now on" : "Fix it, or accept it with";
}

function describeExpected({ step, actual, halt }: ExpectedStep): string {
  const outcome = halt
    ? describeHalt(halt)
    : actual
      ? describeObservation(actual)
      : "did not finish the step";
  return `${outcome}, at ${actual ? `line ${actual.line}` : `step ${step + 1}`}`;
}
