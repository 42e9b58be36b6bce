import type { Difference } from "../compare/comparison.js";

/** The ranks of a finding, worst first. */
export const SEVERITIES = [
  /** The target crashes or hangs. */
  "crash",
  /** Well-formed code silently gives another result, or runs other hooks. */
  "wrong-result",
  /** Well-formed code raises. */
  "unexpected-error",
  "missing-feature",
  /** Code that CPython refuses goes through. */
  "missing-error",
  /** Both raise, but not alike. */
  "wrong-error",
  /** The wording of a message, or what a built-in object tells of itself. */
  "detail",
] as const;

export type Severity = (typeof SEVERITIES)[number];

/** Sorts the worst first. */
export function bySeverity(one: { severity: Severity }, other: { severity: Severity }): number {
  return SEVERITIES.indexOf(one.severity) - SEVERITIES.indexOf(other.severity);
}

/** The rank that the two outcomes alone call for. */
export function severityOf({ parting, expected, actual }: Difference): Severity {
  if (parting === "crash" || parting === "timeout") return "crash";
  if (parting === "syntax" || parting === "unsupported" || parting === "invalid") return "missing-feature";
  if (parting === "message") return "detail";
  if (parting === "exit") return "wrong-result";
  if (expected?.error) return actual?.error ? "wrong-error" : "missing-error";
  return actual?.error ? "unexpected-error" : "wrong-result";
}
