import type { Difference, Failure } from "../compare/comparison.js";
import type { Change } from "../compare/marks.js";
import type { Diagnosis } from "../explain/diagnosis.js";
import { bySeverity } from "../explain/severity.js";
import type { ExitStatus } from "../status.js";
import type { Score } from "./score.js";

/** One part of a campaign that is divided in `count` parts. `index` counts from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

/** What `descry fuzz --json` prints and `descry report` reads. */
export interface CampaignResult {
  /** The oracle's version, such as "3.11.7". */
  readonly oracle: string;
  readonly target: { readonly name: string; readonly version: string };
  readonly seed: number;
  /** `1/1` for a whole campaign. */
  readonly shard: Shard;
  /** The cases that the whole campaign was asked for, across all shards. Absent if only time limits it. */
  readonly plannedRuns?: number;
  /** The cases that this shard compared. Corpus entries are not among them. */
  readonly runs: number;
  /** The steps that were generated. */
  readonly steps: number;
  /** Those that both sides ran from states not known to have parted, and that were compared. */
  readonly judgedSteps: number;
  /** Judged steps in which the target did as CPython did. A result file need not say. */
  readonly agreedSteps?: number;
  /** Judged steps that raised on CPython. */
  readonly raisedSteps: number;
  /** Cases in which the target died after others had run in its process, and not alone. */
  readonly unrepeatedCrashes?: number | undefined;
  /** Only for a campaign that is being recorded. */
  readonly together?: Together | undefined;
  readonly seconds: number;
  /** Set if a signal ended the campaign early. */
  readonly interrupted?: true;
  readonly baseline?: BaselineSummary | undefined;
  /** The features that were left out because one side lacks them, or what they need. */
  readonly steeredRound: readonly string[];
  /** The features that were left out by `features` and `without`. */
  readonly turnedOff: readonly string[];
  /** For each feature that is on: the cases that use it, and the failures whose finding needs it. */
  readonly features: Readonly<Record<string, FeatureCount>>;
  /** How often each rule of the oracle's version decided an operation in a judged step. Rules not reached have 0. */
  readonly rules: Readonly<Record<string, number>>;
  /** For each of those rules, the judged steps that it decided and how many agreed. Empty in an older result. */
  readonly score: Score;
  /** The mean share of agreeing steps over the rules, from 0 to 1. See `overallScore` for those not reached. */
  readonly overallScore?: number | undefined;
  /** In the order of `byRank`. */
  readonly findings: readonly Finding[];
  /** The replay of the corpus that came first. */
  readonly corpus?: CorpusSummary;
}

/** The last cases of a campaign, as they ran again in one process. */
export interface Together {
  readonly firstRun: number;
  readonly lastRun: number;
  /** False if those or earlier ones gave a steady crash or hang that no baseline build shares. */
  readonly passed: boolean;
}

/** How the target compares with what it did before. A case can count as regressed, fixed and changed at once. */
export interface BaselineSummary extends Readonly<Record<Change, number>> {
  readonly name: string;
  readonly version: string;
  /** It is the record of an accepted campaign, not another build. */
  readonly accepted?: true;
  /** The cases that were compared with it. */
  readonly runs: number;
  readonly changes: readonly ChangeCount[];
  /** Cases that seemed to have regressed, but did not fail every time. */
  readonly unrepeated?: number | undefined;
}

/** The cases in which one kind of operation was fixed, or went wrong in another way. */
export interface ChangeCount {
  readonly change: Exclude<Change, "regressed">;
  readonly operation: string;
  readonly count: number;
  readonly firstRun: number;
  /** The first line of the step, in that run. */
  readonly step: string;
}

export interface FeatureCount {
  readonly cases: number;
  readonly failures: number;
}

/** One fault of the target, told by its plainest case. `count` and `firstRun` cover its variants too. */
export interface Finding extends ShrunkCase {
  /** The other shrunk cases of the fault. */
  readonly variants: readonly ShrunkCase[];
  /** The figures of the finding's own case, if it has variants. */
  readonly own?: Pick<ShrunkCase, "count" | "firstRun"> | undefined;
}

/** One distinct way in which generated cases fail. */
export interface ShrunkCase extends Diagnosis {
  /** The shrunk case under `--out`, or the corpus entry if it is known. Null if it could not be written. */
  readonly file: string | null;
  readonly count: number;
  /** The first case that failed in this way, counting from 1 across all shards. 0 if a probe found it. */
  readonly firstRun: number;
  readonly known: boolean;
  /** Why the corpus expects it, if it is known. */
  readonly reason?: string;
  /** CPython is to blame and the campaign is no hunt, so it fails nothing. */
  readonly excused?: true | undefined;
  /** Equal in any two campaigns that end at the same fault, so that shards can be merged. */
  readonly key: string;
  /** A few words joined by hyphens, fit for a file name. Unique in one result. */
  readonly name: string;
  readonly verdict: Failure["verdict"];
  /** The text of the file, header comment included. */
  readonly source: string;
  /** Both observations of the differing step. Its lines are those of `source`. */
  readonly difference: Difference;
  /** `partial` means that it is not fully shrunk, and `flaky` that the difference did not repeat. */
  readonly shrinking: "complete" | "partial" | "flaky";
  /** A baseline got this step right, or did not crash in it. */
  readonly regression?: true | undefined;
  /** It showed only after other cases had run in the same process. `source` has the steps of both. */
  readonly leak?: true | undefined;
  /** The special names and constructs that the shrunk case uses. */
  readonly needs: readonly string[];
  readonly features: readonly string[];
  /** The feature that the target lacks altogether, if that is the cause. */
  readonly missingFeature?: string;
  readonly seed: number;
  /** A shell command that shows the difference again. */
  readonly replay: string;
  /** The file with the script that the target did not finish, if the case passes alone. */
  readonly script?: string | undefined;
}

export interface CorpusSummary {
  readonly entries: number;
  /** The entries that `descry corpus check` would not pass, each with one line on why. */
  readonly problems: readonly CorpusProblem[];
}

export interface CorpusProblem {
  readonly file: string;
  readonly message: string;
  /** The exit status that it calls for. */
  readonly status: ExitStatus;
}

/** Whether the finding fails its campaign. */
export function isNew({ known, excused }: ShrunkCase): boolean {
  return !known && !excused;
}

/** Whether it is listed apart, as CPython's fault. */
export function isContradiction({ known, difference }: ShrunkCase): boolean {
  return !known && difference.blame === "oracle";
}

/** Sorts the target's faults first, then CPython's, then what is known; and the worst first among each. */
export function byRank(one: ShrunkCase, other: ShrunkCase): number {
  return (
    Number(one.known) - Number(other.known) ||
    Number(isContradiction(one)) - Number(isContradiction(other)) ||
    bySeverity(one, other)
  );
}

/** Below this share of steps that agree, a target is too broken for a fault in it to show. */
const LEAST_AGREEMENT = 0.15;

/** Why the campaign is no evidence that the target is sound, if it is none. */
export function describeInconclusive({
  steps,
  judgedSteps,
  agreedSteps,
}: CampaignResult): string | undefined {
  if (agreedSteps === undefined || (steps > 0 && agreedSteps >= steps * LEAST_AGREEMENT)) return undefined;
  return `too little could be judged: of ${steps} steps, ${judgedSteps} were judged and ${agreedSteps} agreed`;
}
