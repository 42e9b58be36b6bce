import type { Difference } from "../compare/comparison.js";

/** One sentence on what the target does wrong, from the two outcomes alone. */
export function plainTitle(difference: Difference): string {
  const [operation] = difference.signature.split(":");
  return `The target ${misdeedOf(difference)} (${operation})`;
}

function misdeedOf({ parting, expected, actual }: Difference): string {
  if (parting === "crash") return "crashes";
  if (parting === "timeout") return "hangs";
  if (parting === "syntax" || parting === "invalid") return "rejects the syntax";
  if (parting === "unsupported") return "does not support the step";
  if (parting === "exit") return "ends the program differently";
  const [ours, theirs] = [expected?.error?.type, actual?.error?.type];
  if (ours === theirs)
    return parting === "message" ? `words its ${ours} differently` : "gives a wrong result";
  if (!theirs) return `does not raise ${ours}`;
  return ours ? `raises ${theirs} instead of ${ours}` : `raises ${theirs}`;
}
