import type { Case } from "../../program/case.js";
import type { CaseRecord } from "../corpus/case-record.js";
import type { CaseOptions } from "../judge/judge.js";
import { judgeAgainstRecord, recordOf } from "./against-record.js";
import { failuresIn, hasFailure, type JudgedRound, judgeEveryStep, type StepFailure } from "./every-step.js";
import { confirmRegressions, type Suspect } from "./regression-check.js";
import type { Run, Sides } from "./sides.js";

/** A failure in the form that is best to shrink. */
export interface Example extends StepFailure {
  /** Earlier steps differ too, as they always did, and it does not show without them. */
  readonly isBehindOldFaults?: true;
}

interface Context extends Pick<Suspect, "neighbours"> {
  /** What the target did with the case in an accepted campaign. */
  readonly record: CaseRecord | undefined;
  readonly confirmed: Int32Array;
  readonly isRecording: boolean;
}

interface JudgedCase {
  readonly rounds: readonly JudgedRound[];
  readonly hasBaseline: boolean;
  /** It seemed to have regressed, but did not fail every time. */
  readonly isUnrepeated: boolean;
  readonly failures: readonly Example[];
  readonly newRecord: CaseRecord | undefined;
}

export function campaignOptions({ identity }: Sides): CaseOptions {
  return identity.baseline ? { failOn: "regression" } : {};
}

/** Judges every step of a campaign's case, given its first run: against its baseline if it has one, else CPython. */
export async function judgeGeneratedCase(
  sides: Sides,
  testCase: Case,
  first: Run,
  { record, confirmed, isRecording, neighbours }: Context,
): Promise<JudgedCase> {
  const judge = async (against: CaseRecord | undefined, alone: boolean, made?: Run) => {
    const options = { ...campaignOptions(sides), alone };
    if (against) return judgeAgainstRecord(sides, testCase, against, options, made);
    return (await judgeEveryStep(sides, testCase, { ...options, first: made })).rounds;
  };

  const hasBaseline = first.before !== undefined || record !== undefined;
  const shared = await judge(record, false, first);
  const seemsRegressed = hasBaseline && hasFailure(shared);
  const alone = seemsRegressed
    ? await confirmRegressions(sides, confirmed, {
        rounds: shared,
        judgeAlone: () => judge(record, true),
        hadNoLeak: record?.hadNoLeak ?? false,
        neighbours,
      })
    : undefined;
  const rounds = alone ?? shared;

  // Shrinking and a new record both need the differences from CPython, which an old record passes over.
  const needsCPython = record !== undefined && (isRecording || hasFailure(rounds));
  const withoutRecord = needsCPython
    ? await judge(undefined, alone !== undefined, rounds[0]?.round.run)
    : rounds;
  return {
    rounds,
    hasBaseline,
    isUnrepeated: seemsRegressed && !hasFailure(rounds),
    failures: needsCPython ? apartFromOldFaults(rounds, withoutRecord) : failuresIn(rounds),
    newRecord: isRecording ? recordOf(withoutRecord) : undefined,
  };
}

/** Each regression as the first difference of its case, if it still shows once the old faults are taken out. */
function apartFromOldFaults(
  againstRecord: readonly JudgedRound[],
  againstCPython: readonly JudgedRound[],
): Example[] {
  return failuresIn(againstRecord).map((regression) => {
    if (regression.failure.difference.blame === "oracle") return regression;
    const apart = failuresIn(againstCPython).find(({ step }) => step === regression.step);
    return apart ?? { ...regression, isBehindOldFaults: true };
  });
}
