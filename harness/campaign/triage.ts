import type { Feature } from "../../generators/features.js";
import { unlessAborted } from "../abort.js";
import type { Judge } from "../judge/judge.js";
import { missingFeatures } from "../probe/probe.js";
import { type FailingCase, type Minimised, minimise, unshrunk } from "../shrink/minimise.js";
import { needsOf, upTo } from "../shrink/needs.js";
import { Experiment } from "./experiment.js";
import type { KnownDifference } from "./known.js";
import type { FailingRun } from "./survey.js";

// Failures are sorted into lanes: one for each feature that the target lacks altogether, and one for each
// signature among the rest. A lane takes its failures in the order of their runs and never looks at another
// lane, so lanes work side by side and the outcome still depends on the seed alone.

const MOST_SHRINKS_PER_LANE = 10;
const MOST_LANES_THAT_SHRINK = 200;
const RUNS_PER_SHRINK = 1500;

/** One fault, as far as a campaign can tell. */
export interface Fault {
  /** Faults with the same key are one finding. */
  readonly key: string;
  readonly example: Minimised;
  readonly needs: readonly string[];
  readonly missingFeature?: Feature;
  readonly known?: KnownDifference;
  firstRun: number;
  count: number;
}

interface Lane {
  readonly faults: Fault[];
  shrinksLeft: number;
  /** Settles when every failure that has joined the lane has been dealt with. */
  done: Promise<void>;
}

export interface TriageOptions {
  readonly known: readonly KnownDifference[];
  /** Stops all shrinking. Failures are then sorted by what can be seen without running them. */
  readonly signal: AbortSignal;
}

/** Sorts the failures of a campaign into faults, shrinking as few of them as it can. */
export class Triage {
  /** The failures that wait in a lane. */
  backlog = 0;
  private readonly lanes = new Map<string, Lane>();
  private missing: Promise<Feature[]> | undefined;
  private known: Promise<Fault[]> | undefined;

  constructor(
    private readonly judge: Judge,
    private readonly options: TriageOptions,
  ) {}

  /** Takes failures in the order of their runs. It returns once they are in their lanes. */
  async add(failures: readonly FailingRun[]): Promise<void> {
    for (const failing of failures) {
      const experiment = new Experiment(this.judge, failing);
      const missingFeature = await this.missingFeatureBehind(experiment);
      const lane = this.laneFor(missingFeature ?? failing.failure.difference.signature);
      this.backlog++;
      lane.done = lane.done.then(async () => {
        const fault =
          (missingFeature ? lane.faults[0] : await this.recognise(lane, failing, experiment)) ??
          (await this.investigate(lane, failing, missingFeature));
        fault.count++;
        fault.firstRun = Math.min(fault.firstRun, failing.run);
        this.backlog--;
      });
      // `drain` reports it.
      lane.done.catch(() => {});
    }
  }

  /** Waits for every lane, and gives one fault for each key, in the order of their first runs. */
  async drain(): Promise<Fault[]> {
    const lanes = [...this.lanes.values()];
    await Promise.all(lanes.map(({ done }) => done));
    const merged = new Map<string, Fault>();
    for (const fault of lanes.flatMap(({ faults }) => faults).sort((a, b) => a.firstRun - b.firstRun)) {
      const earlier = merged.get(fault.key);
      merged.set(fault.key, earlier ? { ...earlier, count: earlier.count + fault.count } : fault);
    }
    return [...merged.values()];
  }

  private laneFor(name: string): Lane {
    const shrinksLeft = this.lanes.size < MOST_LANES_THAT_SHRINK ? MOST_SHRINKS_PER_LANE : 0;
    const lane = this.lanes.get(name) ?? { faults: [], shrinksLeft, done: Promise.resolve() };
    this.lanes.set(name, lane);
    return lane;
  }

