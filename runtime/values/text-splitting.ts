/** The methods of `str` and `bytes` that take a text apart, or join its parts. */

import { None, PyList, tuple, typeName, types, type Value } from "../model/core.js";
import { suppressing, typeError, valueError } from "../model/errors.js";
import { reserve } from "../model/limits.js";
import { keywords, type Native, oneArgument } from "../model/native/signatures.js";
import { toSize } from "../model/protocols/conversion.js";
import { cutAt } from "../versions/widths.js";
import { toFlag } from "./numbers.js";
import { itemsOf } from "./sequences.js";
import { ownText, readText, type TextKind } from "./text-kind.js";

const LINE_BREAKS = { str: "\n\r\v\f\x1c\x1d\x1e\x85\u2028\u2029", bytes: "\n\r" };

function separatorOf(kind: TextKind, value: Value, complaint?: string): string {
  const separator = readText(kind, value, complaint);
  if (separator === "") throw valueError("empty separator");
  return separator;
}

function splitAt(text: string, separator: string, most: number): string[] {
  const parts = text.split(separator);
  if (most < 0 || parts.length <= most) return parts;
  return [...parts.slice(0, most), parts.slice(most).join(separator)];
}

/** stringlib_split_whitespace: what is left over keeps the white space at its end. */
function splitWords(text: string, space: string, most: number): string[] {
  const words = [...text.matchAll(new RegExp(`[^${space}]+`, "g"))];
  const counted = most < 0 ? words : words.slice(0, most + 1);
  return counted.map((word, index) => (index === most ? text.slice(word.index) : word[0]));
}

function splitter(kind: TextKind, from: "left" | "right"): Native {
  // Splitting from the right is splitting the mirror image.
  const turn = (text: string) => (from === "right" ? [...text].reverse().join("") : text);
  return keywords("sep? maxsplit?", (self, given = None, limit = -1n) => {
    const [text, most] = [ownText(kind, self), toSize(limit)];
    const separator =
      given === None ? undefined : separatorOf(kind, given, `must be str or None, not ${typeName(given)}`);
    // CPython's shortcut for a separator that cannot fit keeps the object itself, subclass and all.
    if (kind.name === "str" && separator && separator.length > text.length) return new PyList([self]);
    const parts = separator
      ? splitAt(turn(text), turn(separator), most)
      : splitWords(turn(text), kind.space, most);
    return new PyList((from === "right" ? parts.reverse() : parts).map(turn).map(kind.make));
  });
}

function lineSplitter(kind: TextKind): Native {
  const breaks = LINE_BREAKS[kind.name];
  const line = new RegExp(`(?!$)([^${breaks}]*)(?:\r\n|[${breaks}]|$)`, "g");
  return keywords("keepends?", (self, given = false) => {
    const keepsEnds = toFlag(given);
    const lines = ownText(kind, self).matchAll(line);
    return new PyList(Array.from(lines, ([whole, bare = ""]) => kind.make(keepsEnds ? whole : bare)));
  });
}

function partitioner(kind: TextKind, method: "indexOf" | "lastIndexOf"): Native {
  const { make } = kind;
  return oneArgument((self, given) => {
    const [text, separator] = [ownText(kind, self), separatorOf(kind, given)];
    const at = text[method](separator);
    if (at >= 0) return tuple(make(text.slice(0, at)), given, make(text.slice(at + separator.length)));
    return method === "indexOf" ? tuple(self, make(""), make("")) : tuple(make(""), make(""), self);
  });
}

function joiner(kind: TextKind): Native {
  const expected = kind.name === "str" ? "str instance" : "a bytes-like object";
  return oneArgument((self, iterable) => {
    const parts = kind.borrowing((read) =>
      itemsOf(iterable, "can only join an iterable").map((item, index) => {
        const text = suppressing(types.BaseException, read, item);
        if (text !== undefined) return text;
        throw typeError(`sequence item ${index}: expected ${expected}, ${cutAt(typeName(item), 80)} found`);
      }),
    );
    const separator = ownText(kind, self);
    reserve(parts.reduce((length, part) => length + part.length + separator.length, 0));
    return kind.make(parts.join(separator));
  });
}

export function splittingMethods(kind: TextKind): Record<string, Native> {
  return {
    split: splitter(kind, "left"),
    rsplit: splitter(kind, "right"),
    splitlines: lineSplitter(kind),
    partition: partitioner(kind, "indexOf"),
    rpartition: partitioner(kind, "lastIndexOf"),
    join: joiner(kind),
  };
}
