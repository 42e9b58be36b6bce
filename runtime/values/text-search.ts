/** The methods of `str` and `bytes` that look for one text in another. */
import { None, PyTuple, typeName, types, type Value } from "../model/core.js";
import { suppressing, typeError, valueError } from "../model/errors.js";
import { reserve } from "../model/limits.js";
import {
  argumentTypeName,
  keywords,
  type Native,
  oneArgument,
  positional,
} from "../model/native/signatures.js";
import { isIndex, toSize } from "../model/protocols/conversion.js";
import { facts, messages } from "../versions/facts.js";
import { sliceIndex } from "./slice.js";
import { byteOf, charactersOf, ownText, readText, type TextKind } from "./text-kind.js";

/** ADJUST_INDICES. Unlike a slice, a window that starts past its end holds not even the empty text. */
function windowOf(text: string, start: Value = None, end: Value = None) {
  const characters = [...text];
  const position = (index: Value, fallback: number) => {
    const given = Number(sliceIndex(index, messages.badSliceIndex()) ?? fallback);
    return given < 0 ? Math.max(given + characters.length, 0) : given;
  };
  const from = position(start, 0);
  const to = Math.min(position(end, characters.length), characters.length);
  return from > to ? undefined : { text: characters.slice(from, to).join(""), from };
}

/** `bytes` also takes one byte as a number: parse_args_finds_byte. */
function searchedFor(kind: TextKind, name: string, value: Value): string {
  const text = kind.read(value);
  if (text !== undefined) return text;
  if (kind.name === "str") throw typeError(messages.searchedNotString({ name, given: typeName(value) }));
  if (isIndex(value)) return byteOf(value, "byte");
  throw typeError(`argument should be integer or bytes-like object, not '${typeName(value)}'`);
}

function finder(kind: TextKind, name: "find" | "rfind" | "index" | "rindex"): Native {
  return positional(1, 3, (self, given, start, end) => {
    const window = windowOf(ownText(kind, self), start, end);
    const wanted = searchedFor(kind, name, given);
    const found = window?.text[name.startsWith("r") ? "lastIndexOf" : "indexOf"](wanted) ?? -1;
    if (window && found >= 0) return BigInt(window.from + charactersOf(window.text.slice(0, found)).length);
    if (name.endsWith("find")) return -1n;
    throw valueError(kind.name === "str" ? "substring not found" : "subsection not found");
  });
}

function counter(kind: TextKind): Native {
  return positional(1, 3, (self, given, start, end) => {
    const window = windowOf(ownText(kind, self), start, end);
    const wanted = searchedFor(kind, "count", given);
    return window ? BigInt(piecesAround(window.text, wanted).length - 1) : 0n;
  });
}

/** The empty text is found at both ends, and between any two characters. */
function piecesAround(text: string, wanted: string): string[] {
  return wanted === "" ? ["", ...text, ""] : text.split(wanted);
}

/** tailmatch */
function matcher(kind: TextKind, method: "startsWith" | "endsWith"): Native {
  const name = method.toLowerCase();
  return positional(1, 3, (self, wanted, start, end) => {
    const window = windowOf(ownText(kind, self), start, end);
    const matches = (given: Value) => {
      const complaint = `tuple for ${name} must only contain str, not ${typeName(given)}`;
      const affix = kind.own(given) ?? readText(kind, given, complaint);
      return window?.text[method](affix) ?? false;
    };
    if (wanted instanceof PyTuple) return wanted.items.some(matches);
    const isMatch = suppressing(types.TypeError, matches, wanted);
    if (isMatch !== undefined) return isMatch;
    throw typeError(
      `${name} first arg must be ${kind.name} or a tuple of ${kind.name}, not ${typeName(wanted)}`,
    );
  });
}

function readArgument(kind: TextKind, what: string, value: Value): string {
  return readText(kind, value, `${what} must be str, not ${argumentTypeName(value)}`);
}

function remover(kind: TextKind, end: "prefix" | "suffix"): Native {
  return oneArgument((self, given) => {
    const text = ownText(kind, self);
    const affix = readArgument(kind, `remove${end}() argument`, given);
    if (end === "prefix") return kind.make(text.startsWith(affix) ? text.slice(affix.length) : text);
    return kind.make(text.endsWith(affix) ? text.slice(0, text.length - affix.length) : text);
  });
}

function replacer(kind: TextKind): Native {
  const replace = (self: Value, givenOld: Value, givenNew: Value, count: Value = -1n) => {
    const [old, replacement, most] = kind.borrowing((read): [string, string, number] => [
      readArgument({ ...kind, read }, "replace() argument 1", givenOld),
      readArgument({ ...kind, read }, "replace() argument 2", givenNew),
      toSize(count),
    ]);
    const pieces = piecesAround(ownText(kind, self), old);
    const replaced = most < 0 ? pieces : pieces.slice(0, most + 1);
    reserve(ownText(kind, self).length + replaced.length * replacement.length);
    return kind.make([replaced.join(replacement), ...pieces.slice(replaced.length)].join(old));
  };
  const [byName, byPosition] = [keywords("old new / count?", replace), positional(2, 3, replace)];
  return (...call) => (facts.replaceTakesKeywordFor.includes(kind.name) ? byName : byPosition)(...call);
}

export function searchMethods(kind: TextKind): Record<string, Native> {
  return {
    find: finder(kind, "find"),
    rfind: finder(kind, "rfind"),
    index: finder(kind, "index"),
    rindex: finder(kind, "rindex"),
    count: counter(kind),
    startswith: matcher(kind, "startsWith"),
    endswith: matcher(kind, "endsWith"),
    removeprefix: remover(kind, "prefix"),
    removesuffix: remover(kind, "suffix"),
    replace: replacer(kind),
  };
}
