import { caught, LimitExceeded, recursionError } from "./errors.js";
import { usableDepth } from "./reruns/numbers.js";
import { thread } from "./thread.js";

/** Well above what 1,000 Python frames need, so that it only stops recursion that makes no frames. */
export const DEEPEST_NESTING = 8000;
const LONGEST_SEQUENCE = 2 ** 24;
const STEPS_BEFORE_CHECKS = 10_000;
const STEPS_BETWEEN_CHECKS = 256;

/** Counts work towards the limit on steps. */
export function spend(steps = 1): void {
  thread.stepsLeft -= steps;
  if (thread.stepsLeft < thread.nextCheck) checkLimits();
}

function checkLimits(): void {
  const limit = thread.stepsLeft < 0 ? "steps" : thread.passedLimit?.();
  if (limit) throw new LimitExceeded(limit);
  thread.nextCheck = Math.max(thread.stepsLeft - STEPS_BETWEEN_CHECKS, 0);
}

/** `passedLimit` is first asked when the run has outlasted any generated case. */
export function setLimits(mostSteps: number, passedLimit?: () => string | undefined): void {
  thread.stepsLeft = mostSteps;
  thread.passedLimit = passedLimit;
  thread.nextCheck = Math.max(mostSteps - STEPS_BEFORE_CHECKS, 0);
}

/** Call before making a string or a container whose size the program chose. */
export function reserve(length: number): void {
  if (length > LONGEST_SEQUENCE) throw new LimitExceeded("the size of a value");
  spend(length >> 6);
}

/** Py_EnterRecursiveCall and Py_LeaveRecursiveCall. Hot callers pass `args`, which spares them a closure. */
export function nested<Given extends unknown[], T>(action: (...args: Given) => T, ...args: Given): T {
  if (thread.depth >= usableDepth(DEEPEST_NESTING)) throw recursionError();
  thread.depth++;
  try {
    const result = action(...args);
    thread.depth--;
    return result;
  } catch (thrown) {
    thread.depth--;
    throw caught(thrown);
  }
}
