import { type Difference, isUnjudged, type Verdict } from "./compare/comparison.js";
import type { JudgeIdentity } from "./judge/judge.js";

export const EXIT = { nothingNew: 0, differs: 1, couldNotJudge: 2 } as const;

export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];

export function statusOf(verdict: Verdict): ExitStatus {
  if (verdict === "agree") return EXIT.nothingNew;
  return isUnjudged(verdict) ? EXIT.couldNotJudge : EXIT.differs;
}

/** A fault of CPython fails nothing, unless CPython is what is being tested. */
export function isExcused({ blame }: Difference, { testsCPython }: JudgeIdentity): boolean {
  return blame === "oracle" && !testsCPython;
}

/** A difference wins over "could not judge", so that trouble with one file never hides a real failure. */
export function worstStatus(statuses: readonly ExitStatus[]): ExitStatus {
  if (statuses.includes(EXIT.differs)) return EXIT.differs;
  return statuses.includes(EXIT.couldNotJudge) ? EXIT.couldNotJudge : EXIT.nothingNew;
}

/** Sets the status that the process will exit with, unless it has a worse one already. */
export function raiseStatus(status: ExitStatus): void {
  if (process.exitCode !== EXIT.differs && status !== EXIT.nothingNew) process.exitCode = status;
}
