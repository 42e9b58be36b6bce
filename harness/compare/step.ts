import type { Execution, Observation, RaisedError, Varying } from "../../program/observation.js";
import type { Program, Statement } from "../../program/syntax.js";
import type { Parting, Strictness, Variants } from "./comparison.js";
import { guessVarying, listsGlobals } from "./guesses.js";
import { classNames } from "./names.js";
import { printedBy } from "./operation.js";
import { wordsOf } from "./pattern.js";
import { plainText, withoutAddresses } from "./reprs.js";
import { allowedBy } from "./variation.js";

export interface StepContext {
  readonly step: number;
  readonly program: Program;
  readonly strictness: Strictness;
  /** Called only once a text has differed. It gives nothing if the caller has no variants to offer. */
  readonly variants: () => Variants | undefined;
}

export interface StepJudgement {
  readonly parting?: Parting;
  /** What made texts differ that were let pass. */
  readonly leftOut: readonly string[];
}

/** One of the texts that an observation is compared by. */
export type Aspect = (observation: Observation) => string;

export const VALUE: Aspect = ({ value }) => value ?? "";
/** The stack may run out in the middle of a `print`. */
export const OUTPUT: Aspect = ({ output, error }) =>
  error?.type === "RecursionError" ? output.slice(0, output.lastIndexOf("\n") + 1) || output : output;
const LAST_LINE: Aspect = ({ output }) => output.slice(output.lastIndexOf("\n", output.length - 2) + 1);
const STATUS: Aspect = ({ error }) => String(error?.exitStatus);
/** The wording of a RecursionError says where the stack happened to end. */
export const WORDING: Aspect = ({ error }) =>
  !error || error.type === "RecursionError" ? "" : wordingOf(error);

const INTERNALS: Varying = "the internals of a built-in object";
/** No implementation makes its iterators, descriptors or built-in functions of these. */
const PUBLIC_TYPES = "NoneType bool int float str bytes tuple list dict set frozenset object type".split(" ");

const UNNAMED = "something that varies between runs of CPython";

/** Nearly every step takes this short way. */
export function isIdentical(expected: Observation, actual: Observation): boolean {
  return (
    expected.output === actual.output &&
    expected.value === actual.value &&
    expected.error?.type === actual.error?.type &&
    expected.error?.exitStatus === actual.error?.exitStatus &&
    WORDING(expected) === WORDING(actual)
  );
}

/** How the two sides differ in one step, once what varies has been left out. */
export function judgeStep(context: StepContext, expected: Observation, actual: Observation): StepJudgement {
  const { program, step, strictness } = context;
  if (expected.error?.type !== actual.error?.type) {
    const leftOut = varyingRaise(context, expected, actual);
    return leftOut ? { leftOut } : { parting: "exception", leftOut: [] };
  }

  const leftOut = new Set<string>();
  const differs = (aspect: Aspect): boolean => {
    const causes = varyingText(context, aspect, expected, actual);
    for (const cause of causes ?? []) leftOut.add(cause);
    return !causes;
  };
  const hasStatuses = expected.error?.exitStatus !== undefined && actual.error?.exitStatus !== undefined;
  const parting = (): Parting | undefined => {
    if (hasStatuses && differs(STATUS)) return "exit";
    const outputDiffers = differs(OUTPUT);
    if (outputDiffers && !expected.error && isPrint(program.steps[step]) && differs(LAST_LINE))
      return "value";
    if ((expected.value === undefined) !== (actual.value === undefined) || differs(VALUE)) return "value";
    if (strictness.messages && differs(WORDING)) return "message";
    return outputDiffers ? "output" : undefined;
  };
  const found = parting();
  return { parting: found, leftOut: found ? [] : [...leftOut] };
}

/** One run's observation of the step. */
interface Sample extends Pick<Execution, "varied"> {
  readonly observation: Observation;
}

function groupsOfSamples({ step, variants }: StepContext): Sample[][] {
  return (variants() ?? []).map((group) =>
    group.flatMap(({ steps: { [step]: observation }, varied }) =>
      observation && !observation.skipped ? { observation, varied } : [],
    ),
  );
}

