import type { Strictness } from "./comparison.js";

/** MicroPython leaves out the `0x`. */
const ADDRESS = / at (?:0x[\da-f]+|[\da-f]{5,})(?=[>;,])/gi;

// Of a default repr, only the kind of object counts. The rest is worded as each implementation pleases.
const QUALIFIER = String.raw`(?:(?:\w+|<locals>)\.)*`;
const CLASS_REPR = new RegExp(String.raw`<(?:class|type) '${QUALIFIER}(\w+)'>`, "g");
const INSTANCE_REPR = new RegExp(String.raw`<${QUALIFIER}(\w+) object(?: at \w+)?>`, "g");
const BUILT_IN_REPR =
  /<(function|bound|built-in|method|slot|member|attribute|classmethod|staticmethod|super|module|weakref|cell|code)(?: |_method|-wrapper |[(:])(?:[^<>\n]|<(?:[^<>\n]|<[^<>\n]*>)*>)*>/g;

/** The text without the addresses in its reprs, and without their wording if that is private. */
export function plainText(text: string, { privateDetails }: Strictness): string {
  const plain = text.replace(ADDRESS, " at 0x");
  if (privateDetails) return plain;
  return plain
    .replace(CLASS_REPR, "<class $1>")
    .replace(INSTANCE_REPR, "<$1>")
    .replace(BUILT_IN_REPR, "<$1>");
}
