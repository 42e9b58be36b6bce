import type { Case } from "../../program/case.js";
import type { Observation } from "../../program/observation.js";
import type { Program } from "../../program/syntax.js";
import type { Explanation } from "../../runtime/explain/explanation.js";
import type { Decision, EarlierDecision } from "../../runtime/explain/trace.js";
import { fillIn, RULES, referenceOf } from "../../runtime/model/rules.js";
import { groupBy } from "../collections.js";
import type { Difference } from "../compare/comparison.js";
import { hasNativeRepr } from "../compare/reprs.js";
import type { Judge } from "../judge/judge.js";
import type { CaseFile } from "../shrink/case-file.js";
import type { FailingCase } from "../shrink/minimise.js";
import { upTo } from "../shrink/needs.js";
import { circumstancesOf } from "./circumstances.js";
import { departureOf, linesOf } from "./departure.js";
import { type Severity, severityOf } from "./severity.js";
import {
  type Suspect,
  shortlistOf,
  suspectsIn,
  TELLING_SCORE,
  tellingUnusedMethods,
  traitsOf,
} from "./suspects.js";
import { titleOf } from "./title.js";
import { diagnoseUntraced } from "./untraced.js";

/** What a difference says of the target. */
export interface Diagnosis {
  /** One sentence on what the target does wrong, with no full stop. */
  readonly title: string;
  readonly severity: Severity;
  /** The rule of the object model that the target breaks. Absent if none decides the step. */
  readonly rule?: string | undefined;
  /** The "Why": a few lines on that rule, and where it is stated. */
  readonly explanation: readonly string[];
  /** The rules and built-ins that may be at fault, the likeliest first. Cases are grouped by them. */
  readonly suspects: readonly string[];
  /** What else cases of one fault may have in common, such as `subclass of int`. */
  readonly traits: readonly string[];
}

const MOST_OTHER_RULES_SHOWN = 2;
const MAY_STOP_ELSEWHERE = "This rule is a guess: the target may stop at another point of the step.";
/** A file is run once for each of its differences, so a long loop in it must not be run to the end. */
const MOST_STEPS = 300_000;

/** The types of built-in functions and descriptors, whose attributes serve only to inspect them. */
const MACHINERY = /^(builtin_function_or_method|method-wrapper|\w+_descriptor)$/;

/** Takes a failure of a whole file, or of the steps that were left in. Either way it speaks of the file's lines. */
export function diagnoseFailure(judge: Judge, { case: testCase, failure }: FailingCase): Promise<Diagnosis> {
  const steps = testCase.program.steps.map((step, at) => ({
    ...step,
    line: failure.expected.steps[at]?.line ?? step.line,
  }));
  return diagnoseCase(judge, { ...testCase, program: { steps } }, failure.difference);
}

export async function diagnoseFile(judge: Judge, { source, difference }: CaseFile): Promise<Diagnosis> {
  const parsed = await judge.parse(source);
  return "program" in parsed ? diagnoseCase(judge, parsed, difference) : diagnose({ steps: [] }, difference);
}

async function diagnoseCase(judge: Judge, testCase: Case, difference: Difference): Promise<Diagnosis> {
  const program = upTo(testCase.program, difference);
  const line = program.steps[difference.step]?.line;
  const isTraceable =
    line !== undefined &&
    difference.parting !== "syntax" &&
    rightSideFirst(difference).expected !== undefined;
  const explanation = isTraceable
    ? await judge.explain({ ...testCase, program }, line, MOST_STEPS)
    : undefined;
  return diagnose(program, difference, explanation);
}

/** Finds the decision at which the target leaves CPython, given how the runtime resolves the differing step. */
export function diagnose(program: Program, found: Difference, explanation?: Explanation): Diagnosis {
  const difference = rightSideFirst(found);
  const severity = severityOf(difference);
  if (!explanation || !isAsOnCPython(explanation, difference))
    return { ...diagnoseUntraced(program, difference), severity };

  const { trace, observation } = explanation;
  const departure = departureOf(program, difference, trace, observation.output);
  const suspects = suspectsIn(trace, explanation.source, departure, difference);
  const [culprit] = suspects;
  const isWeak = (culprit?.score ?? 0) < TELLING_SCORE;
  const unused = isWeak ? tellingUnusedMethods(trace).join(" or ") : "";
  const idle = unused && !departure.theirHook ? `, where CPython makes no use of ${unused}` : "";
  const isDetail = severity !== "crash" && (isAboutMachinery(culprit) || showsMachinery(difference));
  return {
    title: titleOf(difference, circumstancesOf(culprit, explanation, difference) + idle, departure),
    severity: isDetail ? "detail" : severity,
    rule: culprit?.decision?.rule,
    explanation: explanationOf(suspects, unused),
    suspects: shortlistOf(suspects, trace),
    traits: traitsOf(suspects, trace),
  };
}

