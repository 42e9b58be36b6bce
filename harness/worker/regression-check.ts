import type { Case } from "../../program/case.js";
import type { CaseOptions } from "../judge/judge.js";
import { failuresIn, hasFailure, type JudgedRound } from "./every-step.js";
import { Round } from "./round.js";
import type { Run, Sides } from "./sides.js";

/** Once this many regressions have held up, the run fails anyway, and only its findings are confirmed. */
const REGRESSIONS_TO_CONFIRM = 3;

const REPEATING_SECONDS = 2;
const FEWEST_REPEATS = 8;
const MOST_REPEATS = 64;
const LAYOUTS_TO_TRY = 5;

/** Cases are confirmed one at a time, so that those still waiting are spared once enough have held up. */
let lastTurn: Promise<unknown> = Promise.resolve();

/** A case that seems to have regressed, in a script that it shared with others. */
export interface Suspect {
  readonly rounds: readonly JudgedRound[];
  judgeAlone(): Promise<JudgedRound[]>;
  /** Its baseline is a record, of a campaign in which no state leaked. */
  readonly hadNoLeak: boolean;
  /** The case and those before it in the campaign, in order. */
  neighbours(): Case[];
}

/**
 * Judges the case again, alone, and keeps only the regressions that are steady. Gives nothing if its first verdict
 * stands. `confirmed` counts the cases that have held up, for the whole campaign.
 */
export function confirmRegressions(
  sides: Sides,
  confirmed: Int32Array,
  suspect: Suspect,
): Promise<JudgedRound[] | undefined> {
  const confirm = async () => {
    if (Atomics.load(confirmed, 0) >= REGRESSIONS_TO_CONFIRM) return undefined;
    const alone = await suspect.judgeAlone();
    const isLeak = !hasFailure(alone) && (await isNewLeak(sides, suspect));
    const steady = alone.map(async (round) =>
      (await isUnsteady(sides, round)) ? { ...round, failure: undefined, change: undefined } : round,
    );
    const rounds = await Promise.all(steady);
    if (isLeak || hasFailure(rounds)) Atomics.add(confirmed, 0, 1);
    return isLeak ? undefined : rounds;
  };
  const turn = lastTurn.then(confirm);
  lastTurn = turn.catch(() => {});
  return turn;
}

/**
 * A step that depends on where objects lie, as a cache keyed by address does, may have been right in the baseline
 * by luck. Running it many times in one process moves the objects about. It is no such step if the baseline is
 * right every time, if the target is wrong only the first time, or if it stays wrong once it has gone wrong.
 */
async function isUnsteady(sides: Sides, { selection, failure }: JudgedRound): Promise<boolean> {
  if (!failure || failure.difference.halt) return false;
  const { step } = failure.difference;
  const testCase = selection.upTo(step + 1).case;
  const affordable = REPEATING_SECONDS / (sides.costs.secondsPerCharacter * testCase.source.length);
  const length = Math.floor(Math.max(FEWEST_REPEATS, Math.min(MOST_REPEATS, affordable)));
  const isRightEachTime = async (failOn: "target" | "baseline"): Promise<boolean[]> => {
    const runs = await Promise.all(
      sides.run(
        Array.from({ length }, () => testCase),
        { failOn, together: true },
      ),
    );
    return runs.map(
      (run) => step in run.actual.steps && !new Round(sides, testCase, run, {}).compare(step).difference,
    );
  };
  const now = await isRightEachTime("target");
  const later = now.slice(1);
  if (!later.includes(true)) return false;
  if (sides.identity.baseline) return (await isRightEachTime("baseline")).includes(false);
  return later.includes(false) && now.lastIndexOf(true) > now.indexOf(false);
}

/**
 * Two builds share their scripts out differently, so an old leak of state can look like a regression. A new one
 * shows when both run the same cases in the same order, wherever that leaves objects in memory. A record cannot be
 * run again, so beside one a leak is new only if its campaign had none.
 */
async function isNewLeak(sides: Sides, { rounds, hadNoLeak, neighbours }: Suspect): Promise<boolean> {
  const victim = failuresIn(rounds).find(({ failure }) => failure.difference.blame === "target");
  const round = rounds.find(({ failure }) => failure);
  if (!victim || !round || !(sides.identity.baseline || hadNoLeak)) return false;
  if (await isUnsteady(sides, round)) return false;
  const earlier = neighbours();
  const options: CaseOptions = hadNoLeak
    ? { from: victim.failure.difference.step, together: true }
    : { failOn: "regression", together: true };
  for (const layout of layoutsOf(earlier)) {
    const cases = [...layout, victim.case];
    const runs = await Promise.all(sides.run(cases, options));
    const last = runs.at(-1);
    if (last && (await new Round(sides, victim.case, last, options).verdict()).failure) continue;
    if (hadNoLeak || !(await strikesAnother(sides, cases, runs, options))) return false;
  }
  return true;
}

/** The cases behind a few more each time, which moves their objects about in memory. */
export function layoutsOf(cases: readonly Case[]): Case[][] {
  return Array.from({ length: LAYOUTS_TO_TRY }, (_, more) => [...cases.slice(0, more), ...cases]);
}

/**
 * State that counts or fills up strikes another case in another layout. So may luck with addresses, but that seldom
 * repeats, and favours the target as often as the baseline.
 */
async function strikesAnother(
  sides: Sides,
  cases: readonly Case[],
  runs: readonly Run[],
  options: CaseOptions,
): Promise<boolean> {
  const changesIn = (runs: readonly Run[]) =>
    Promise.all(
      runs.map(async (run, at) => (await new Round(sides, cases[at] as Case, run, options).verdict()).change),
    );
  const changes = await changesIn(runs);
  if (!changes.includes("regressed") || changes.includes("fixed")) return false;
  return `${await changesIn(await Promise.all(sides.run(cases, options)))}` === `${changes}`;
}
