import type { Feature } from "../../generators/features.js";
import { unlessAborted } from "../abort.js";
import type { Judge } from "../judge/judge.js";
import { missingFeatures } from "../probe/probe.js";
import { type FailingCase, minimise, unshrunk } from "../shrink/minimise.js";
import { Experiment } from "./experiment.js";
import { accountsFor, type Fault, faultOf, mergeFaults, signatureOf } from "./fault.js";
import type { KnownDifference } from "./known.js";
import type { FailingRun } from "./survey.js";

// Failures are sorted into lanes, one for each signature. A lane takes its failures in the order of their
// runs and never looks at another lane, so lanes work side by side and the outcome depends on the seed alone.

const MOST_SHRINKS_PER_LANE = 10;
const MOST_LANES_THAT_SHRINK = 200;
const RUNS_PER_SHRINK = 1500;

interface Lane {
  /** Each fault that the lane has met, once for each set of needs that has led to it. */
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
  private gaps: Promise<Map<Feature, FailingCase>> | undefined;
  private known: Promise<Fault[]> | undefined;

  constructor(
    private readonly judge: Judge,
    private readonly options: TriageOptions,
  ) {}

  /** Takes failures in the order of their runs. */
  add(failures: readonly FailingRun[]): void {
    for (const failing of failures) {
      const lane = this.laneFor(signatureOf(failing));
      this.backlog++;
      lane.done = lane.done.then(async () => {
        const fault = join(lane, await this.diagnose(lane, failing));
        fault.count++;
        fault.firstRun = Math.min(fault.firstRun, failing.run);
        this.backlog--;
      });
      // `drain` reports it.
      lane.done.catch(() => {});
    }
  }

  /** Waits for every lane, and gives one fault for each finding. */
  async drain(): Promise<Fault[]> {
    const lanes = [...this.lanes.values()];
    await Promise.all(lanes.map(({ done }) => done));
    return mergeFaults(lanes.flatMap(({ faults }) => faults));
  }

  private laneFor(signature: string): Lane {
    const shrinksLeft = this.lanes.size < MOST_LANES_THAT_SHRINK ? MOST_SHRINKS_PER_LANE : 0;
    const lane = this.lanes.get(signature) ?? { faults: [], shrinksLeft, done: Promise.resolve() };
    this.lanes.set(signature, lane);
    return lane;
  }

  private async diagnose(lane: Lane, failing: FailingRun): Promise<Fault> {
    const known = await this.knownFaults();
    const experiment = new Experiment(this.judge, failing);
    const fault =
      (await this.gapBehind(experiment)) ??
      (await this.recognise(
        lane,
        known.filter(({ example }) => signatureOf(example) === signatureOf(failing)),
        experiment,
      )) ??
      (await this.investigate(lane, failing, experiment));
    const entry = fault.known ? undefined : known.find((entry) => accountsFor(entry, fault));
    if (!entry) return fault;
    // The shrink has found nothing new, and must not cost the lane one that would.
    if (!fault.missingFeature) lane.shrinksLeft++;
    return { ...entry, needs: fault.needs };
  }

  /** The feature that the target lacks altogether and this failure needs. The runtime is allowed no such gap. */
  private async gapBehind(experiment: Experiment): Promise<Fault | undefined> {
    if (this.judge.testsRuntime) return undefined;
    return unlessAborted(this.options.signal, async () => {
      this.gaps ??= missingFeatures(this.judge);
      for (const [feature, probe] of await this.gaps) {
        if (await experiment.needsAll([feature])) return faultOf(unshrunk(probe, "complete"), feature);
      }
      return undefined;
    });
  }

  /** A fault that is known or has been met before, if this failure needs all that it needs. */
  private async recognise(lane: Lane, known: Fault[], experiment: Experiment): Promise<Fault | undefined> {
    const met = lane.faults.filter(({ example }) => example.shrinking !== "flaky");
    // The most exacting comes first, since a failure that needs all of that needs all of a lesser one too.
    for (const fault of [...met, ...known].sort((a, b) => b.needs.length - a.needs.length)) {
      const proven = await unlessAborted(this.options.signal, () => experiment.needsAll(fault.needs));
      // An interrupted campaign never passes, so it can afford to go by looks.
      if (proven ?? experiment.usesAll(fault.needs)) return fault;
    }
    return undefined;
  }

  private async investigate(lane: Lane, failing: FailingRun, experiment: Experiment): Promise<Fault> {
    const { shrinking: signal } = this.options;
    if (lane.shrinksLeft <= 0 || signal?.aborted) {
      // With no effort left, a failure is counted with a new fault of its signature, but never excused.
      const fresh = lane.faults.filter(({ known, missingFeature }) => !known && !missingFeature);
      const likeliest = fresh.find(({ needs }) => experiment.usesAll(needs)) ?? fresh[0];
      return likeliest ?? faultOf(unshrunk(failing, "partial"));
    }
    lane.shrinksLeft--;
    const example = await minimise(this.judge, failing, { budget: RUNS_PER_SHRINK, signal });
    return (await this.gapBehind(new Experiment(this.judge, example))) ?? faultOf(example);
  }

  private knownFaults(): Promise<Fault[]> {
    this.known ??= Promise.all(
      this.options.known.map(async (known) => {
        const gap = await this.gapBehind(new Experiment(this.judge, known));
        const fault = faultOf({ ...known, shrinking: "complete", runs: 0 }, gap?.missingFeature);
        return { ...fault, key: `known ${known.file}`, known };
      }),
    );
    return this.known;
  }
}

/** The lane's own count of this fault. */
function join(lane: Lane, fault: Fault): Fault {
  const own = lane.faults.find(({ key, needs }) => key === fault.key && `${needs}` === `${fault.needs}`);
  if (own) return own;
  const copy = { ...fault };
  lane.faults.push(copy);
  return copy;
}