/** Where CPython is to blame, it is the one that departs from the rules. */
function rightSideFirst(difference: Difference): Difference {
  const { blame, expected, actual } = difference;
  return blame === "oracle" ? { ...difference, expected: actual, actual: expected } : difference;
}

/** Where steps were left out, the runtime may have done something else. */
function isAsOnCPython({ observation, skippedLines }: Explanation, { expected }: Difference): boolean {
  if (!expected || observation.error?.type !== expected.error?.type) return false;
  return skippedLines.length === 0 || showsSame(observation, expected);
}

function isAboutMachinery(culprit: Suspect | undefined): boolean {
  return (
    culprit?.decision !== undefined &&
    MACHINERY.test(culprit.decision.type) &&
    /^(get|set|delete)\./.test(culprit.decision.rule)
  );
}

/** CPython shows a built-in function or method, and only a comparison of private details can tell the target's from it. */
function showsMachinery({ expected, actual }: Difference): boolean {
  if (!expected || !actual || expected.error || actual.error) return false;
  return hasNativeRepr(`${expected.output}${expected.value ?? ""}`) && showsSame(expected, actual);
}

function showsSame(one: Observation, other: Observation): boolean {
  return linesOf(one).join("\n") === linesOf(other).join("\n");
}

function explanationOf([culprit, ...others]: readonly Suspect[], unused: string): string[] {
  const unusedLines = unused ? [`CPython makes no use of ${unused} in this step.`] : [];
  if (!culprit?.decision) {
    const subject = culprit ? `It calls the built-in ${culprit.builtIn}().` : "";
    return [`No rule of the object model decides this step. ${subject}`.trim(), ...unusedLines];
  }
  const { rule } = culprit.decision;
  return [
    `${summaryOf(culprit.decision)} (rule ${rule}).`,
    `See ${referenceOf(rule)}.`,
    ...(culprit.isGuess && others.some(isRival) ? [MAY_STOP_ELSEWHERE] : []),
    ...contextOf(culprit, others).map((decision) => `Also: ${summaryOf(decision)}.`),
    ...unusedLines,
  ];
}

function isRival({ decision, score }: Suspect): boolean {
  return decision !== undefined && score >= TELLING_SCORE / 2;
}

/** The other decisions that a reader should know of, one for each rule. */
function contextOf(culprit: Suspect, others: readonly Suspect[]): (Decision | EarlierDecision)[] {
  const isEarlier = ({ decision }: Suspect) => decision !== undefined && "line" in decision;
  // An earlier decision says nothing of what the step itself does, and a weak one may have its cause earlier.
  const complement = others.find((other) =>
    isEarlier(culprit)
      ? other.decision && !isEarlier(other)
      : culprit.score < TELLING_SCORE && isEarlier(other),
  );
  const decisions = [culprit, ...others]
    .filter((it) => it === culprit || ((it === complement || it.score >= TELLING_SCORE) && !findsBuiltIn(it)))
    .flatMap(({ decision }) => decision ?? []);
  return groupBy(decisions, ({ rule }) => rule)
    .slice(1, 1 + MOST_OTHER_RULES_SHOWN)
    .map(([first]) => first);
}

/** How a built-in's own method or function was found is of no interest. */
function findsBuiltIn({ decision }: Suspect): boolean {
  return !decision?.isOwnClass && /^(class-)?get\.(?!built-in-field)/.test(decision?.rule ?? "");
}

function summaryOf(decision: Decision | EarlierDecision): string {
  const summary = fillIn(RULES[decision.rule].summary, decision);
  return "line" in decision ? `on line ${decision.line}, ${summary}` : summary;
}
