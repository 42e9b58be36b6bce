import { createHash } from "node:crypto";
import { UsageError } from "../errors.js";

const HASH_LENGTH = 8;
const HASH_SUFFIX = new RegExp(`-([\\da-f]{${HASH_LENGTH}})$`);
const LONGEST_STEM = 60;
const EXACT_NAME = /^[\p{L}\p{N}_][\p{L}\p{N}_.-]*(?:\/[\p{L}\p{N}_][\p{L}\p{N}_.-]*)*$/u;

/** Ends an entry's name, so that two branches which add different programs under the same words still merge. */
export function hashOf(program: string): string {
  return createHash("sha256").update(program).digest("hex").slice(0, HASH_LENGTH);
}

/** Digits alone may be a date in a name that a person chose. */
export function endsInOtherHash(name: string, hash: string): boolean {
  const suffix = HASH_SUFFIX.exec(name)?.[1] ?? hash;
  return suffix !== hash && /\D/.test(suffix);
}

/** The words of a file's name, without its folder, its extension or an earlier hash. */
export function stemOf(origin: string): string {
  const base = origin.replace(/^.*[\\/]|\.\w+$/g, "").replace(HASH_SUFFIX, "");
  const words = base
    .normalize()
    .toLowerCase()
    .match(/[\p{L}\p{N}_]+/gu) ?? ["case"];
  return [...words.join("-")].slice(0, LONGEST_STEM).join("");
}

/** The same for names that macOS or Windows takes for one file. A corpus made elsewhere is checked out there too. */
export function foldName(name: string): string {
  return name.normalize().toLowerCase().toUpperCase();
}

export function checkName(name: string): void {
  if (!EXACT_NAME.test(name)) {
    throw new UsageError("an entry's name is letters, digits, '-', '_' and '.', with '/' between folders");
  }
}
