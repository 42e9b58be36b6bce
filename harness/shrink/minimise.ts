import { usesUnmodelledFeature } from "../../generators/features.js";
import { type Outlook, shrinkProgram } from "../../generators/shrink/shrink.js";
import type { Case } from "../../program/case.js";
import { newFlag, raiseFlag } from "../../program/flag.js";
import { ranOutOfMemory } from "../../program/observation.js";
import { printProgram, toCase } from "../../program/print.js";
import type { Program } from "../../program/syntax.js";
import { unlessAborted } from "../abort.js";
import type { Failure } from "../compare/comparison.js";
import type { CaseOptions, Judge } from "../judge/judge.js";
import { Screener } from "../judge/screener.js";
import { unfairnessTest } from "./fairness.js";
import { upTo } from "./needs.js";
import { ranAway, withLimitOf } from "./runaways.js";
import { isSelfContained } from "./self-contained.js";

/** A case together with the way in which it fails. */
export interface FailingCase {
  readonly case: Case;
  readonly failure: Failure;
}

export interface Minimised extends FailingCase {
  /** `partial` means that the search ended early, and `flaky` that the difference did not repeat. */
  readonly shrinking: "complete" | "partial" | "flaky";
  readonly runs: number;
}

export interface MinimiseOptions extends Pick<CaseOptions, "failOn" | "alone"> {
  /** The most candidates to try. */
  readonly budget?: number | undefined;
  readonly signal?: AbortSignal | undefined;
  readonly onRun?: (() => void) | undefined;
  /** Ends the search at a case that is as small as it needs to be. */
  readonly isEnough?: ((failing: Pick<Case, "program">, failure: Failure) => boolean) | undefined;
  /** Turns down a candidate that has come to show another fault. */
  readonly isAstray?: ((failing: Pick<Case, "program">, failure: Failure) => boolean) | undefined;
}

/** A candidate gets a few times what the original took, so one that hangs costs little. */
const SHORTEST_DEADLINE_SECONDS = 0.3;
const SLACK = 3;
/** The time of a generated case includes its wait behind others, so it may be far too long. */
const LONGEST_GENERATED_SECONDS = 2;

/** What descry itself spends on a candidate. */
const SECONDS_PER_CANDIDATE = 0.002;
const MOST_LOOKAHEAD = 100;
/** A candidate that stops its script is usually accepted, and those behind it are wasted. */
const FIRST_LOOKAHEAD_IN_SERIES = 3;

/** The searches under way on one judge, which share the starts of its target. */
interface Searches {
  count: number;
  readonly screener: Screener;
}

const searchesByJudge = new WeakMap<Judge, Searches>();
let lastSeries = 0;

/**
 * The smallest case that fails with the same signature and blame. Its candidates share processes with other cases if they
 * can, so it has yet to be confirmed alone.
 */
export async function minimise(
  judge: Judge,
  original: FailingCase,
  options: MinimiseOptions = {},
): Promise<Minimised> {
  const searches = searchesByJudge.get(judge) ?? { count: 0, screener: new Screener(judge) };
  searchesByJudge.set(judge, searches);
  const start = await unlessAborted(
    options.signal,
    async () => (await reproduce(judge, searches, original, options)) ?? "flaky",
  );
  if (start === undefined) return unshrunk(original, "partial");
  if (start === "flaky") return unshrunk(original, start);

  const { budget, signal, onRun, isEnough, isAstray } = options;
  const { path } = original.case;
  const isUnfair = unfairnessTest(original.case.program, original.failure, judge.strictness);
  let withdrawal = newFlag();
  let { series } = start.conditions;
  const run = async (program: Program, outlook: Outlook) => {
    onRun?.();
    const candidate = { ...toCase(program, start.origin), ...(start.origin === "file" && { path }) };
    const trial = { testCase: candidate, ...start.conditions, ...outlook, series, withdrawal };
    const found = await searches.screener.screen(trial);
    // Where one candidate runs away, more will. Among others, each would get the longest of their deadlines.
    if (found && ranAway(found)) series ??= ++lastSeries;
    const failure = found && withLimitOf(original.failure, program, found);
    return failure && !isUnfair(program, failure) && !isAstray?.(candidate, failure) ? failure : undefined;
  };
  searches.count++;
  const shrunk = await shrinkProgram(original.case.program, {
    failure: original.failure,
    run,
    lookahead(best, rejected) {
      if (start.origin === "file" || start.conditions.alone) return 1;
      if (start.conditions.series === undefined) return lookahead(judge, best, searches.count);
      return Math.min(lookahead(judge, best, 1), FIRST_LOOKAHEAD_IN_SERIES + rejected);
    },
    withdraw() {
      raiseFlag(withdrawal);
      withdrawal = newFlag();
    },
    isEnough: isEnough && ((program, failure) => isEnough({ program }, failure)),
    budget,
    signal,
  }).finally(() => searches.count--);
  const result = { case: { ...original.case, program: shrunk.program }, failure: shrunk.failure };
  return { ...unshrunk(result, shrunk.complete ? "complete" : "partial"), runs: shrunk.runs };
}

