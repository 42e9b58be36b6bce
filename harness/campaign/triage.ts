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
  /** Stops all shrinking. */
  readonly shrinking?: AbortSignal;
  /** Stops every other run too. Failures are then sorted by what can be seen without running them. */
  readonly signal?: AbortSignal;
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

  /** A fault that is known or has been met before, if this failure needs all that it needs. */
  private async recognise(
    lane: Lane,
    failing: FailingRun,
    experiment: Experiment,
  ): Promise<Fault | undefined> {
    const known = (await this.knownFaults()).filter(
      ({ example }) => signatureOf(example) === signatureOf(failing),
    );
    const met = lane.faults.filter(({ example }) => example.shrinking !== "flaky");
    // The most exacting comes first, since a failure that needs all of that needs all of a lesser one too.
    for (const fault of [...met, ...known].sort((a, b) => b.needs.length - a.needs.length)) {
      const proven = await unlessAborted(this.options.signal, () => experiment.needsAll(fault.needs));
      // An interrupted campaign never passes, so it can afford to go by looks.
      if (proven ?? experiment.usesAll(fault.needs)) return join(lane, fault);
    }
    if (this.canShrink(lane)) return undefined;
    // With no effort left, a failure is counted with a new fault of its signature, but never excused.
    const fresh = lane.faults.filter((fault) => !fault.known);
    return fresh.find(({ needs }) => experiment.usesAll(needs)) ?? fresh[0];
  }

  private async investigate(lane: Lane, failing: FailingRun, missing: Feature | undefined): Promise<Fault> {
    const knownFaults = await this.knownFaults();
    const knownMissing = missing && knownFaults.find(({ missingFeature }) => missingFeature === missing);
    if (knownMissing) return join(lane, knownMissing);

    const example = this.canShrink(lane)
      ? await minimise(this.judge, failing, { budget: RUNS_PER_SHRINK, signal: this.options.shrinking })
      : unshrunk(failing, "partial");
    const found = await this.faultOf(example, missing);
    const known = knownFaults.find((entry) => covers(entry, found));
    if (!known) lane.shrinksLeft--;
    return join(lane, known ? { ...known, needs: found.needs } : found);
  }

  private canShrink({ shrinksLeft }: Lane): boolean {
    return shrinksLeft > 0 && !this.options.shrinking?.aborted;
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

/** The lane's own count of this fault, which starts at nothing. */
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
    // Only of a fully shrunk case is it true that it needs all that it uses.
    found.example.shrinking === "complete" &&
    signatureOf(entry.example) === signatureOf(found.example) &&
    entry.needs.every((need) => found.needs.includes(need))
  );
}

function signatureOf({ failure }: FailingCase): string {
  return failure.difference.signature;
}
