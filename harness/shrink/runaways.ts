import { isRunaway } from "../../program/observation.js";
import type { Program } from "../../program/syntax.js";
import type { Failure } from "../compare/comparison.js";
import { signatureOf } from "../compare/signature.js";

/** Whether a side went on until it met a limit on time, memory or output. */
export function ranAway({ difference: { halt } }: Failure): boolean {
  return halt !== undefined && isRunaway(halt);
}

/** A candidate's deadline is too short for it to fill memory or output, so any limit stands for the one that is held. */
export function withLimitOf(held: Failure, program: Program, found: Failure): Failure {
  const [limit, met] = [held.difference.halt, found.difference.halt];
  if (!limit || met?.side !== limit.side || !ranAway(held) || !ranAway(found)) return found;
  const halt = { ...met, kind: limit.kind, reason: limit.reason };
  const difference = { ...found.difference, parting: held.difference.parting, halt };
  const signature = signatureOf(program, difference);
  return { ...found, verdict: held.verdict, difference: { ...difference, signature } };
}
