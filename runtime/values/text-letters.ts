/** The methods of `str` and `bytes` that classify characters or change their case. */
import { inKnownCharacters } from "../model/characters.js";
import { Unsupported } from "../model/errors.js";
import { type Native, noArguments } from "../model/native/signatures.js";
import { isAscii, ownText, type TextKind } from "./text-kind.js";

const IOTA_SUBSCRIPT = "\u0345";

/** _PyUnicode_ToTitleFull. The host has only upper case, from which title case differs in three ways. */
function titled(letter: string): string {
  if (!/\p{Changes_When_Titlecased}/u.test(letter)) return letter;
  const digraph = [..."ǅǈǋǲ"].find((title) => title.toLowerCase() === letter.toLowerCase());
  if (digraph) return digraph;
  const upper = letter.toUpperCase();
  if (upper.length > 1 && letter.normalize("NFD").endsWith(IOTA_SUBSCRIPT)) {
    const subscripted = upper.slice(0, -1) + IOTA_SUBSCRIPT;
    return upper.length === 2 ? subscripted.normalize("NFC") : subscripted;
  }
  // Where one letter becomes several, as `ß` does, only the first is a capital.
  return upper.replace(/(?<=\p{Lu}).+/u, (rest) => rest.toLowerCase());
}

const FINAL_SIGMA = /(?<=(?!\p{CI})\p{Cased}\p{CI}*)Σ(?!\p{CI}*(?!\p{CI})\p{Cased})/uy;

/** lower_ucs4 */
function lowered(letter: string, offset: number, text: string): string {
  FINAL_SIGMA.lastIndex = offset;
  return letter === "Σ" && FINAL_SIGMA.test(text) ? "ς" : letter.toLowerCase();
}

function swapped(letter: string, offset: number, text: string): string {
  if (/\p{Uppercase}/u.test(letter)) return lowered(letter, offset, text);
  return /\p{Lowercase}/u.test(letter) ? letter.toUpperCase() : letter;
}

/** _PyUnicode_ToFoldedFull. Cherokee folds to its capitals, and the dotless i stays apart from `i`. */
function folded(letter: string): string {
  if (/\p{Script=Cherokee}/u.test(letter)) return letter.toUpperCase();
  return letter === "ı" ? letter : letter.toLowerCase().toUpperCase().toLowerCase();
}

const FOLLOWS_LETTER = { str: /(?<=\p{Cased})/uy, bytes: /(?<=[a-z])/iy };

/** The host knows decimal digits, but not which other numerals count as digits. */
function isDigits(text: string): boolean {
  if (!/^[\p{Nd}\p{No}]+$/u.test(text)) return false;
  if (/^[\p{Nd}²³¹⁰⁴-⁹₀-₉①-⑨]+$/u.test(text)) return true;
  if (/[¼-¾⅐-⅟]/u.test(text)) return false;
  throw new Unsupported("str.isdigit on rare numerals");
}

export function letterMethods(kind: TextKind): Record<string, Native> {
  const letters = kind.name === "str" ? /\p{Cased}/gu : /[a-z]/gi;
  const recase = (change: (letter: string, offset: number, text: string) => string): Native =>
    noArguments((self) => kind.make(inKnownCharacters(ownText(kind, self)).replace(letters, change)));
  const classify = (holds: (text: string) => boolean): Native =>
    noArguments((self) => {
      const text = ownText(kind, self);
      // A byte outside ASCII belongs to no class.
      return holds(kind.name === "str" ? inKnownCharacters(text) : text.replace(/[\x80-\xff]/g, "?"));
    });
  const test = (pattern: RegExp) => classify((text) => pattern.test(text));
  const followsLetter = (offset: number, text: string) =>
    Object.assign(FOLLOWS_LETTER[kind.name], { lastIndex: offset }).test(text);
  return {
    upper: recase((letter) => letter.toUpperCase()),
    lower: recase(lowered),
    title: recase((letter, offset, text) =>
      followsLetter(offset, text) ? lowered(letter, offset, text) : titled(letter),
    ),
    capitalize: recase((letter, offset, text) =>
      offset === 0 ? titled(letter) : lowered(letter, offset, text),
    ),
    swapcase: recase(swapped),
    casefold: recase(folded),
    isalpha: test(/^\p{L}+$/u),
    isalnum: test(/^[\p{L}\p{N}]+$/u),
    isdigit: classify(isDigits),
    isdecimal: test(/^\p{Nd}+$/u),
    isspace: test(new RegExp(`^[${kind.space}]+$`)),
    isupper: test(/^(?=.*\p{Uppercase})[^\p{Lowercase}\p{Lt}]*$/su),
    islower: test(/^(?=.*\p{Lowercase})[^\p{Uppercase}\p{Lt}]*$/su),
    isascii: noArguments((self) => isAscii(ownText(kind, self))),
  };
}
