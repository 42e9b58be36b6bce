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

/** The last line of its script that a target's message names, counting from 1. */
export function lineNamedIn(message: string): number | undefined {
  const digits = [...message.matchAll(/(?:(?:script\.py|<case>)"?(?:, line |:)|on line )(\d+)/g)].at(-1)?.[1];
  return digits === undefined ? undefined : Number(digits);
}