/** The case as it is, less the steps that follow the difference. */
export function unshrunk(
  { case: { program, origin, path }, failure }: FailingCase,
  shrinking: Minimised["shrinking"],
): Minimised {
  return {
    case: { ...toCase(upTo(program, failure.difference), origin), path },
    failure,
    shrinking,
    runs: 0,
  };
}

/** The cheapest way to run the case in which its failure shows, if it shows again at all. */
async function reproduce(
  judge: Judge,
  { screener }: Searches,
  original: FailingCase,
  { failOn, alone }: MinimiseOptions,
) {
  const { signature, step, actual, blame, halt } = original.failure.difference;
  const isGenerated = original.case.origin === "generated";
  const isRunaway = ranAway(original.failure);
  // A generated case is quick, unless the target goes on until its heap is full.
  const mayBeSlow = !isRunaway && (!isGenerated || ranOutOfMemory(actual));
  const cut = unshrunk(original, "partial").case;
  const canShare = !alone && (isGenerated || isSelfContained(cut.program));
  const soundOnly =
    !isRunaway &&
    (isGenerated
      ? !usesUnmodelledFeature(cut.program)
      : (await judge.observe(cut)).halt?.kind !== "unsupported");

  // Many candidates of a crash or a rejection stop their script, and would hold up those of other searches.
  const series = halt && !isRunaway ? ++lastSeries : undefined;

  const ways = [
    ...(canShare && soundOnly ? [{ origin: "generated", soundOnly } as const] : []),
    // The runtime cannot screen a case with a long hot loop.
    ...(canShare ? [{ origin: "generated", soundOnly: false } as const] : []),
    ...(soundOnly && isGenerated ? [{ origin: "file", soundOnly } as const] : []),
    { origin: "file", soundOnly: false } as const,
  ];
  for (const { origin, soundOnly } of ways) {
    const begun = performance.now();
    const seconds = isRunaway ? SHORTEST_DEADLINE_SECONDS : undefined;
    // Half the candidates of a hang stop their process, and only a script of its own shows at which step.
    const conditions = { failOn, blame, soundOnly, alone: isRunaway, series };
    const testCase = { ...cut, origin, path: origin === "file" ? cut.path : undefined };
    const found = await screener.screen({ testCase, ...conditions, seconds });
    const again = found && withLimitOf(original.failure, testCase.program, found);
    if (again?.difference.signature !== signature || again.difference.step !== step) continue;
    const isTooLongToScreen = !soundOnly && !isRunaway;
    const usual = mayBeSlow || isTooLongToScreen ? (performance.now() - begun) / 1000 : 0;
    const longest = isGenerated ? LONGEST_GENERATED_SECONDS : Number.POSITIVE_INFINITY;
    const deadline = Math.min(judge.options.timeout, longest, SHORTEST_DEADLINE_SECONDS + SLACK * usual);
    return { origin, conditions: { ...conditions, seconds: deadline } };
  }
  return undefined;
}

/** Running ahead wastes the candidates behind one that is accepted, so it may cost about what two starts do. */
function lookahead(judge: Judge, best: Program, sharers: number): number {
  const { startSeconds, secondsPerCharacter } = judge.costs;
  if (startSeconds < 2 * SECONDS_PER_CANDIDATE) return 1;
  const each = SECONDS_PER_CANDIDATE + secondsPerCharacter * printProgram(best).length;
  return Math.min(MOST_LOOKAHEAD, Math.ceil((2 * startSeconds) / each / sharers));
}
