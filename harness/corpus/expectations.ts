import { z } from "zod";
import { formatMinorBuild, type PythonBuild } from "../../program/version.js";
import { compareExecutions, fingerprintText } from "../compare/compare.js";
import type { Strictness } from "../compare/comparison.js";
import { observationsAt } from "../compare/fingerprint.js";
import { mannerOf } from "../compare/marks.js";
import { UsageError } from "../errors.js";
import { parseJson, readText } from "../json-file.js";
import type { Judge } from "../judge/judge.js";
import { haltSchema, observationSchema, sideSchema } from "../observation-schema.js";
import type { StepFailure } from "../worker/every-step.js";
import { type Entry, type ExpectationFile, type ExpectationKey, expectationPath } from "./layout.js";
import { foldName } from "./naming.js";
import { coversRelease, RELEASES } from "./releases.js";
import { withExitStatus } from "./stored-observation.js";
import type { Write } from "./writer.js";

const stepSchema = z.object({
  step: z.int().nonnegative(),
  expected: observationSchema.optional(),
  actual: observationSchema.optional(),
  halt: haltSchema.pick({ kind: true, reason: true }).extend({ side: sideSchema }).optional(),
});

const expectationSchema = z.object({
  reason: z.string(),
  releases: z.array(z.string().regex(RELEASES)).optional(),
  compared: z.object({ messages: z.boolean(), privateDetails: z.boolean() }),
  ...stepSchema.shape,
  /** Absent in format 1. */
  later: z.array(stepSchema).optional(),
});

export type ExpectedStep = z.infer<typeof stepSchema>;

/**
 * The differences that a corpus expects of an entry. It holds what was observed and nothing that descry derives from it,
 * such as a signature, so that a later release reads it in the same way.
 */
export type Expectation = z.infer<typeof expectationSchema> & ExpectationKey;

/** What a person says about a difference. */
export type Excuse = Pick<Expectation, "reason" | "releases">;

function keyOf({ target, python }: Judge): ExpectationKey {
  return { target: target.name, python: formatMinorBuild(python) };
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
  failures: readonly StepFailure[],
  { reason, releases }: Excuse,
): Expectation {
  const [first = { step: 0 }, ...later] = failures.map(({ step, failure }) => {
    const { expected, actual, halt } = failure.difference;
    return { step, expected, actual, halt };
  });
  return { ...keyOf(judge), reason, releases, compared: judge.strictness, ...first, later };
}

/** Format 1 knows only the first difference of an entry. */
export function isFormat1({ later }: Expectation): boolean {
  return later === undefined;
}

export function expectedSteps(expectation: Expectation): ExpectedStep[] {
  return [expectation, ...(expectation.later ?? [])];
}

export function appliesTo(expectation: Expectation, target: string, build: PythonBuild): boolean {
  const { python, releases } = expectation;
  return (
    expectation.target === target &&
    python === formatMinorBuild(build) &&
    (releases?.some((range) => coversRelease(range, build.version)) ?? true)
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
 * patch release may word it differently.
 */
export function isAsExpected(
  known: ExpectedStep,
  expectation: Expectation,
  { step, case: { program }, failure }: StepFailure,
  now: Strictness,
): boolean {
  const { actual, halt, parting } = failure.difference;
  if (step !== known.step || halt?.side !== known.halt?.side) return false;
  if (halt && known.halt) {
    // Format 1 calls it a crash when a target rejects syntax.
    const wasRejection =
      isFormat1(expectation) && parting === "syntax" && /^(exited|threw|stopped)/.test(known.halt.reason);
    return wasRejection || mannerOf(halt) === mannerOf(known.halt);
  }
  if (!actual || !known.actual) return actual === known.actual;
  const before = withExitStatus(known.actual);
  const strictness = { ...now, messages: now.messages && expectation.compared.messages };
  const varied = observationsAt(failure.variants, failure.difference.step);
  if (fingerprintText(before, strictness, varied) === fingerprintText(actual, strictness, varied))
    return true;
  const earlier = failure.actual.steps.slice(0, failure.difference.step);
  const [then, today] = [{ steps: [...earlier, before] }, { steps: [...earlier, actual] }];
  return (
    compareExecutions(program, then, today, { strictness, variants: failure.variants }).verdict === "agree"
  );
}
