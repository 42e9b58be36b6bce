/** The calling conventions of built-in functions, each with CPython's complaints about a bad call. */

import { remembered } from "../../../program/remembered.js";
import { messages } from "../../versions/facts.js";
import { cutAt } from "../../versions/widths.js";
import { type Args, Descriptor, isStr, type Kwargs, None, textOf, typeName, type Value } from "../core.js";
import { typeError } from "../errors.js";
import { suggestion } from "./suggestions.js";

export interface Callee {
  readonly name: string;
  /** _PyObject_FunctionStr, such as `list.append()`. */
  label(): string;
}

export type Native<Self = Value> = (self: Self, args: Args, kwargs: Kwargs, callee: Callee) => Value;

/** METH_NOARGS */
export function noArguments<Self>(run: (self: Self) => Value): Native<Self> {
  return (self, args, kwargs, callee) => {
    if (kwargs) throw typeError(`${callee.label()} takes no keyword arguments`);
    if (args.length > 0) throw typeError(`${callee.label()} takes no arguments (${args.length} given)`);
    return run(self);
  };
}

/** METH_O */
export function oneArgument<Self>(run: (self: Self, argument: Value) => Value): Native<Self> {
  return (self, args, kwargs, callee) => {
    if (kwargs) throw typeError(`${callee.label()} takes no keyword arguments`);
    if (args.length !== 1) {
      throw typeError(`${callee.label()} takes exactly one argument (${args.length} given)`);
    }
    return run(self, args[0] as Value);
  };
}

/** METH_FASTCALL with _PyArg_CheckPositional */
export function positional<Self>(
  least: number,
  most: number,
  run: (self: Self, ...args: Value[]) => Value,
): Native<Self> {
  return (self, args, kwargs, callee) => {
    if (kwargs) throw typeError(`${callee.label()} takes no keyword arguments`);
    return run(self, ...expectPositional(callee.name, args, undefined, least, most));
  };
}

/** METH_FASTCALL | METH_KEYWORDS. `signature` is as for `parseArguments`. */
export function keywords<Self>(
  signature: string,
  run: (self: Self, ...args: Value[]) => Value,
): Native<Self> {
  return (self, args, kwargs, callee) =>
    run(self, ...(parseArguments(callee.name, signature, args, kwargs) as Value[]));
}

/** METH_VARARGS. Once bound, such a method is called by a route that knows only its bare name. */
export function refuseKeywordsAsVarargs(callee: Callee, kwargs: Kwargs): void {
  if (kwargs)
    throw typeError(
      `${callee instanceof Descriptor ? callee.label() : `${callee.name}()`} takes no keyword arguments`,
    );
}

export function expectPositional(
  name: string,
  args: Args,
  kwargs: Kwargs,
  least: number,
  most: number,
): Args {
  if (kwargs) throw typeError(`${name}() takes no keyword arguments`);
  const mismatch = countMismatch(args, least, most);
  if (mismatch) throw typeError(`${name} ${mismatch}`);
  return args;
}

export function countMismatch(args: Args, least: number, most: number): string | undefined {
  if (args.length >= least && args.length <= most) return undefined;
  const [bound, count] = args.length < least ? ["at least ", least] : ["at most ", most];
  return `expected ${least === most ? "" : bound}${plural(count, "argument")}, got ${args.length}`;
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * _PyArg_UnpackKeywords. A signature reads like Python's, with `?` for an optional parameter:
 * `"iterable / * key? reverse?"`.
 */
export function parseArguments(
  name: string,
  signature: string,
  args: Args,
  kwargs: Kwargs,
): (Value | undefined)[] {
  const { names, required, positionalOnly, mostPositional } = readSignature(signature);
  const given = args.length + (kwargs?.size ?? 0);
  if (given > names.length) {
    const limit = plural(names.length, args.length === 0 ? "keyword argument" : "argument");
    throw typeError(`${name}() takes at most ${limit} (${given} given)`);
  }
  const wrongCount = (bound: string, count: number) =>
    typeError(`${name}() takes ${bound} ${plural(count, "positional argument")} (${args.length} given)`);
  if (args.length > mostPositional) {
    if (mostPositional === 0) throw typeError(`${name}() takes no positional arguments`);
    throw wrongCount(required < mostPositional ? "at most" : "exactly", mostPositional);
  }
  const leastPositional = Math.min(required, positionalOnly);
  if (args.length < leastPositional) {
    throw wrongCount(leastPositional < mostPositional ? "at least" : "exactly", leastPositional);
  }

  const values = names.map(
    (key, index) => args[index] ?? (index < positionalOnly ? undefined : findKeyword(kwargs, key)),
  );
  const missing = values.indexOf(undefined);
  if (missing >= 0 && missing < required) {
    throw typeError(`${name}() missing required argument '${names[missing]}' (pos ${missing + 1})`);
  }
  if (kwargs) rejectStrayKeywords(name, names, positionalOnly, args.length, kwargs);
  return values;
}

/** find_keyword, which goes by the text alone. */
export function findKeyword(kwargs: Kwargs, name: string): Value | undefined {
  if (kwargs) for (const [keyword, value] of kwargs) if (String(keyword) === name) return value;
  return undefined;
}

const readSignature = remembered((signature) => {
  const words = signature.split(" ");
  const parameters = words.filter((word) => word !== "/" && word !== "*");
  const star = words.filter((word) => word !== "/").indexOf("*");
  return {
    names: parameters.map((word) => word.replace("?", "")),
    required: parameters.filter((word) => !word.endsWith("?")).length,
    positionalOnly: Math.max(words.indexOf("/"), 0),
    mostPositional: star < 0 ? parameters.length : star,
  };
});

function rejectStrayKeywords(
  name: string,
  names: string[],
  positionalOnly: number,
  positionalCount: number,
  kwargs: NonNullable<Kwargs>,
): void {
  const accepted = names.slice(positionalOnly);
  const keywords = Array.from(kwargs.keys(), String);
  const twice = accepted.find((key) => keywords.includes(key) && names.indexOf(key) < positionalCount);
  if (twice) {
    throw typeError(
      `argument for ${name}() given by name ('${twice}') and position (${names.indexOf(twice) + 1})`,
    );
  }
  for (const keyword of keywords) {
    if (accepted.includes(keyword)) continue;
    throw typeError(messages.invalidKeyword({ name, keyword }) + suggestion(keyword, accepted));
  }
}

/** _PyArg_BadArgument, where `what` is the likes of `format() argument 2`. */
export function strArgument(what: string, value: Value): string {
  if (!isStr(value)) throw typeError(`${what} must be str, not ${argumentTypeName(value)}`);
  return textOf(value) as string;
}

export function argumentTypeName(value: Value): string {
  return value === None ? "None" : cutAt(typeName(value), 50);
}
