/**
 * `is`. Exact strings and numbers are host primitives, so two equal ones may be one object in CPython or two.
 * They are certainly one if the run has made that value only once. Otherwise the case is unsupported.
 */

import { facts } from "../versions/facts.js";
import { getAttribute } from "./attributes/access.js";
import {
  floatOf,
  None,
  type PyObject,
  PyStr,
  type PyTuple,
  PyType,
  typeName,
  typeOf,
  types,
  type Value,
} from "./core.js";
import { Unsupported } from "./errors.js";

type Primitive = Exclude<Value, PyObject>;

/** A run that computes more values than this stops keeping track. */
const MOST_COMPUTED = 100_000;

/** Few runs ever ask, so values wait to be counted until one does. */
class Origins {
  readonly waitingLiterals: (() => Iterable<Primitive>)[] = [];
  private readonly waitingResults: Primitive[] = [];
  private results = 0;
  readonly interned = new Set<Primitive>();
  private readonly timesMade = new Map<Primitive, number>();

  noteResult(value: Primitive): void {
    if (++this.results <= MOST_COMPUTED) this.waitingResults.push(value);
  }

  wasMadeOnce(value: Primitive): boolean {
    for (const literal of this.waitingLiterals.splice(0).flatMap((list) => [...list()])) {
      if (isInterned(literal)) this.interned.add(literal);
      else this.count(literal);
    }
    for (const result of this.waitingResults.splice(0)) this.count(result);
    const times = (this.timesMade.get(value) ?? 0) + Number(this.interned.has(value));
    return times === 1 && this.results <= MOST_COMPUTED;
  }

  private count(value: Primitive): void {
    this.timesMade.set(value, (this.timesMade.get(value) ?? 0) + 1);
  }
}

let origins = new Origins();

export function forgetOrigins(): void {
  origins = new Origins();
}

/** should_intern_string, for a literal */
function isInterned(value: Primitive): boolean {
  return typeof value === "string" && /^\w*$/.test(value);
}

/** Whether CPython has only one object with this value. */
function isSingleton(value: Primitive): boolean {
  if (typeof value === "bigint") return value >= -5n && value <= 256n;
  return typeof value === "boolean" || value === "";
}

/** Call for each piece of code that is compiled on its own. Equal literals within it are one object. */
export function noteLiterals(list: () => Iterable<Primitive>): void {
  origins.waitingLiterals.push(list);
}

/** Call with the result of whatever may have made a string or a number. Noting an old one is only cautious. */
export function computed<T extends Value>(value: T): T {
  if (typeof value !== "object" && !isSingleton(value)) origins.noteResult(value);
  return value;
}

/** get_latin1_char, for a character that is taken from a string. */
export function sharedCharacter<T extends Value>(character: T): T {
  if (typeof character !== "string" || !isInterned(character) || !facts.literalsShareCharacters)
    return computed(character);
  origins.interned.add(character);
  return character;
}

/** Py_Is */
export function isIdentical(left: Value, right: Value): boolean {
  if (left instanceof PyType || right === None) return left === right;
  if (!mayBeIdentical(left, right)) return false;
  // CPython makes a built-in's docstring anew for each read.
  if (left instanceof PyStr && left.type === types.str)
    throw new Unsupported("the identity of a built-in's text");
  if (typeof left === "object" ? left === right : typeof right !== "object" && isOneObject(left)) return true;
  throw new Unsupported(`the identity of equal '${typeName(left)}' objects`);
}

function isOneObject(value: Primitive): boolean {
  return isSingleton(value) || origins.wasMadeOnce(value);
}

/** The compiler merges equal constants, and operations on immutable values often give back an operand. */
function mayBeIdentical(left: Value, right: Value): boolean {
  if (Object.is(left, right)) return true;
  const type = typeOf(left);
  if (type !== typeOf(right)) return false;
  switch (type) {
    case types.float:
      // A NaN that `float()` has parsed is an object of its own. One from arithmetic may be either.
      return typeof left !== typeof right && Object.is(floatOf(left), floatOf(right));
    case types.tuple: {
      const [ours, theirs] = [(left as PyTuple).items, (right as PyTuple).items];
      return (
        ours.length === theirs.length && ours.every((item, at) => mayBeIdentical(item, theirs[at] as Value))
      );
    }
    case types.slice:
      return (
        facts.slicesMayBeConstants &&
        ["start", "stop", "step"].every((part) =>
          mayBeIdentical(getAttribute(left, part), getAttribute(right, part)),
        )
      );
    case types.bytes:
    case types.complex:
      return type.slots.compare?.(left, right, "==") === true;
    case types.frozenset:
      return facts.emptyFrozenSetIsShared && [left, right].every((set) => type.slots.length?.(set) === 0n);
    default:
      return false;
  }
}

/** The shortcut of PyObject_RichCompareBool. For equal numbers it changes the answer only if they are NaN. */
export function isTriviallyEqual(left: Value, right: Value): boolean {
  return left === right || (Number.isNaN(floatOf(left)) && isIdentical(left, right));
}
