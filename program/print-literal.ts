const QUOTES = ['"', "'", '"""', "'''"];
const FIELD_QUOTES = ["'", '"', "'''", '"""'];

const PLAIN_TEXT = /^[ !#-&(-[\]-~]*$/;
const UNPRINTABLE_TEXT = /[\\\p{C}]|(?! )\p{Z}/gu;
const UNPRINTABLE_BYTES = /\\|[^ -~]/g;
// Before 3.12 a replacement field cannot hold a backslash, so only what has no other spelling is escaped.
const UNWRITABLE_IN_FIELD = /[\\\n\r\0\p{Cs}]/gu;

const SHORT_ESCAPES = new Map([
  ["\\", "\\\\"],
  ["\n", "\\n"],
  ["\r", "\\r"],
  ["\t", "\\t"],
]);

export function escapeCharacter(character: string): string {
  const hex = (character.codePointAt(0) ?? 0).toString(16);
  const [letter, width] = hex.length <= 2 ? ["x", 2] : hex.length <= 4 ? ["u", 4] : ["U", 8];
  return SHORT_ESCAPES.get(character) ?? `\\${letter}${hex.padStart(width, "0")}`;
}

/** `inField` says that the literal stands in a replacement field of an f-string. */
export function escapeText(text: string, inField: boolean): string {
  return text.replace(inField ? UNWRITABLE_IN_FIELD : UNPRINTABLE_TEXT, escapeCharacter);
}

export function escapeQuote(text: string, quote: string): string {
  return fitsBetween(text, quote) ? text : text.replaceAll(quote.charAt(0), "\\$&");
}

function fitsBetween(text: string, quote: string): boolean {
  return !text.includes(quote) && !text.endsWith(quote.charAt(0));
}

/** `code` is the text of an f-string's fields, in which the quote cannot be escaped. */
export function chooseQuote(text: string, code: string, inField: boolean): string {
  const usable = (inField ? FIELD_QUOTES : QUOTES).filter((quote) => !code.includes(quote));
  const unescaped = usable.find((quote) => fitsBetween(text, quote) && (inField || quote.length === 1));
  return unescaped ?? usable[0] ?? '"';
}

function quoted(escaped: string, inField: boolean): string {
  const quote = chooseQuote(escaped, "", inField);
  return quote + escapeQuote(escaped, quote) + quote;
}

export function printString(value: string, inField: boolean): string {
  if (PLAIN_TEXT.test(value)) return inField ? `'${value}'` : `"${value}"`;
  return quoted(escapeText(value, inField), inField);
}

export function printBytes(latin1: string, inField: boolean): string {
  return `b${quoted(latin1.replace(UNPRINTABLE_BYTES, escapeCharacter), inField)}`;
}
