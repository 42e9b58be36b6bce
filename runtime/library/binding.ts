/** Matches the arguments of a call with the parameters of a Python function: initialize_locals. */

import { type Args, isStr, type Kwargs, type Name, tupleOf, type Value } from "../model/core.js";
import { PyDict } from "../model/dict.js";
import { type PyException, typeError } from "../model/errors.js";
import { plural } from "../model/native/signatures.js";
import { suggestion } from "../model/native/suggestions.js";
import { decided } from "../model/observer.js";
import { isEqual } from "../model/protocols/comparison.js";
import { str } from "../model/protocols/text.js";
import { refusal } from "../model/refusals.js";
import type { RuleName } from "../model/rules.js";
import { PyFunction } from "../model/types/function.js";
import { facts, messages } from "../versions/facts.js";

/** One value for each parameter, in the order of the signature's `variables`. */
export function bindArguments(callee: PyFunction, args: Args, kwargs: Kwargs): Args {
  const { positional, keywordOnly, hasVarPositional, hasVarKeyword } = callee.code.details.signature;
  const isPlain = keywordOnly === 0 && !hasVarPositional && !hasVarKeyword;
  if (isPlain && !kwargs && args.length === positional) return args;
  const values: (Value | undefined)[] = [];
  for (let index = 0; index < positional + keywordOnly; index++)
    values.push(index < positional ? args[index] : undefined);
  const spare = hasVarKeyword ? new PyDict() : undefined;
  if (kwargs) bindKeywords(callee, kwargs, values, spare);
  if (args.length > positional && !hasVarPositional) throw tooManyPositional(callee, args.length, values);
  if (args.length < positional || keywordOnly > 0) fillDefaults(callee, values);
  if (hasVarPositional) values.push(tupleOf(args.slice(positional)));
  if (spare) values.push(spare);
  return values as Value[];
}

function complaint(rule: RuleName, callee: PyFunction, problem: string): PyException {
  const { name } = callee.code.details;
  const label = facts.bindingErrorsUseQualifiedName ? callee.qualifiedName : name;
  return refusal(rule, callee.type, name, `${label}() ${problem}`);
}

function bindKeywords(
  callee: PyFunction,
  kwargs: NonNullable<Kwargs>,
  values: (Value | undefined)[],
  spare?: PyDict,
): void {
  const { variables, positionalOnly } = callee.code.details.signature;
  const accepted = variables.slice(positionalOnly, values.length);
  for (const [name, value] of kwargs) {
    const index = positionalOnly + accepted.findIndex((parameter) => isEqual(name, parameter));
    if (index >= positionalOnly) {
      if (values[index] !== undefined)
        throw complaint(
          "arguments.keyword-refused",
          callee,
          `got multiple values for argument '${str(name)}'`,
        );
      values[index] = value;
    } else if (spare) {
      spare.set(name, value);
    } else {
      const misplaced = variables
        .slice(0, positionalOnly)
        .flatMap((parameter) => [...kwargs.keys()].filter((keyword) => isEqual(parameter, keyword)));
      throw complaint(
        "arguments.keyword-refused",
        callee,
        misplaced.length > 0
          ? `got some positional-only arguments passed as keyword arguments: '${misplaced.join(", ")}'`
          : `got an unexpected keyword argument '${str(name)}'${suggestion(String(name), accepted)}`,
      );
    }
  }
  // Keywords that are only collected, as a wrapper does, decide nothing.
  if ((spare?.size ?? 0) < kwargs.size) decided("arguments.keyword", callee.type, callee.code.details.name);
}

function fillDefaults(callee: PyFunction, values: (Value | undefined)[]): void {
  const { variables, positional } = callee.code.details.signature;
  const defaults = callee.defaults?.items ?? [];
  for (let index = 0; index < values.length; index++) {
    values[index] ??=
      index < positional
        ? defaults[index - positional + defaults.length]
        : callee.keywordDefaults?.get(variables[index] as string);
  }
  for (const [kind, from, to] of [
    ["positional", 0, positional],
    ["keyword-only", positional, values.length],
  ] as const) {
    const missing = variables.slice(from, to).filter((_, offset) => values[from + offset] === undefined);
    if (missing.length === 0) continue;
    const quoted = missing.map((name) => `'${name}'`);
    const names =
      quoted.length < 3 ? quoted.join(" and ") : `${quoted.slice(0, -1).join(", ")}, and ${quoted.at(-1)}`;
    throw complaint(
      "arguments.count",
      callee,
      `missing ${plural(missing.length, `required ${kind} argument`)}: ${names}`,
    );
  }
}

function tooManyPositional(callee: PyFunction, given: number, values: (Value | undefined)[]): PyException {
  const { positional } = callee.code.details.signature;
  const optional = callee.defaults?.items.length ?? 0;
  const takes =
    optional > 0
      ? `from ${positional - optional} to ${positional} positional arguments`
      : plural(positional, "positional argument");
  const named = values.slice(positional).filter((value) => value !== undefined).length;
  const got =
    named > 0
      ? `${plural(given, "positional argument")} (and ${plural(named, "keyword-only argument")})`
      : given;
  return complaint(
    "arguments.count",
    callee,
    `takes ${takes} but ${got} ${given === 1 && named === 0 ? "was" : "were"} given`,
  );
}

/** The contents of a `**` dictionary, as the keywords of a call. */
export function keywordsFrom(dict: PyDict, callee?: Value): Kwargs {
  const keywords = new Map<Name, Value>();
  for (const { key, value } of dict.entries()) {
    if (!isStr(key))
      throw typeError(
        messages.keywordsNotStrings({
          callee: callee instanceof PyFunction ? `${callee.code.details.name}() ` : "",
        }),
      );
    keywords.set(key, value);
  }
  return keywords.size > 0 ? keywords : undefined;
}