/** What accounts for the whole difference between two texts, if anything does. */
function varyingText(
  context: StepContext,
  aspect: Aspect,
  expected: Observation,
  actual: Observation,
): string[] | undefined {
  const [rawOurs, rawTheirs] = [aspect(expected), aspect(actual)];
  if (rawOurs === rawTheirs) return [];
  if (withoutAddresses(rawOurs) === withoutAddresses(rawTheirs, rawOurs)) return ["an address"];
  const textOf = (observation: Observation) => plainText(aspect(observation), context.strictness, rawOurs);
  const [ours, theirs] = [textOf(expected), textOf(actual)];
  if (ours === theirs) return ["the wording of a default repr"];

  for (const group of groupsOfSamples(context)) {
    const samples = raisingAs(expected, group);
    const texts = samples.map(({ observation }) => textOf(observation));
    if (texts.length <= 1 || ![ours, theirs].every(allowedBy(texts))) continue;
    const causes = causesOf(samples, textOf);
    if (!causes.includes(INTERNALS) || !namesOtherPublicType(context.program, texts, theirs)) return causes;
  }
  if (!lacksEvidence(context) && !listsGlobals(ours)) return undefined;
  const explicit = groupsOfSamples(context)
    .flat()
    .find(({ varied }) => varied === "the implicit names of a namespace");
  const explicitText = explicit ? textOf(explicit.observation) : "";
  const guess = guessVarying([ours, theirs], expected, context.strictness, explicitText);
  return guess && [guess];
}

/** An internal type may have any name, but an `int` or a class of the program in its place is another object. */
function namesOtherPublicType(program: Program, samples: readonly string[], text: string): boolean {
  const count = (name: string, within: string) => wordsOf(within).filter((word) => word === name).length;
  return [...PUBLIC_TYPES, ...classNames(program)].some((name) =>
    samples.every((sample) => count(name, text) > count(name, sample)),
  );
}

/** Where even the raising varies, each side must be as one of the variants is. */
function varyingRaise(
  context: StepContext,
  expected: Observation,
  actual: Observation,
): string[] | undefined {
  const aspects = context.strictness.messages ? [OUTPUT, VALUE, WORDING] : [OUTPUT, VALUE];
  const isAmong = (group: readonly Sample[], side: Observation): boolean => {
    const alike = raisingAs(side, group).map(({ observation }) => observation);
    const fits = (aspect: Aspect) => {
      const textOf = (observation: Observation) =>
        plainText(aspect(observation), context.strictness, aspect(expected));
      return allowedBy(alike.map(textOf))(textOf(side));
    };
    return alike.length > 0 && aspects.every(fits);
  };
  const group = groupsOfSamples(context).find((it) => isAmong(it, expected) && isAmong(it, actual));
  return group && causesOf(group, ({ error }) => error?.type ?? "");
}

function raisingAs({ error }: Observation, samples: readonly Sample[]): Sample[] {
  return samples.filter(({ observation }) => observation.error?.type === error?.type);
}

function causesOf(samples: readonly Sample[], textOf: Aspect): string[] {
  const [usual] = samples.map(({ observation }) => textOf(observation));
  const changed = samples.filter(({ observation }) => textOf(observation) !== usual);
  return [...new Set(changed.map(({ varied }) => varied ?? UNNAMED))];
}

/** Whether the runtime has not been asked, or could not follow the program this far. */
function lacksEvidence({ step, variants }: StepContext): boolean {
  const hasSkipped = ({ steps }: Execution) => steps.slice(0, step + 1).some(({ skipped }) => skipped);
  return variants()?.some((group) => group.some(hasSkipped)) ?? true;
}

function wordingOf({ message, cause, notes = [] }: RaisedError): string {
  if (!cause && notes.length === 0) return message;
  const causes = cause ? [`cause ${cause.type}: ${cause.message}`] : [];
  return [message, ...causes, ...notes.map((note) => `note ${note}`)].join("\0");
}

function isPrint(statement: Statement | undefined): boolean {
  return statement?.kind === "expression" && printedBy(statement.value) !== undefined;
}
