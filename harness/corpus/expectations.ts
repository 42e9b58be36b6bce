import { z } from "zod";
import type { Program } from "../../program/syntax.js";
import { formatMinorVersion, type Version } from "../../program/version.js";
import { compareExecutions, fingerprintText } from "../compare/compare.js";
import type { Failure, Strictness } from "../compare/comparison.js";
import { UsageError } from "../errors.js";
import { parseJson, readText } from "../json-file.js";
import type { Judge } from "../judge/judge.js";
import { haltSchema, observationSchema, sideSchema } from "../observation-schema.js";
import { type Entry, type ExpectationFile, type ExpectationKey, expectationPath } from "./layout.js";
import { foldName } from "./naming.js";
import { coversRelease, RELEASES } from "./releases.js";
import type { Write } from "./writer.js";

const expectationSchema = z.object({
  reason: z.string(),
  releases: z.array(z.string().regex(RELEASES)).optional(),
  compared: z.object({ messages: z.boolean(), privateDetails: z.boolean() }),
  step: z.int().nonnegative(),
  expected: observationSchema.optional(),
  actual: observationSchema.optional(),
  halt: haltSchema.pick({ kind: true, reason: true }).extend({ side: sideSchema }).optional(),
});

/**
 * A difference that a corpus expects. It holds what was observed and nothing that descry derives from it,
 * such as a signature, so that a later release reads it in the same way.
 */
export type Expectation = z.infer<typeof expectationSchema> & ExpectationKey;

/** What a person says about a difference. */
export type Excuse = Pick<Expectation, "reason" | "releases">;

function keyOf({ target, python }: Judge): ExpectationKey {
  return { target: target.name, python: formatMinorVersion(python.version) };
}

export function readExpectation({ file, target, python }: ExpectationFile): Expectation {
  return { target, python, ...parseJson(expectationSchema, readText(file), file, "a known difference") };
}

export function writeExpectation(write: Write, entry: Entry, expectation: Expectation): void {
  const { target, python } = expectation;
  const lookalikes = entry.expectationFiles.filter(
    (other) => other.python === python && foldName(other.target) === foldName(target),
  );
  if (lookalikes[0] && lookalikes.every((other) => other.target !== target)) {
    throw new UsageError(
      `a known difference for ${target} would replace ${lookalikes[0].file} on a disk that ignores case; give another --target-name`,
    );
  }
  const json = JSON.stringify(expectationSchema.parse(expectation), undefined, 2);
  write(expectationPath(entry, expectation), `${json}\n`);
}

export function expectationOf(
  judge: Judge,
  { difference }: Failure,
  { reason, releases }: Excuse,
): Expectation {
  const { step, expected, actual, halt } = difference;
  return { ...keyOf(judge), reason, releases, compared: judge.strictness, step, expected, actual, halt };
}

export function appliesTo(expectation: Expectation, target: string, version: Version): boolean {
  const { python, releases } = expectation;
  return (
    expectation.target === target &&
    python === formatMinorVersion(version) &&
    (releases?.some((range) => coversRelease(range, version)) ?? true)
  );
}

/** A run that compares less than the one that saw a difference cannot tell that it has gone. */
export function canObserve({ compared }: Expectation, strictness: Strictness): boolean {
  return (
    (strictness.messages || !compared.messages) && (strictness.privateDetails || !compared.privateDetails)
  );
}

/**
 * Whether the target still fails at the same step in the same way. CPython's side is left out, since another
 * patch release may word it differently, and so is the reason for a halt, which may hold paths and limits.
 */
export function isAsExpected(
  known: Expectation,
  program: Program,
  failure: Failure,
  now: Strictness,
): boolean {
  const { step, actual, halt } = failure.difference;
  if (step !== known.step || halt?.kind !== known.halt?.kind || halt?.side !== known.halt?.side) return false;
  if (!actual || !known.actual) return actual === known.actual;
  const earlier = failure.actual.steps.slice(0, step);
  const strictness = { ...now, messages: now.messages && known.compared.messages };
  const varied = failure.variants?.flat().flatMap(({ steps }) => steps[step] ?? []);
  if (fingerprintText(known.actual, strictness, varied) === fingerprintText(actual, strictness, varied))
    return true;
  const [then, today] = [{ steps: [...earlier, known.actual] }, { steps: [...earlier, actual] }];
  return (
    compareExecutions(program, then, today, { strictness, variants: failure.variants }).verdict === "agree"
  );
}
