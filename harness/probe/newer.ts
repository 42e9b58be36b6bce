import { NEWEST_RELEASE, type PythonBuild } from "../../program/version.js";
import type { FailingCase } from "../shrink/minimise.js";

/** Whether only the oracle raises, and the newest CPython would not. */
export async function isNewerThanOracle({ case: { program }, failure }: FailingCase, python: PythonBuild) {
  const { step, expected, actual } = failure.difference;
  if (!expected?.error || !actual || actual.error) return false;
  const { runProgram } = await import("../../runtime/run.js");
  const [major = 0, minor = 0] = NEWEST_RELEASE.split(".").map(Number);
  const newest = runProgram(program, { python: { ...python, version: [major, minor, 0] } }).steps[step];
  return newest !== undefined && !newest.error;
}