  /** The fault that the lane has met before, if this failure needs all that it needs. The most exacting wins. */
  private async recognise(
    lane: Lane,
    failing: FailingRun,
    experiment: Experiment,
  ): Promise<Fault | undefined> {
    const { signal } = this.options;
    const shrunk = lane.faults.filter(({ example }) => example.shrinking !== "flaky");
    for (const fault of shrunk.sort((a, b) => b.needs.length - a.needs.length)) {
      if (await unlessAborted(signal, () => experiment.needsAll(fault.needs))) return fault;
    }
    if (lane.shrinksLeft > 0 && !signal.aborted) return undefined;
    // With no effort left, a failure is counted with a new fault of its signature, but never excused.
    const fresh = lane.faults.filter(({ known }) => !known);
    const likeliest = fresh.find(({ needs }) => experiment.usesAll(needs)) ?? fresh[0];
    return likeliest ?? (signal.aborted ? this.likelyKnown(lane, failing, experiment) : undefined);
  }

  /** Once stopped, there is no time to prove that a failure is known, and no ground to call it new. */
  private async likelyKnown(lane: Lane, failing: FailingRun, experiment: Experiment) {
    const { signature } = failing.failure.difference;
    const known = (await this.knownFaults()).find(
      ({ example, needs }) => example.failure.difference.signature === signature && experiment.usesAll(needs),
    );
    return lane.faults.find(({ needs }) => experiment.usesAll(needs)) ?? (known && join(lane, known));
  }

  private async investigate(lane: Lane, failing: FailingRun, missing: Feature | undefined): Promise<Fault> {
    const { signal } = this.options;
    const knownFaults = await this.knownFaults();
    const knownMissing = missing && knownFaults.find(({ missingFeature }) => missingFeature === missing);
    if (knownMissing) return join(lane, knownMissing);

    const example =
      lane.shrinksLeft > 0
        ? await minimise(this.judge, failing, { budget: RUNS_PER_SHRINK, signal })
        : unshrunk(failing, "partial");
    const found = await this.faultOf(example, missing);
    const known =
      example.shrinking === "flaky" ? undefined : knownFaults.find((entry) => covers(entry, found));
    if (!known) lane.shrinksLeft--;
    return join(lane, known ? { ...known, needs: found.needs } : found);
  }

  private async faultOf(example: Minimised, missing?: Feature): Promise<Fault> {
    const { difference } = example.failure;
    const needs = [...needsOf(upTo(example.case.program, difference))].sort();
    const missingFeature = missing ?? (await this.missingFeatureBehind(new Experiment(this.judge, example)));
    const identity = example.shrinking === "flaky" ? "flaky" : `needs ${needs.join(", ")}`;
    const key = missingFeature ? `lacks ${missingFeature}` : `${difference.signature}; ${identity}`;
    return { key, example, needs, missingFeature, firstRun: Number.POSITIVE_INFINITY, count: 0 };
  }

  private knownFaults(): Promise<Fault[]> {
    this.known ??= Promise.all(
      this.options.known.map(async (known) => {
        const fault = await this.faultOf({ ...known, shrinking: "complete", runs: 0 });
        return { ...fault, key: `known ${known.file}`, known };
      }),
    );
    return this.known;
  }

  /** The runtime is held to everything, so no fault of its is put down to a missing feature. */
  private async missingFeatureBehind(experiment: Experiment): Promise<Feature | undefined> {
    if (this.judge.testsRuntime) return undefined;
    return unlessAborted(this.options.signal, async () => {
      this.missing ??= missingFeatures(this.judge);
      for (const feature of await this.missing) if (await experiment.needsAll([feature])) return feature;
      return undefined;
    });
  }
}

function join(lane: Lane, fault: Fault): Fault {
  const own = lane.faults.find(({ key, needs }) => key === fault.key && `${needs}` === `${fault.needs}`);
  if (own) return own;
  const copy = { ...fault };
  lane.faults.push(copy);
  return copy;
}

/** Whether a known difference excuses a shrunk failure: one signature, and the failure needs all that it needs. */
function covers(entry: Fault, found: Fault): boolean {
  if (entry.missingFeature && entry.missingFeature === found.missingFeature) return true;
  return (
    signatureOf(entry.example) === signatureOf(found.example) &&
    entry.needs.every((need) => found.needs.includes(need))
  );
}

function signatureOf({ failure }: FailingCase): string {
  return failure.difference.signature;
}
