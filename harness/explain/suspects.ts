import type { AppliedRule, Decision, EarlierDecision, Trace } from "../../runtime/explain/trace.js";
import { RULES, type RuleName } from "../../runtime/model/rules.js";
import type { Difference } from "../compare/comparison.js";
import type { Departure } from "./departure.js";

/** Something that the target may have got wrong: a decision, or a built-in that no rule covers. */
export type Suspect = {
  readonly score: number;
  /** It only took part in a step that the target gave up on, perhaps before it got this far. */
  readonly isGuess?: boolean;
} & (
  | { readonly decision: Decision | EarlierDecision; readonly builtIn?: undefined }
  | { readonly builtIn: string; readonly decision?: undefined }
);

// A suspect starts with points for being rare, and gains more for evidence.
const POINTS_FOR_RARITY = { routine: 0, common: 1, notable: 2, rare: 3 };
/** It made CPython print or raise the first thing that the target did not, or is about a hook that only the target ran. */
const DIRECT_CAUSE = 4;
/** It led to the direct cause, and outranks that only by being rarer. */
const INDIRECT_CAUSE = 3.25;
/** The target's own error names its method or its built-in. */
const NAMED_BY_TARGET = 1;
/** An earlier change that the step reads outranks all but a rare direct cause. */
const CHANGE_THAT_IS_READ = 5.8;
const BUILT_IN_CALL = 0.9;
/** A read that only gives a built-in something to work on ranks below that built-in. */
const OPERAND = 0.5;
/** For what a hook does on the way, what only built-ins take part in, and a change that is not read. */
const BYSTANDER = -0.75;
/** Of two that are otherwise equal, the later is nearer to the result. */
const TIE_BREAK = 0.1;

/** From this score on, there is more against a suspect than that it took part. */
export const TELLING_SCORE = 2;

const MOST_LISTED = 12;
const MOST_UNUSED_METHODS = 2;

const ATTRIBUTE_FUNCTIONS = ["getattr", "hasattr", "setattr", "delattr"];
/** They only show a value. */
const DISPLAY_FUNCTIONS = ["print", "repr"];
/** Every class statement or call of a class follows these. They matter only if they reach the program's code. */
const LEADS_TO_HOOK: readonly RuleName[] = ["class.init-subclass", "mro.metaclass", "construct.initialised"];
const RECOVERS: readonly (RuleName | undefined)[] = [
  "get.getattr",
  "special.unreadable",
  "instance-check.no-class",
];
const FINDS_ATTRIBUTE = /^(get|class-get|set|delete)\..*(descriptor|value)$|^super\.(found|from-class)$/;
const DULL_FOR_BUILT_INS =
  /^(truth|compare|mapping)\.|^(get\.instance|metaclass\.requested|instance-check\.exact|construct\.foreign)$/;
const READS_PLAINLY = /^(class-)?get\.(built-in-field|value)$/;
const FINDS_NOTHING = /^(class-)?get\.missing$/;

/** What may have made the target leave CPython in the step with this `source`, the likeliest first. */
export function suspectsIn(
  trace: Trace,
  source: string,
  departure: Departure,
  difference: Difference,
): Suspect[] {
  const { decisions, earlier } = trace;
  const evidence = evidenceFor(trace, departure, difference);
  const { actual } = difference;
  const mentioned: readonly string[] = actual?.error?.message.match(/__\w+__|\w+\(\)/g) ?? [];

  const inStep = decisions.flatMap((decision, index) => {
    if (decision.offset > departure.offset) return [];
    const isNamed =
      mentioned.includes(decision.name) ||
      (decision.isOwnClass && mentioned.includes(`${decision.inBuiltIn}()`));
    const points = (evidence.get(index) ?? 0) + (isNamed ? NAMED_BY_TARGET : 0);
    const isGuess = points === 0 && givesUp(difference);
    const prior = priorOf(decision, index, trace);
    const isCleared = isGuess && actual?.error?.type !== "AttributeError" && isOperand(index, trace);
    const score = (isCleared ? Math.min(prior, OPERAND) : prior) + points;
    return { decision, isGuess, score: score + (TIE_BREAK * index) / decisions.length };
  });
  const before = earlier.map((decision, index) => {
    const rarity = POINTS_FOR_RARITY[RULES[decision.rule].rarity];
    const score = decision.isRead
      ? CHANGE_THAT_IS_READ + rarity / 3
      : Math.max(rarity + 1.5 * BYSTANDER, 3 * TIE_BREAK);
    return { decision, score: score + (TIE_BREAK * index) / earlier.length };
  });
  return [...inStep, ...before, ...builtInsIn(trace, source, departure, difference)]
    .filter(({ score }) => score > 2 * TIE_BREAK)
    .sort((one, other) => other.score - one.score);
}

