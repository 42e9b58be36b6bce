import type { Strictness } from "./comparison.js";
import { dropItems } from "./displays.js";

/** MicroPython leaves out the `0x`, and engines in JavaScript may count their objects from 1. */
const ADDRESS = / at (?:0x[\da-f]+|[\da-f]{5,})(?=[>;,])/gi;
const LONG_ADDRESS = / at (?:0x)?[\da-f]{5,}(?=[>;,])/gi;
const SHORT_NUMBER = / at 0x[\da-f]{1,4}[>;,]/i;

// Of a default repr, only the kind of object counts. The rest is worded as each implementation pleases.
const QUALIFIER = String.raw`(?:(?:\w+|<locals>)\.)*`;
const CLASS_REPR = new RegExp(String.raw`<(?:class|type) '${QUALIFIER}(\w+)'>`, "g");
const INSTANCE_REPR = new RegExp(String.raw`<${QUALIFIER}(\w+) object(?: at \w+)?>`, "g");
const PROXY_REPR = /mappingproxy\((\{.*?\})\)/g;
const BUILT_IN_REPR =
  /<(function|bound|built-in|method|slot|member|attribute|classmethod|staticmethod|super|module|weakref|cell|code)(?: |_method|-wrapper |[(:])(?:[^<>\n]|<(?:[^<>\n]|<[^<>\n]*>)*>)*>/g;
/** MicroPython says no more than this of a built-in function. */
const BUILT_IN_OR_BARE_REPR = new RegExp(`<function>|${BUILT_IN_REPR.source}`, "g");

/** How CPython words those. A program's own `<member Ann>` is none of them. */
const CPYTHON_WORDING =
  / at 0x|' of '.*' objects>$|^<(?:bound method |built-in function |slot wrapper '|module '|super: <|\w+method\()/;

/** What CPython writes in C, another implementation may make an ordinary function or method. */
const NATIVE_KINDS = ["built-in", "method", "slot"];
export const CALLABLE_KINDS = [...NATIVE_KINDS, "function", "bound"];
/** In a text with gaps, this stands for any of those. */
export const ANY_CALLABLE = "callable";

/** The text without the addresses in its reprs. `expected`, CPython's text, shows what is no address. */
export function withoutAddresses(text: string, expected = text): string {
  return text.replace(SHORT_NUMBER.test(expected) ? LONG_ADDRESS : ADDRESS, " at 0x");
}

/** A script's own globals show in `dir()` and `globals()`, but not in the runtime's variants. */
function withoutScriptNames(text: string): string {
  return text.includes("'_descry_") ? dropItems(text, (item) => /^\(?'_descry_/.test(item)) : text;
}

/** Whether CPython's text shows a function or method that is written in C. */
export function hasNativeRepr(text: string): boolean {
  return [...text.matchAll(BUILT_IN_REPR)].some(isNative);
}

function isNative([repr, kind = ""]: RegExpMatchArray): boolean {
  return NATIVE_KINDS.includes(kind) && CPYTHON_WORDING.test(repr);
}

/** Without addresses and a script's own names, and without the wording of default reprs if that is private. */
export function plainText(text: string, { privateDetails }: Strictness, expected = text): string {
  const plain = withoutAddresses(withoutScriptNames(text), expected);
  if (privateDetails) return plain;
  const reprs = [...expected.matchAll(BUILT_IN_OR_BARE_REPR)];
  const ownKinds = reprs.flatMap(([repr, kind]) => (CPYTHON_WORDING.test(repr) ? [] : (kind ?? [])));
  const natives = reprs.map(isNative);
  // A built-in may have moved within a dictionary. A bound method passes for one only in its very place.
  const standsIn = (kind: string, place: number) =>
    natives[place] ? CALLABLE_KINDS.includes(kind) : natives.includes(true) && NATIVE_KINDS.includes(kind);
  let place = 0;
  const blanked = (repr: string, kind = "function") => {
    const shown = standsIn(kind, place++) ? "function" : kind;
    return ownKinds.includes(kind) ? repr : `<${shown}>`;
  };
  return plain
    .replace(CLASS_REPR, "<class $1>")
    .replace(INSTANCE_REPR, "<$1>")
    .replace(PROXY_REPR, "$1")
    .replace(BUILT_IN_OR_BARE_REPR, blanked);
}

/** CPython's text with `gap` in place of each part that `plainText` lets an implementation word as it pleases. */
export function withGaps(text: string, { privateDetails }: Strictness, gap: string): string {
  const plain = withoutAddresses(text);
  const blanked = privateDetails
    ? plain
    : plain
        .replace(BUILT_IN_REPR, (repr, kind) =>
          CPYTHON_WORDING.test(repr) ? `<${NATIVE_KINDS.includes(kind) ? ANY_CALLABLE : kind}${gap}>` : repr,
        )
        .replace(CLASS_REPR, `<class '${gap}$1'>`)
        .replace(INSTANCE_REPR, `<${gap}$1 object${gap}>`)
        .replace(PROXY_REPR, `${gap}$1${gap}`);
  return blanked.replace(/ at 0x(?=[>;,])/g, ` at ${gap}`);
}
