import type { Halt } from "../program/observation.js";

const MOST_SHOWN = 200;

/** What follows an error: a frame of JavaScript, or a C compiler's excerpt or note. */
const AFTERWORD = /^\s+at |^ +\d+ \||: note: /;

/** The line of standard error that is likeliest to give the cause. */
export function lastWords({ stderr = "" }: Halt): string | undefined {
  return stderr
    .split("\n")
    .findLast((line) => /\p{L}/u.test(line) && !AFTERWORD.test(line))
    ?.trim()
    .slice(0, MOST_SHOWN);
}

/** The lines of its script that a target's message names, other than in warnings, counting from 1. */
export function linesNamedIn(message: string): number[] {
  return message
    .split("\n")
    .filter((line) => !/warning:/i.test(line))
    .flatMap((line) => [...line.matchAll(/(?:(?:script\.py|<case>)"?(?:, line |:)|on line )(\d+)/g)])
    .map(([, digits]) => Number(digits));
}
