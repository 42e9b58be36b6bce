import { expect, test } from "vitest";
import { KnownHangs } from "../../oracle/wrapped/known-hangs.js";

const SHORT = 0.5;
const TIMEOUT = 10;

/** Runs steps that each take so many seconds, and gives the deadlines that the case was run with. */
async function run(hangs: KnownHangs, secondsByStep: Record<string, number>) {
  const steps = Object.keys(secondsByStep).map((text, at) => ({ text, line: at + 1 }));
  const deadlines: number[] = [];
  const { halt } = await hangs.run({ steps }, { alone: true }, async ({ seconds = TIMEOUT }) => {
    deadlines.push(seconds);
    const slow = Object.values(secondsByStep).findIndex((taken) => taken > seconds);
    if (slow < 0) return { steps };
    return { steps: steps.slice(0, slow), halt: { kind: "timeout", reason: `over ${seconds} s` } };
  });
  return { deadlines, reason: halt?.reason };
}

test("only a step that has hung for the whole timeout is given less the next time", async () => {
  const hangs = new KnownHangs(SHORT);
  expect(await run(hangs, { a: 0, b: 99 })).toEqual({ deadlines: [TIMEOUT], reason: "over 10 s" });
  expect(await run(hangs, { c: 0, b: 99 })).toEqual({ deadlines: [SHORT], reason: "over 10 s" });
  expect(await run(hangs, { a: 0, b: 0 })).toEqual({ deadlines: [SHORT], reason: undefined });
  expect(await run(hangs, { a: 2, b: 0 })).toEqual({ deadlines: [SHORT, TIMEOUT], reason: undefined });
  expect(await run(hangs, { a: 2 })).toEqual({ deadlines: [TIMEOUT], reason: undefined });
});
