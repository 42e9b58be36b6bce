import type { Case } from "../../program/case.js";
import { type Flag, newFlag, raiseFlag } from "../../program/flag.js";
import { type Halt, isRunaway } from "../../program/observation.js";
import { casesBetween, type Recipe } from "../campaign/plan.js";
import { failuresIn, judgedRound, type StepFailure } from "./every-step.js";
import { layoutsOf } from "./regression-check.js";
import { Round } from "./round.js";
import { Selection } from "./selection.js";
import type { Build, Sides } from "./sides.js";

/** An old fault comes and goes with the layout, so a baseline has to last this many times as long as the target. */
const MARGIN = 2;

/** A halt that does not hold up is passed over, and the cases behind it are tried. */
const MOST_ATTEMPTS = 3;

/** How a process ends that has used all the memory or time that it is given. Status 124 is that of `timeout`. */
const LIMIT = /MemoryError|out of memory|memory allocation|status 124\b|SIG(XCPU|ALRM|TERM|KILL)/i;

/** Some cases of a campaign, each of which both builds have been seen to finish. */
export interface Stretch {
  readonly recipe: Recipe;
  /** In order. They count from 1. */
  readonly runs: readonly number[];
  /** The time for each. */
  readonly seconds: number;
  /** Raised once the target has crashed or hung among them. */
  readonly sighting: Flag;
}

/** A crash or hang that a case shows only after the `earlier` ones. */
export interface SharedHalt extends StepFailure {
  readonly run: number;
  readonly earlier: readonly Case[];
}

/**
 * Runs the cases in one process. If that crashes or hangs, it may be luck with addresses. It is a fault if it does
 * so wherever the cases leave objects in memory, and any baseline never does.
 */
export async function findSharedHalt(sides: Sides, stretch: Stretch): Promise<SharedHalt | undefined> {
  const { runs, seconds } = stretch;
  const stopOf = (build: Build, cases: readonly Case[]) => firstStop(sides, build, cases, seconds);
  const isSteady = async (cases: readonly Case[]) => {
    for (const layout of layoutsOf(cases)) {
      if (!(await stopOf("target", layout))) return false;
      if (sides.identity.baseline && (await stopOf("baseline", layout))) return false;
    }
    return true;
  };

  const all = casesIn(stretch);
  for (let from = 0, attempts = 0; attempts < MOST_ATTEMPTS; attempts++) {
    const cases = all.slice(from);
    const stop = await stopOf("target", cases);
    if (!stop) return undefined;
    raiseFlag(stretch.sighting);
    const length = stop.at + 1;
    const withMargin = Array.from({ length: MARGIN * length }, (_, at) => cases[at % cases.length] as Case);
    if (await isSteady(withMargin)) {
      // Its script is for the user, and should not go on into some other fault.
      const { halt, at } = (await stopOf("target", cases.slice(0, length))) ?? stop;
      const failure = await failureOf(sides, cases[at] as Case, halt);
      return failure && { ...failure, run: runs[from + at] as number, earlier: cases.slice(0, at) };
    }
    from += length;
  }
  return undefined;
}

function casesIn({ recipe, runs }: Stretch): Case[] {
  const planned = casesBetween(recipe, (runs[0] ?? 1) - 1, runs.at(-1) ?? 0);
  return planned.filter(({ run }) => runs.includes(run)).map(({ make }) => make());
}

/** The first case at which the process crashes or hangs, unless it has only come to the end of what it can hold. */
async function firstStop(sides: Sides, build: Build, cases: readonly Case[], seconds: number) {
  const withdrawal = newFlag();
  const executions = sides.execute(build, cases, { together: true, seconds, withdrawal });
  try {
    for (const [at, execution] of executions.entries()) {
      const { halt: own, crashAmongOthers } = await execution;
      const halt = own ?? crashAmongOthers;
      if (halt && isFault(halt)) return { at, halt };
    }
    return undefined;
  } finally {
    raiseFlag(withdrawal);
    await Promise.allSettled(executions);
  }
}

function isFault(halt: Halt): boolean {
  const isFull = isRunaway(halt) || LIMIT.test(`${halt.reason} ${halt.stderr}`);
  return halt.kind === "timeout" || (halt.kind === "crash" && !isFull);
}

/** A shared script does not report each step as it ends, so the halt is put after the last. */
async function failureOf(sides: Sides, testCase: Case, halt: Halt): Promise<StepFailure | undefined> {
  const run = await sides.run([testCase], {})[0];
  if (!run) return undefined;
  const { steps } = run.actual;
  const halted = { ...run, actual: { steps, halt: { ...halt, line: undefined } } };
  const round = new Round(sides, testCase, halted, { from: steps.length });
  return failuresIn([judgedRound(new Selection(testCase), round, await round.verdict(), 0)])[0];
}
