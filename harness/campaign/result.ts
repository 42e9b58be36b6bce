import type { Difference, Failure } from "../compare/comparison.js";
import type { ExitStatus } from "../status.js";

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
  readonly steps: number;
  /** Steps that raised on CPython. */
  readonly raisedSteps: number;
  readonly seconds: number;
  /** Set if a signal ended the campaign early. */
  readonly interrupted?: true;
  /** For each feature that is on: the cases that use it, and the failures whose finding needs it. */
  readonly features: Readonly<Record<string, FeatureCount>>;
  /** How often each rule of the oracle's version decided an operation. Rules not reached have 0. */
  readonly rules: Readonly<Record<string, number>>;
  /** In order of `firstRun`. */
  readonly findings: readonly Finding[];
  /** The replay of the corpus that came first. */
  readonly corpus?: CorpusSummary;
}

export interface FeatureCount {
  readonly cases: number;
  readonly failures: number;
}

/** One distinct way in which generated cases fail. */
export interface Finding {
  /** The shrunk case under `--out`, or the corpus entry if it is known. Null if it could not be written. */
  readonly file: string | null;
  readonly count: number;
  /** The first case that failed in this way, counting from 1 across all shards. */
  readonly firstRun: number;
  readonly known: boolean;
  /** Why the corpus expects it, if it is known. */
  readonly reason?: string;
  /** Equal in any two campaigns that end at the same fault, so that shards can be merged. */
  readonly key: string;
  /** A few words joined by hyphens, fit for a file name. Unique in one result. */
  readonly name: string;
  readonly verdict: Failure["verdict"];
  /** The text of the file, header comment included. */
  readonly source: string;
  /** Both observations of the differing step. Its lines are those of `source`. */
  readonly difference: Difference;
  /** `partial` means that the budget ran out, and `flaky` that the difference did not repeat. */
  readonly shrinking: "complete" | "partial" | "flaky";
  /** The special names and constructs that the shrunk case uses. */
  readonly needs: readonly string[];
  readonly features: readonly string[];
  /** The feature that the target lacks altogether, if that is the cause. */
  readonly missingFeature?: string;
  /** A few lines on how the runtime resolves the differing step. */
  readonly explanation: readonly string[];
  readonly seed: number;
  /** A shell command that shows the difference again. */
  readonly replay: string;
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
