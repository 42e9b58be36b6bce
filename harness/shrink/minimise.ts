import { shrinkProgram } from "../../generators/shrink/shrink.js";
import type { Case } from "../../program/case.js";
import { toCase } from "../../program/print.js";
import type { Program } from "../../program/syntax.js";
import { unlessAborted } from "../abort.js";
import { partings } from "../compare/compare.js";
import { type Failure, isUnsound } from "../compare/comparison.js";
import type { Judge } from "../judge/judge.js";
import { openJudge } from "../judge/open.js";
import { upTo } from "./needs.js";

/** A case together with the way in which it fails. */
export interface FailingCase {
  readonly case: Case;
  readonly failure: Failure;
}

export interface Minimised extends FailingCase {
  /** `partial` means that the budget or a signal ended the search, and `flaky` that it never began. */
  readonly shrinking: "complete" | "partial" | "flaky";
  readonly runs: number;
}

interface MinimiseOptions {
  /** The most candidates to run. */
  readonly budget?: number;
  readonly signal?: AbortSignal;
  readonly onRun?: () => void;
}

/** While a hang shrinks, every good candidate runs until its deadline, so that deadline is a short one. */
const HASTY_SHARE_OF_TIMEOUT = 0.1;
const SHORTEST_TIMEOUT_SECONDS = 0.5;

const REACHES_SHARED_STATE = /builtins|__import__|\bsys\b/;

/** The smallest case that fails with the same signature. */
export async function minimise(
  judge: Judge,
  original: FailingCase,
  options: MinimiseOptions = {},
): Promise<Minimised> {
  if (original.failure.verdict === "timeout") return minimiseHang(judge, original, options);
  const repeats = await unlessAborted(options.signal, () => isRepeatable(judge, original));
  if (!repeats) return unshrunk(original, repeats === false ? "flaky" : "partial");
  const canShare = original.case.origin === "generated" || !REACHES_SHARED_STATE.test(original.case.source);
  return canShare ? minimiseSharing(judge, original, options) : search(judge, original, options);
}

/** The case as it is, less the steps that follow the difference. */
export function unshrunk(
  { case: { program, origin }, failure }: FailingCase,
  shrinking: Minimised["shrinking"],
): Minimised {
  return { case: toCase(upTo(program, failure.difference), origin), failure, shrinking, runs: 0 };
}

/** Tells how a cut-down version of a case fails, if it does. */
export type VariantRunner = (variant: Program) => Promise<Failure | undefined>;

export async function variantRunner(judge: Judge, original: FailingCase): Promise<VariantRunner> {
  const cut = unshrunk(original, "partial").case;
  const isSound = original.failure.verdict !== "timeout" && !isUnsound(await judge.observe(cut));
  return async (variant) => {
    const testCase = toCase(variant, cut.origin);
    const comparison = await (isSound ? judge.compareIfSound(testCase) : judge.compare(testCase));
    return comparison?.verdict === "agree" ? undefined : comparison;
  };
}

async function isRepeatable(judge: Judge, { case: testCase, failure }: FailingCase): Promise<boolean> {
  const { signature, step } = failure.difference;
  // As a file it runs in isolation, where no earlier case can have damaged the interpreter.
  for (const origin of [testCase.origin, "file"] as const) {
    const { difference: again, expected: repeated, variants } = await judge.compare({ ...testCase, origin });
    if (again?.signature !== signature || again.step !== step) return false;
    // A step on which CPython disagrees with itself differs every time, but never in the same way.
    if (partings(testCase.program, failure.expected, repeated, { variants })[step]) return false;
  }
  return true;
}

/**
 * Isolation can cost a new process for each candidate. So the candidates share one,
 * and only if the result then fails to hold in isolation is the search made again.
 */
async function minimiseSharing(
  judge: Judge,
  original: FailingCase,
  options: MinimiseOptions,
): Promise<Minimised> {
  const shrunk = await search(
    judge,
    { ...original, case: toCase(original.case.program, "generated") },
    options,
  );
  const confirmed = await unlessAborted(options.signal, () =>
    judge.compare({ ...shrunk.case, origin: "file" }),
  );
  const holds = !confirmed || confirmed.difference?.signature === shrunk.failure.difference.signature;
  if (holds) return { ...shrunk, case: { ...shrunk.case, origin: original.case.origin } };
  return search(judge, { ...original, case: { ...original.case, origin: "file" } }, options);
}

/** Each side has confirmed its timeout already, so the case is not run again first. */
async function minimiseHang(
  judge: Judge,
  original: FailingCase,
  options: MinimiseOptions,
): Promise<Minimised> {
  const timeout = Math.max(SHORTEST_TIMEOUT_SECONDS, judge.options.timeout * HASTY_SHARE_OF_TIMEOUT);
  const canReopen = typeof judge.options.target !== "object";
  if (!canReopen || timeout >= judge.options.timeout) return search(judge, original, options);

  const hasty = await openJudge({ ...judge.options, timeout, jobs: 1 });
  const shrunk = await search(hasty, original, options).finally(() => hasty.close());
  const confirmed = await unlessAborted(options.signal, () => judge.compare(shrunk.case));
  if (!confirmed) return { ...shrunk, shrinking: "partial" };
  return confirmed.verdict === "timeout" ? { ...shrunk, failure: confirmed } : unshrunk(original, "partial");
}

async function search(judge: Judge, original: FailingCase, options: MinimiseOptions): Promise<Minimised> {
  const { budget, signal, onRun } = options;
  const runVariant = await variantRunner(judge, original);
  const run = (candidate: Program) => {
    onRun?.();
    return runVariant(candidate);
  };
  const shrunk = await shrinkProgram(original.case.program, {
    failure: original.failure,
    run,
    budget,
    signal,
  });
  const result = { case: { ...original.case, program: shrunk.program }, failure: shrunk.failure };
  return { ...unshrunk(result, shrunk.complete ? "complete" : "partial"), runs: shrunk.runs };
}
