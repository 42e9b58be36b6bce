import type { Observation } from "../../program/observation.js";

/** Format 1 has no exit statuses, but the message of a `SystemExit` is the text of its code. */
export function withExitStatus(observation: Observation): Observation {
  const { error } = observation;
  if (error?.type !== "SystemExit" || error.exitStatus !== undefined) return observation;
  const code = /^-?\d+$/.test(error.message)
    ? BigInt(error.message)
    : /^(None|False|)$/.test(error.message)
      ? 0n
      : 1n;
  return { ...observation, error: { ...error, exitStatus: Number(BigInt.asUintN(8, code)) } };
}
