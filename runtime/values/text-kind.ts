/** What lets `str` and `bytes` share their methods: both hold a host string. */
import { typeName, type Value } from "../model/core.js";
import { typeError, Unsupported, valueError } from "../model/errors.js";
import { reserve } from "../model/limits.js";
import { toIndex } from "../model/protocols/conversion.js";

export interface TextKind {
  readonly name: "str" | "bytes";
  /** The characters that count as white space. */
  readonly space: string;
  /** What an instance of the type itself holds. Gives `undefined` for a value of another type. */
  own(value: Value): string | undefined;
  /** The same for an argument, which for `bytes` may be any buffer. */
  read(value: Value): string | undefined;
  /** Runs `action` with a `read` whose buffers stay held until it ends. */
  borrowing<Result>(action: (read: TextKind["read"]) => Result): Result;
  make(text: string): Value;
}

export function notBytesLike(value: Value): string {
  return `a bytes-like object is required, not '${typeName(value)}'`;
}

export function ownText(kind: TextKind, self: Value): string {
  return kind.own(self) as string;
}

/** `complaint` is how `str` refuses another type, if not in its usual words. `bytes` has only one way. */
export function readText(kind: TextKind, value: Value, complaint?: string): string {
  const text = kind.read(value);
  if (text !== undefined) return text;
  if (kind.name === "bytes") throw typeError(notBytesLike(value));
  throw typeError(complaint ?? `must be str, not ${typeName(value)}`);
}

export function byteOf(value: Value, noun: "byte" | "bytes"): string {
  const code = toIndex(value);
  if (code < 0n || code > 255n) throw valueError(`${noun} must be in range(0, 256)`);
  return String.fromCharCode(Number(code));
}

/** Gives `undefined` for a number that is no code point. */
export function characterAt(code: bigint): string | undefined {
  return code < 0n || code > 0x10ffffn ? undefined : String.fromCodePoint(Number(code));
}

/** By code point. Most text has no surrogate pair, and can be indexed as it is. */
export function charactersOf(text: string): ArrayLike<string> {
  return /[\ud800-\udbff]/.test(text) ? [...text] : text;
}

/** For text that is joined or searched. The host would take two lone surrogates for one character, or the reverse. */
export function withoutSurrogates<Text extends string | undefined>(text: Text): Text {
  if (text && /\p{Cs}/u.test(text)) throw new Unsupported("joining or searching text with a lone surrogate");
  return text;
}

export function joinTexts(parts: readonly string[]): string {
  let joined = "";
  for (const part of parts) {
    const first = part.charCodeAt(0);
    if (first >= 0xdc00 && first <= 0xdfff) withoutSurrogates(joined);
    joined += part;
  }
  return joined;
}

export function isAscii(text: string): boolean {
  return /^\p{ASCII}*$/u.test(text);
}

export function repeatText(text: string, count: number): string {
  const times = text === "" ? 0 : Math.max(count, 0);
  reserve(text.length * times);
  return withoutSurrogates(text).repeat(times);
}