/** Whether the target crashed, hung or raised, where CPython went on or raised something else. */
function givesUp({ halt, expected, actual }: Difference): boolean {
  return halt !== undefined || (actual?.error !== undefined && actual.error.type !== expected?.error?.type);
}

/** Whether the step itself reads an attribute, and then calls some other built-in. */
function isOperand(index: number, { decisions, calls }: Trace): boolean {
  const { rule, inFunction, inBuiltIn } = decisions[index] as Decision;
  if (!READS_PLAINLY.test(rule) || inFunction || inBuiltIn) return false;
  return calls.some(
    (call) =>
      call.isBuiltIn &&
      !call.inFunction &&
      !DISPLAY_FUNCTIONS.includes(call.callee) &&
      call.nextDecision > index &&
      call.cause !== index,
  );
}

function priorOf(decision: Decision, index: number, { calls, decisions }: Trace): number {
  const { rule, isOwnClass, isOwnAttribute, inFunction } = decision;
  const isIdle = LEADS_TO_HOOK.includes(rule) && !isOwnAttribute;
  if (isIdle)
    return calls.some(({ cause, isBuiltIn }) => !isBuiltIn && cause === index) ? POINTS_FOR_RARITY.common : 0;
  if (LEADS_TO_HOOK.includes(rule)) return POINTS_FOR_RARITY.notable + TIE_BREAK;
  // Only a later step can show that something was left behind.
  if (rule === "reassign.rolled-back") return 0;
  // A field that has a rule of its own is told by that.
  if (rule.endsWith("built-in-field") && decisions[index + 1]?.cause === index) return 0;
  if (!isOwnClass && (DULL_FOR_BUILT_INS.test(rule) || isBuiltInsOwnAccess(decision))) return 0;
  const showsClass =
    rule === "get.built-in-field" && decision.type === "type" && decision.name === "__name__";
  const isBystander =
    FINDS_NOTHING.test(rule) || showsClass || (FINDS_ATTRIBUTE.test(rule) && !isOwnAttribute);
  // The search of `super` is nearly always made in a method.
  const isOnTheWay = inFunction !== undefined && rule !== "super.found";
  const points = POINTS_FOR_RARITY[RULES[rule].rarity];
  return (isBystander ? Math.min(points, 1) + BYSTANDER : points) + (isOnTheWay ? BYSTANDER : 0);
}

/** Such as `dir` reading `__bases__`. How a built-in goes about its work is no rule of the language. */
function isBuiltInsOwnAccess({ rule, inBuiltIn }: Decision): boolean {
  const isAskedFor = inBuiltIn === undefined || /attr|^vars$|__(get|set|delete)__$/.test(inBuiltIn);
  return !isAskedFor && /^(get|class-get|set|delete)\./.test(rule) && !RULES[rule].refuses;
}

/** Points by the index of a decision. */
function evidenceFor(
  trace: Trace,
  departure: Departure,
  { expected, actual }: Difference,
): Map<number, number> {
  const { decisions, calls, errors } = trace;
  const { write, error, ourHook, theirHook } = departure;
  const points = new Map<number, number>();
  const award = (index: number, amount: number) =>
    points.set(index, Math.max(amount, points.get(index) ?? 0));

  // A target that raised may have stopped anywhere on the way to the function whose result CPython gives.
  const returning = actual?.error ? undefined : calls.findLast(({ callee }) => callee === ourHook);
  const effect = write ?? error ?? returning;
  // What a built-in raises by itself was not decided by the way to it.
  const isDirect = effect !== error || error?.builtIn === undefined;
  for (let index = effect?.cause; index !== undefined; index = decisions[index]?.cause)
    award(index, isDirect && index === effect?.cause ? DIRECT_CAUSE : INDIRECT_CAUSE);
  for (const [index, { rule, name, isOwnAttribute }] of decisions.entries()) {
    // The target may have run, without a trace, the method that CPython passed over before it raised.
    const isPassedOver = rule === "arithmetic.same-type" && isOwnAttribute && error !== undefined;
    if (isPassedOver || theirHook?.endsWith(`.${name}`)) award(index, DIRECT_CAUSE);
  }

  if (error && decisions[error.nextDecision]?.rule === "get.getattr-not-asked")
    award(error.nextDecision, INDIRECT_CAUSE);
  // The target may have let out an exception that CPython dealt with.
  const letOut = errors.findLast(
    ({ type }) => type === actual?.error?.type && type !== expected?.error?.type,
  );
  if (letOut && RECOVERS.includes(decisions[letOut.nextDecision]?.rule))
    award(letOut.nextDecision, DIRECT_CAUSE);
  return points;
}

