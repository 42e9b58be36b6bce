/** The methods of `str` and `bytes` that classify characters or change their case. */
import { type Native, noArguments } from "../model/native/signatures.js";
import { isAscii, readText, type TextKind } from "./text-kind.js";

/** The host has no title case. Where one letter becomes several, as `ß` does, only the first is a capital. */
function capitalised(word: string): string {
  const [first = ""] = word;
  const [capital = "", ...expansion] = first.toUpperCase();
  // The word is lowered whole, since the form of a sigma depends on what comes before it.
  return capital + expansion.join("").toLowerCase() + word.toLowerCase().slice(first.toLowerCase().length);
}

function swapped(letter: string): string {
  return letter === letter.toUpperCase() ? letter.toLowerCase() : letter.toUpperCase();
}

export function letterMethods(kind: TextKind): Record<string, Native> {
  const words = kind.name === "str" ? /\p{Cased}+/gu : /[a-z]+/gi;
  const recase = (change: (word: string, offset: number) => string): Native =>
    noArguments((self) => kind.make(readText(kind, self).replace(words, change)));
  const test = (pattern: RegExp): Native =>
    noArguments((self) => {
      const text = readText(kind, self);
      // A byte outside ASCII belongs to no class.
      return pattern.test(kind.name === "str" ? text : text.replace(/[\x80-\xff]/g, "?"));
    });
  return {
    upper: recase((word) => word.toUpperCase()),
    lower: recase((word) => word.toLowerCase()),
    title: recase(capitalised),
    capitalize: recase((word, offset) => (offset === 0 ? capitalised(word) : word.toLowerCase())),
    swapcase: recase((word) => Array.from(word, swapped).join("")),
    isalpha: test(/^\p{L}+$/u),
    isalnum: test(/^[\p{L}\p{N}]+$/u),
    isdigit: test(/^[\p{Nd}²³¹⁰⁴-⁹₀-₉①-⑨]+$/u),
    isdecimal: test(/^\p{Nd}+$/u),
    isspace: test(new RegExp(`^[${kind.space}]+$`)),
    isupper: test(/^(?=.*\p{Uppercase})[^\p{Lowercase}\p{Lt}]*$/su),
    islower: test(/^(?=.*\p{Lowercase})[^\p{Uppercase}\p{Lt}]*$/su),
    isascii: noArguments((self) => isAscii(readText(kind, self))),
  };
}
