/** Strings as Python writes them in source. */
import { inKnownCharacters } from "../model/characters.js";

const SHORT_ESCAPES: Record<string, string> = { "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t" };

/** Printable ASCII, less quotes and the backslash. */
const PLAIN_TEXT = /^[ !#-&(-[\]-~]*$/;

export const UNPRINTABLE = /(?! )[\p{C}\p{Z}]/u;

/** unicode_repr */
export function quote(text: string): string {
  if (PLAIN_TEXT.test(text)) return `'${text}'`;
  const mark = text.includes("'") && !text.includes('"') ? '"' : "'";
  const escaped = inKnownCharacters(text).replace(/[^ !#-&(-[\]-~]/gu, (character) => {
    if (character === mark) return `\\${mark}`;
    return SHORT_ESCAPES[character] ?? (UNPRINTABLE.test(character) ? escapeCharacter(character) : character);
  });
  return mark + escaped + mark;
}

export function escapeNonAscii(text: string): string {
  return text.replace(/\P{ASCII}/gu, escapeCharacter);
}

function escapeCharacter(character: string): string {
  const code = character.codePointAt(0) as number;
  const [letter, width] = code < 0x100 ? ["x", 2] : code < 0x10000 ? ["u", 4] : ["U", 8];
  return `\\${letter}${code.toString(16).padStart(width, "0")}`;
}