/** Those that the step itself names, one that the target refuses to call, and the one that raised. */
function builtInsIn(
  { calls }: Trace,
  source: string,
  { error }: Departure,
  { actual }: Difference,
): Suspect[] {
  const refused = /create '(\w+)' instances/.exec(actual?.error?.message ?? "")?.[1];
  const named = calls.flatMap(({ callee, isBuiltIn, inFunction }, index) => {
    if (isBuiltIn && callee === refused) return { builtIn: callee, score: BUILT_IN_CALL + DIRECT_CAUSE };
    const isNamed = spellingIn(source, callee) !== undefined && !DISPLAY_FUNCTIONS.includes(callee);
    const score = BUILT_IN_CALL + (TIE_BREAK * index) / calls.length / 2;
    return isBuiltIn && isNamed && !inFunction ? { builtIn: callee, score } : [];
  });
  if (!error?.builtIn) return named;
  // A class statement calls `type` for all its work, which says less than a rare rule does.
  const isImplicit = error.builtIn === "type" && !/\btype\b/.test(source);
  return [
    ...named,
    {
      builtIn: error.builtIn,
      score: BUILT_IN_CALL + (isImplicit ? POINTS_FOR_RARITY.notable : DIRECT_CAUSE),
    },
  ];
}

/** The word by which a step names a built-in. The module `types` has its own, such as `FunctionType` for `function`. */
export function spellingIn(source: string, builtIn: string): string | undefined {
  const name = builtIn.replace(/.*\./, "");
  return source.match(/\w+/g)?.find((word) => word === name || word.toLowerCase() === `${name}type`);
}

/** The culprit, what led to it, and the others that are more than bystanders, each by its identity. */
export function shortlistOf(suspects: readonly Suspect[], { decisions }: Trace): string[] {
  const [culprit] = suspects;
  const leading = new Set<unknown>();
  let link = culprit?.decision;
  while (link) {
    leading.add(link);
    link = "line" in link ? undefined : decisions[link.cause ?? -1];
  }
  const isListed = (suspect: Suspect) =>
    suspect === culprit ||
    suspect.score >= TELLING_SCORE ||
    leading.has(suspect.decision) ||
    (suspect.decision !== undefined && RULES[suspect.decision.rule].rarity === "rare");
  // Shrinking respells these as syntax wherever it can, so one that is left may be at fault itself.
  const spelt = suspects.filter(({ builtIn = "" }) => ATTRIBUTE_FUNCTIONS.includes(builtIn));
  return [...new Set([...spelt, ...suspects.filter(isListed)].map(identityOf))].slice(0, MOST_LISTED);
}

/**
 * What else a case is made of that one fault may hang on, whatever the operation. A rare culprit needs no such help.
 * In a shrunk case, a method that CPython has no use for is there because the target has.
 */
export function traitsOf([culprit]: readonly Suspect[], trace: Trace): string[] {
  if (culprit?.decision && RULES[culprit.decision.rule].rarity === "rare") return [];
  const wrappers = trace.decisions.flatMap(({ rule }) => /^(class|static)method/.exec(rule)?.[0] ?? []);
  const unused = tellingUnusedMethods(trace).map((method) => `unused ${method.replace(/.*\./, "")}`);
  return [...new Set([...unused, ...trace.builtInBases.map((base) => `subclass of ${base}`), ...wrappers])];
}

/** A class with many is not shrunk, so that none of them says anything. */
export function tellingUnusedMethods({ unusedMethods }: Trace): readonly string[] {
  return unusedMethods.length <= MOST_UNUSED_METHODS ? unusedMethods : [];
}

/** Equal for two suspects if one fault would account for both. */
function identityOf({ decision, builtIn }: Suspect): string {
  if (!decision) return `${builtIn}()`;
  const { rule, type, name } = decision;
  if (isAboutBuiltInAttribute(decision)) return `${rule} ${type}.${name}`;
  return RULES[rule].isPerName ? `${rule} ${name}` : rule;
}

/** Whether a built-in type has an attribute, and what it holds, is a matter of that attribute and not of the lookup. */
export function isAboutBuiltInAttribute({ rule, name, isOwnClass, isOwnAttribute }: AppliedRule): boolean {
  if (FINDS_NOTHING.test(rule)) return !isOwnClass && name.startsWith("__");
  return (
    rule.endsWith("built-in-field") ||
    (FINDS_ATTRIBUTE.test(rule) && !isOwnAttribute && !rule.startsWith("super."))
  );
}
