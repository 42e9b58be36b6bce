import type { CampaignResult } from "../../harness/campaign/result.js";
import type { PeerName } from "../peers.js";

export interface Settings {
  /** CPython's executable. */
  readonly python: string;
  /** Every section draws its cases from this. */
  readonly seed: number;
  /** Replaces each section's own number of cases. */
  readonly runs?: number | undefined;
  /** The folder of an earlier build of descry. */
  readonly against?: string | undefined;
  readonly peers: readonly PeerName[];
}

export type Row = readonly [label: string, value: string];

/** A section that takes long gives its rows as they come. */
export type Section = (settings: Settings) => Promise<Row[]> | AsyncGenerator<Row>;

/** The size of a campaign against the runtime. */
export const RUNTIME_RUNS = 20_000;

/** The options that choose a campaign's cases. */
export function choiceOf({ python, seed }: Settings, runs: number): string[] {
  return ["--runs", `${runs}`, "--seed", `${seed}`, "--python", python];
}

/** A long campaign may well find a difference, which is worth showing but spoils no measurement. */
export function showFindings({ findings }: CampaignResult): void {
  for (const { firstRun, count, source } of findings)
    console.error(`${count} from case ${firstRun}:\n${source}`);
}
