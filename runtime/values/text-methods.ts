/** The methods that `str` and `bytes` share. Both hold a host string. */

import { None, PyList, PyTuple, tuple, typeName, type Value } from "../model/core.js";
import { typeError, valueError } from "../model/errors.js";
import { reserve } from "../model/limits.js";
import { keywords, type Native, noArguments, oneArgument, positional } from "../model/native/signatures.js";
import { toSize } from "../model/protocols/conversion.js";
import { messages } from "../versions/facts.js";
import { itemsOf } from "./list.js";
import { PySlice } from "./slice.js";

export interface TextKind {
  readonly name: "str" | "bytes";
  read(value: Value): string | undefined;
  make(text: string): Value;
}

/** By code point. Most text has no surrogate pair, and can be indexed as it is. */
export function charactersOf(text: string): ArrayLike<string> {
  return /[\ud800-\udbff]/.test(text) ? [...text] : text;
}

export function repeatText(text: string, count: number): string {
  const times = text === "" ? 0 : Math.max(count, 0);
  reserve(text.length * times);
  return text.repeat(times);
}

const SPACE =
  "\t\n\v\f\r\x1c\x1d\x1e\x1f \x85\xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u2028\u2029\u202f\u205f\u3000";

export function textMethods(kind: TextKind): Record<string, Native> {
  const { make } = kind;
  const space = kind.name === "str" ? SPACE : "\t\n\v\f\r ";
  /** `complaint` is how `str` words the refusal of another type, if not in its usual way. */
  const read = (value: Value, complaint = "must be str, not {given}"): string => {
    const text = kind.read(value);
    if (text !== undefined) return text;
    const template = kind.name === "str" ? complaint : "a bytes-like object is required, not '{given}'";
    throw typeError(template.replace("{given}", () => typeName(value)));
  };
  const separatorOf = (value: Value): string => {
    if (read(value) === "") throw valueError("empty separator");
    return read(value);
  };
  const searchedFor = (name: string, value: Value) =>
    read(value, messages.searchedNotString({ name, given: "{given}" }));
  /** The part of `self` that optional `start` and `end` arguments pick, and where it starts. */
  const windowOf = (self: Value, start: Value = None, end: Value = None): [string, number] => {
    const characters = Array.from(read(self));
    const [from, to] = new PySlice(start, end, None).indices(BigInt(characters.length)).map(Number);
    return [characters.slice(from, to).join(""), from as number];
  };

  const finder = (name: string) =>
    positional<Value>(1, 3, (self, wanted, start, end) => {
      const [text, offset] = windowOf(self, start, end);
      const found = text[name.startsWith("r") ? "lastIndexOf" : "indexOf"](searchedFor(name, wanted));
      if (found < 0 && name.endsWith("index"))
        throw valueError(kind.name === "str" ? "substring not found" : "subsection not found");
      return found < 0 ? -1n : BigInt(offset + charactersOf(text.slice(0, found)).length);
    });
  const matcher = (method: "startsWith" | "endsWith") =>
    positional<Value>(1, 3, (self, wanted, start, end) => {
      if (!(wanted instanceof PyTuple) && kind.read(wanted) === undefined) {
        throw typeError(
          `${method.toLowerCase()} first arg must be ${kind.name} or a tuple of ${kind.name}, not ${typeName(wanted)}`,
        );
      }
      const [text] = windowOf(self, start, end);
      return (wanted instanceof PyTuple ? wanted.items : [wanted]).some((affix: Value) =>
        text[method](read(affix)),
      );
    });
  const strip = (text: string, unwanted: string, left: boolean, right: boolean) => {
    const characters = [...text];
    const isKept = (character: string) => !unwanted.includes(character);
    const [first, last] = [characters.findIndex(isKept), characters.findLastIndex(isKept)];
    return first < 0 ? "" : characters.slice(left ? first : 0, right ? last + 1 : undefined).join("");
  };
  const stripper = (name: string) =>
    positional<Value>(0, 1, (self, unwanted = None) =>
      make(
        strip(
          read(self),
          unwanted === None ? space : read(unwanted, `${name} arg must be None or str`),
          name !== "rstrip",
          name !== "lstrip",
        ),
      ),
    );
  const split = (text: string, separator: string | undefined, limit: number): string[] => {
    const parts: string[] = [];
    let rest = text;
    while (true) {
      if (separator === undefined) rest = rest.replace(new RegExp(`^[${space}]+`), "");
      const end = separator === undefined ? rest.search(`[${space}]`) : rest.indexOf(separator);
      if (end < 0 || parts.length === limit)
        return separator === undefined && rest === "" ? parts : [...parts, rest];
      parts.push(rest.slice(0, end));
      rest = rest.slice(end + (separator?.length ?? 0));
    }
  };
  const splitter = (fromRight: boolean) =>
    keywords<Value>("sep? maxsplit?", (self, given = None, limit = -1n) => {
      // CPython's shortcut for a separator that cannot fit keeps the object itself, subclass and all.
      if (
        kind.name === "str" &&
        given !== None &&
        read(given, "must be str or None, not {given}").length > read(self).length
      )
        return new PyList([self]);
      const turn = (text: string) => (fromRight ? [...text].reverse().join("") : text);
      const parts = split(
        turn(read(self)),
        given === None ? undefined : turn(separatorOf(given)),
        toSize(limit),
      ).map(turn);
      return new PyList((fromRight ? parts.reverse() : parts).map(make));
    });
  const partitioner = (method: "indexOf" | "lastIndexOf") =>
    oneArgument<Value>((self, given) => {
      const [text, separator] = [read(self), separatorOf(given)];
      const at = text[method](separator);
      if (at >= 0) return tuple(make(text.slice(0, at)), given, make(text.slice(at + separator.length)));
      return method === "indexOf" ? tuple(self, make(""), make("")) : tuple(make(""), make(""), self);
    });
  const justifier = (before: (room: number, width: number) => number) =>
    positional<Value>(1, 2, (self, given, fill = make(" ")) => {
      const width = toSize(given);
      if (charactersOf(read(fill)).length !== 1)
        throw typeError("The fill character must be exactly one character long");
      const room = Math.max(width - charactersOf(read(self)).length, 0);
      const left = before(room, width);
      return make(repeatText(read(fill), left) + read(self) + repeatText(read(fill), room - left));
    });
  const letters = kind.name === "str" ? /\p{L}+/gu : /[a-z]+/gi;
  const recased = (change: (word: string, offset: number) => string) =>
    noArguments<Value>((self) => make(read(self).replace(letters, change)));
  const capitalised = ([first = "", ...rest]: string) => first.toUpperCase() + rest.join("").toLowerCase();
  const test = (pattern: RegExp) =>
    noArguments<Value>((self) =>
      pattern.test(kind.name === "str" ? read(self) : read(self).replace(/[\x80-\xff]/g, "?")),
    );

  return {
    find: finder("find"),
    rfind: finder("rfind"),
    index: finder("index"),
    rindex: finder("rindex"),
    count: positional(1, 3, (self, wanted, start, end) => {
      const [text] = windowOf(self, start, end);
      return BigInt(
        searchedFor("count", wanted) === ""
          ? charactersOf(text).length + 1
          : text.split(read(wanted)).length - 1,
      );
    }),
    startswith: matcher("startsWith"),
    endswith: matcher("endsWith"),
    removeprefix: oneArgument((self, affix) =>
      make(read(self).slice(read(self).startsWith(read(affix)) ? read(affix).length : 0)),
    ),
    removesuffix: oneArgument((self, affix) => {
      const text = read(self);
      return make(text.slice(0, text.length - (text.endsWith(read(affix)) ? read(affix).length : 0)));
    }),
    strip: stripper("strip"),
    lstrip: stripper("lstrip"),
    rstrip: stripper("rstrip"),
    split: splitter(false),
    rsplit: splitter(true),
    splitlines: keywords("keepends?", (self, keepEnds = false) => {
      const lines = read(self).match(/[^\r\n]*(?:\r\n|[\r\n])|[^\r\n]+/g) ?? [];
      return new PyList(lines.map((line) => make(toSize(keepEnds) ? line : line.replace(/[\r\n]+$/, ""))));
    }),
    partition: partitioner("indexOf"),
    rpartition: partitioner("lastIndexOf"),
    join: oneArgument((self, iterable) => {
      const parts = itemsOf(iterable, "can only join an iterable").map((item, index) => {
        const expected = kind.name === "str" ? "str instance" : "a bytes-like object";
        const text = kind.read(item);
        if (text === undefined)
          throw typeError(`sequence item ${index}: expected ${expected}, ${typeName(item)} found`);
        return text;
      });
      reserve(parts.reduce((length, part) => length + part.length + read(self).length, 0));
      return make(parts.join(read(self)));
    }),
    replace: positional(2, 3, (self, old, replacement, count = -1n) => {
      let left = toSize(count) < 0 ? Infinity : toSize(count);
      read(old, "replace() argument 1 must be str, not {given}");
      reserve(read(self).length * read(replacement, "replace() argument 2 must be str, not {given}").length);
      return make(read(self).replaceAll(read(old), (match) => (left-- > 0 ? read(replacement) : match)));
    }),
    ljust: justifier(() => 0),
    rjust: justifier((room) => room),
    center: justifier((room, width) => (room >> 1) + (room & width & 1)),
    zfill: oneArgument((self, width) => {
      const zeros = repeatText("0", toSize(width) - charactersOf(read(self)).length);
      return make(read(self).replace(/^[+-]?/, (sign) => sign + zeros));
    }),
    upper: recased((word) => word.toUpperCase()),
    lower: recased((word) => word.toLowerCase()),
    title: recased(capitalised),
    capitalize: recased((word, offset) => (offset === 0 ? capitalised(word) : word.toLowerCase())),
    swapcase: recased((word) =>
      word.replace(/./gu, (c) => (c === c.toUpperCase() ? c.toLowerCase() : c.toUpperCase())),
    ),
    isalpha: test(/^\p{L}+$/u),
    isalnum: test(/^[\p{L}\p{N}]+$/u),
    isdigit: test(/^[\p{Nd}²³¹⁰⁴-⁹₀-₉]+$/u),
    isdecimal: test(/^\p{Nd}+$/u),
    isspace: test(new RegExp(`^[${space}]+$`)),
    isupper: test(/^(?=.*\p{Lu})\P{Ll}*$/su),
    islower: test(/^(?=.*\p{Ll})\P{Lu}*$/su),
    isascii: noArguments((self) => /^\p{ASCII}*$/u.test(read(self))),
  };
}
