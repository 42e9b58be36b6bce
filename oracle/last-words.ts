import type { Halt } from "../program/observation.js";

const MOST_SHOWN = 200;

/** The line of standard error that is likeliest to give the cause. JavaScript ends a trace with its frames. */
export function lastWords({ stderr = "" }: Halt): string | undefined {
  return stderr
    .split("\n")
    .findLast((line) => /\p{L}/u.test(line) && !/^\s+at /.test(line))
    ?.trim()
    .slice(0, MOST_SHOWN);
}
