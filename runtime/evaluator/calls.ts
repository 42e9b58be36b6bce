/** Calls, and the items that calls share with displays. */

import type { Expression, ExpressionOf, Keyword } from "../../program/syntax.js";
import { keywordsFrom } from "../library/binding.js";
import { isIterable, mergeKeyword, spread } from "../library/unpacking.js";
import { getMethod } from "../model/attributes/access.js";
import { type Kwargs, typeName, type Value } from "../model/core.js";
import { PyDict } from "../model/dict.js";
import { call, functionLabel } from "../model/protocols/call.js";
import { toTupleItems } from "../model/protocols/iteration.js";
import { lacking } from "../model/refusals.js";
import { thread } from "../model/thread.js";
import { facts, messages } from "../versions/facts.js";
import { Environment } from "./environment.js";
import { evaluate } from "./expressions.js";

export function evaluateCall({ callee, args, keywords }: ExpressionOf<"call">, env: Environment): Value {
  const target =
    callee.kind === "attribute" && isMethodCall(args, keywords)
      ? env.once(evaluateMethod, callee, env)
      : evaluate(callee, env);
  const first = args[0];
  return args.length === 1 && first?.kind === "starred"
    ? callWithIterable(target, evaluate(first.value, env), evaluateKeywords(keywords, env, target))
    : call(target, evaluateItems(args, env, target), evaluateKeywords(keywords, env, target));
}

/** maybe_optimize_method_call */
function isMethodCall(args: readonly Expression[], keywords: readonly Keyword[]): boolean {
  const stackUse = args.length + keywords.length + Math.sign(keywords.length);
  return stackUse < facts.stackUseOfMethodCalls && !args.some(isStarred) && keywords.every(skipsBinding);
}

/** A lone `*iterable` is not unpacked until the call itself. */
function callWithIterable(target: Value, iterable: Value, kwargs: Kwargs): Value {
  if (!isIterable(iterable))
    throw lacking(
      iterable,
      "__iter__",
      messages.starNotIterable({ callee: () => functionLabel(target), given: typeName(iterable) }),
    );
  return call(target, toTupleItems(iterable), kwargs);
}

/** LOAD_METHOD */
function evaluateMethod(node: ExpressionOf<"attribute">, env: Environment): Value {
  const subject = evaluateSubject(node, env);
  return getMethod(subject, env.scope.attributeName(subject, node.name));
}

/** The object whose attribute is read. For `super().name`, it follows LOAD_SUPER_ATTR. */
export function evaluateSubject({ object, name }: ExpressionOf<"attribute">, env: Environment): Value {
  if (facts.superAttributesAreFused && isBareSuper(object) && name !== "__class__")
    env.once(checkFusedSuper, env);
  return evaluate(object, env);
}

/** can_optimize_super_call: the name must be a global, which the top level does not mention. */
function checkFusedSuper({ scope }: Environment): void {
  const isUsual = scope.names.get("super")?.cell === -1 && !scope.module.names.has("super");
  if (isUsual && thread.frame instanceof Environment) thread.frame.requireSuperArguments();
}

function isBareSuper(node: Expression): boolean {
  if (node.kind !== "call" || node.args.length > 0 || node.keywords.length > 0) return false;
  return node.callee.kind === "name" && node.callee.name === "super";
}

const isStarred = ({ kind }: Expression) => kind === "starred";
const skipsBinding = ({ name }: Keyword) => name !== undefined && facts.keywordCallsSkipBinding;

/** Adds the value of each part to a whole: at once, or in 3.8 only when all have been evaluated. */
export function gather<Part>(
  parts: readonly Part[],
  env: Environment,
  evaluatePart: (part: Part) => Value,
  add: (value: Value, part: Part) => void,
): void {
  const early = facts.unpackingComesLast ? parts.map(evaluatePart) : undefined;
  for (const [index, part] of parts.entries()) env.once(add, early?.[index] ?? evaluatePart(part), part);
}

/** `callee` is only for messages. */
export function evaluateItems(items: readonly Expression[], env: Environment, callee?: Value): Value[] {
  // An array that grows from empty takes room for 17, and this is the evaluator's commonest allocation.
  const values = new Array<Value>(items.length);
  let count = 0;
  for (const item of items) {
    if (isStarred(item)) return values.slice(0, count).concat(spreadItems(items.slice(count), env, callee));
    values[count++] = evaluate(item, env);
  }
  return values;
}

function spreadItems(items: readonly Expression[], env: Environment, callee: Value | undefined): Value[] {
  const runs = env.once((): Value[][] => []);
  gather(
    items,
    env,
    (item) => evaluate(item.kind === "starred" ? item.value : item, env),
    (value, item) => runs.push(isStarred(item) ? spread(value, callee) : [value]),
  );
  return runs.flat();
}

/** Most calls have none, and are spared the closures of `mergeKeywords`. */
export function evaluateKeywords(keywords: readonly Keyword[], env: Environment, callee: Value): Kwargs {
  return keywords.length === 0 ? undefined : mergeKeywords(keywords, env, callee);
}

/** DICT_MERGE */
function mergeKeywords(keywords: readonly Keyword[], env: Environment, callee: Value): Kwargs {
  const all = env.once(() => new PyDict());
  gather(
    keywords,
    env,
    ({ value }) => evaluate(value, env),
    (value, { name }) => mergeKeyword(all, name, value, callee),
  );
  return keywordsFrom(all, callee);
}
