import type { Program } from "../../program/syntax.js";
import { candidateMakerFor } from "./candidate.js";
import { type Failure, isIdenticalFailure, isNarrowingOf, isSameFailure, type Match } from "./failure.js";
import { callDirectly, keepLastLoop, removeFromLoops, shortenLoops } from "./passes/loops.js";
import { narrowLastStep } from "./passes/narrow.js";
import { removeTrailingSteps } from "./passes/remove.js";
import { BULK_REMOVALS, type Pass, STAGES } from "./passes.js";
import { separateDefinitions } from "./tidy/names.js";
import { TIDYINGS } from "./tidy/tidy.js";
import { weightOf } from "./weight.js";

/** A stage that leaves less than this share of the weight has probably made work for the cheaper ones. */
const WORTH_STARTING_AGAIN = 0.6;

interface Task {
  readonly propose: Pass;
  readonly match: Match;
  /** Its proposals need be no lighter, and the first that is accepted ends it. */
  readonly isTidying?: true;
  readonly endsStage?: boolean;
}

const tidying = (propose: Pass): Task => ({ propose, match: isSameFailure, isTidying: true });
const reducing = (propose: Pass, match: Match): Task => ({
  propose,
  match: propose === narrowLastStep ? isNarrowingOf : match,
});

// A long program holds the makings of many bugs, and a removal can uncover one with the same signature.
// So most of it goes while the differing step must not change at all.
const OPENING = [
  reducing(keepLastLoop, isIdenticalFailure),
  tidying(separateDefinitions),
  reducing(shortenLoops, isSameFailure),
  reducing(removeFromLoops, isSameFailure),
  reducing(callDirectly, isSameFailure),
  ...BULK_REMOVALS.map((pass) => reducing(pass, isIdenticalFailure)),
];
/** Repeated until it gains nothing. */
const CYCLE = [
  { ...reducing(removeTrailingSteps, isSameFailure), endsStage: true },
  ...STAGES.flatMap((stage) =>
    stage.map((pass, index) => ({ ...reducing(pass, isSameFailure), endsStage: index === stage.length - 1 })),
  ),
];
const TASKS: readonly Task[] = [...OPENING, ...CYCLE, ...TIDYINGS.map(tidying)];
const CYCLE_START = OPENING.length;
const CYCLE_END = CYCLE_START + CYCLE.length;

/** How far a search has got. */
export interface Place {
  readonly task: number;
  /** After a success a pass goes on from where it was, since what failed before would mostly fail again. */
  readonly proposal: number;
  /** The weight when the stage began. */
  readonly stageWeight: number;
  readonly cycleHasGained: boolean;
}

export const START: Place = { task: 0, proposal: 0, stageWeight: 0, cycleHasGained: false };

export interface Attempt {
  readonly candidate: Program;
  readonly match: Match;
  /** Where to go on from, if it is accepted. */
  readonly next: Place;
}

/** All that is left to try, in order, if nothing is accepted. So any number of them can be run ahead. */
export function* attemptsFrom(start: Place, best: Program, failure: Failure): Generator<Attempt> {
  const steps = best.steps.slice(0, failure.difference.step + 1);
  if (steps.length < best.steps.length) yield { candidate: { steps }, match: isSameFailure, next: start };

  const weight = weightOf(best);
  const makeCandidate = candidateMakerFor(best);
  for (let place = start; place.task < TASKS.length; place = after(place, weight)) {
    const { propose, match, isTidying } = TASKS[place.task] as Task;
    // A differing step is the last already. A crash or hang may have been put down to a later step than its cause.
    if (propose === removeTrailingSteps && failure.verdict === "differ") continue;
    let index = -1;
    for (const proposal of propose(best)) {
      if (++index < place.proposal) continue;
      const candidate = isTidying ? proposal : makeCandidate(proposal);
      const next = isTidying
        ? { ...place, task: place.task + 1 }
        : { ...place, proposal: match === isNarrowingOf ? 0 : index, cycleHasGained: true };
      if (candidate) yield { candidate, match, next };
    }
  }
}

function after({ task, stageWeight, cycleHasGained }: Place, weight: number): Place {
  const endsStage = TASKS[task]?.endsStage;
  const isLast =
    task + 1 === CYCLE_END || (task > CYCLE_START && weight < stageWeight * WORTH_STARTING_AGAIN);
  const next = endsStage && isLast && cycleHasGained ? CYCLE_START : task + 1;
  return {
    task: next,
    proposal: 0,
    stageWeight: endsStage ? weight : stageWeight,
    cycleHasGained: cycleHasGained && next !== CYCLE_START,
  };
}
