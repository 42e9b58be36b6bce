/** CPython's messages count the width of a name in bytes of UTF-8. */

import { facts } from "./facts.js";

const isAscii = (text: string) => !/\P{ASCII}/u.test(text);

export function byteLength(text: string): number {
  return isAscii(text) ? text.length : new TextEncoder().encode(text).length;
}

/** `%.50s` and the like. */
export function cutAt(text: string, bytes: number): string {
  if (isAscii(text)) return text.slice(0, bytes);
  const kept = new TextEncoder().encode(text).subarray(0, bytes);
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(kept, {
    stream: facts.cutsKeepWholeCharacters,
  });
}
