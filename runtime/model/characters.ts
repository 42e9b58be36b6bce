/** The host's Unicode tables are seldom of the same edition as those of the CPython that is followed. */
import { isAtLeast, type Release } from "../../program/version.js";
import { type Facts, facts } from "../versions/facts.js";
import { STABLE_CHARACTERS } from "../versions/measured-characters.js";
import { Unsupported } from "./errors.js";

let cached: { readonly facts: Facts; readonly doubtful: RegExp } | undefined;

/** Matches a character that only one of the two knows, or whose properties have changed between editions. */
function doubtfulCharacters(): RegExp {
  const known = Object.entries(STABLE_CHARACTERS)
    .flatMap(([release, ranges]) => (isAtLeast(facts.version, release as Release) ? ranges : []))
    .join(" ")
    .replace(/(\w+) ?/g, "\\u{$1}");
  return new RegExp(`(?=\\p{Cn})[${known}]|(?!\\p{Cn})[^${known}]`, "u");
}

/** Gives the text back, if the host's tables can speak for CPython's on each of its characters. */
export function inKnownCharacters(text: string): string {
  if (!/\P{ASCII}/u.test(text)) return text;
  if (cached?.facts !== facts) cached = { facts, doubtful: doubtfulCharacters() };
  const code = cached.doubtful.exec(text)?.[0].codePointAt(0);
  if (code === undefined) return text;
  const name = `U+${code.toString(16).toUpperCase().padStart(4, "0")}`;
  throw new Unsupported(`the properties of ${name}, which depend on the edition of Unicode`);
}

/** PyUnicode_AsUTF8, for text that C code keeps. */
export function encodable(text: string): string {
  if (/\p{Cs}/u.test(text)) throw new Unsupported("encoding text with a lone surrogate");
  return text;
}

/** The host orders strings by UTF-16 unit, which puts a surrogate pair before U+E000. */
export function inCodePointOrder(value: string): string {
  return value.replace(/[\ud800-\uffff]/g, (unit) => {
    const code = unit.charCodeAt(0);
    return String.fromCharCode(code < 0xe000 ? code + 0x2000 : code - 0x800);
  });
}

export function sortedTexts(texts: readonly string[]): string[] {
  return texts.toSorted((one, other) => (inCodePointOrder(one) < inCodePointOrder(other) ? -1 : 1));
}
