import { casesOf, recipeFor } from "../../harness/campaign/plan.js";
import type { Change } from "../../harness/compare/marks.js";
import type { Judge } from "../../harness/judge/judge.js";
import type { BatchRequest, BatchResult } from "../../harness/worker/batch.js";
import { startOracle } from "../../oracle/oracle.js";
import { sharedCounter } from "../../program/flag.js";
import { printStatement } from "../../program/print.js";
import { PYTHON } from "../oracle/support.js";
import { replacing, SEGFAULT } from "./planted.js";

// The ways in which one build can follow another. Another build and an accepted campaign must judge them alike.

const features = ["staticmethods"] as const;
const SLICE = { from: 0, to: 1 };
const ASKS = /^hasattr\(\w+, "\w"\)$/;
const DEFAULTS = /getattr\(.*"default"\)/;

const oracle = await startOracle({ python: PYTHON });
await oracle.close();

/** The first step that defaults, if one asks before it, and so few do either that the case is quick to judge. */
function laterStep(seed: number): number | undefined {
  const recipe = recipeFor(
    { python: oracle.python, strictness: { messages: false, privateDetails: false } },
    { seed, features },
  );
  const steps = casesOf(recipe, SLICE).flatMap(({ make }) => make().program.steps.map(printStatement));
  const met = steps.filter((step) => ASKS.test(step) || DEFAULTS.test(step));
  const later = steps.findIndex((step) => DEFAULTS.test(step));
  // A definition would only run the call in some later step.
  const isRunAtOnce = steps[later]?.includes("\n") === false;
  return ASKS.test(met[0] ?? "") && isRunAtOnce && met.length < 7 ? later : undefined;
}

function suitableSeed(from: number): number {
  return laterStep(from) === undefined ? suitableSeed(from + 1) : from;
}

// The search starts at a seed that is known to suit, and goes on if the generators have changed.
const seed = suitableSeed(329);
/** Gives another case that suits. */
export const otherSeed = () => suitableSeed(seed + 1);

/** Its one case asks `hasattr` for a letter, and later gives `getattr` a default. */
export const CAMPAIGN = { seed, runs: 1, features };
export const FUZZ = ["fuzz", "--runs", "1", "--seed", `${seed}`, "--features", ...features];

/** The first step that `LATER_REGRESSION` breaks. */
export const LATER_STEP = laterStep(seed);

const answering = (answer: string) =>
  replacing("hasattr", `${answer} if len(args[1]) == 1 else sound(*args)`);

export const RIGHT = "";
export const WRONG = answering("'wrong'");
export const OTHERWISE_WRONG = answering("'amiss'");
export const CRASHING = answering(SEGFAULT);
const EXITING = answering("posix._exit(3)");
const RAISING_EXIT = answering("sys.exit(3)");

export const LATER_REGRESSION = replacing("getattr", "'lost' if args[2:] == ('default',) else sound(*args)");

export const LACKS_SLOTS = "script = script.replace('__slots__', '__stols__')";

interface Row {
  readonly what: string;
  readonly was: string;
  readonly is: string;
  readonly change?: Change;
}

export const HIDING_PLACES: readonly Row[] = [
  { what: "is put right", was: WRONG, is: RIGHT, change: "fixed" },
  { what: "goes wrong in another way", was: WRONG, is: OTHERWISE_WRONG, change: "changed" },
  { what: "stays wrong", was: WRONG, is: WRONG },
  { what: "still crashes", was: CRASHING, is: CRASHING },
  { what: "still raises SystemExit", was: RAISING_EXIT, is: RAISING_EXIT },
  { what: "no longer crashes", was: CRASHING, is: RIGHT, change: "fixed" },
];

export const CHANGES: readonly Row[] = [
  { what: "goes wrong", was: RIGHT, is: WRONG, change: "regressed" },
  { what: "was wrong and now crashes", was: WRONG, is: CRASHING, change: "regressed" },
  { what: "exited and now segfaults", was: EXITING, is: CRASHING, change: "regressed" },
  ...HIDING_PLACES,
];

/** Judges the campaign's case, which spares its probes. */
export function judgeCase(judge: Judge, request: Partial<BatchRequest>): Promise<BatchResult> {
  const recipe = recipeFor(judge, CAMPAIGN);
  return judge.runBatch({
    recipe,
    confirmed: sharedCounter(),
    slice: SLICE,
    recordFiles: [],
    isRecording: false,
    ...request,
  });
}

/** The kinds of change in the campaign's case, and its first step that regressed. */
export async function changesInCase(judge: Judge, recordFiles: readonly string[] = []) {
  const { failures, changes } = await judgeCase(judge, { recordFiles });
  return {
    kinds: [...new Set(changes.map(({ change }) => change))],
    regression: failures.find(({ isRegression }) => isRegression)?.step,
  };
}
