/**
 * @typedef {object} Edit
 * @property {string} file Under runtime/model/.
 * @property {string} from A short snippet that occurs exactly once there, layout aside.
 * @property {string} to
 *
 * @typedef {object} Fault
 * @property {string} name
 * @property {string} mistake What the implementer got wrong.
 * @property {Edit[]} edits
 */

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));

/** @returns {Edit} */
export const edit = (file, from, to) => ({ file, from, to });

/** @returns {Fault} */
export const fault = (name, mistake, ...edits) => ({ name, mistake, edits });

/** Matches a snippet however the formatter has wrapped it. */
function patternOf(snippet) {
  const tokens = snippet.match(/\w+|\S/g).map((token) => {
    const literal = token.replace(/\W/, "\\$&");
    return /[)\]}]/.test(token) ? `(?:,\\s*)?${literal}` : literal;
  });
  return new RegExp(tokens.join("\\s*"), "g");
}

/**
 * The source files that the faults change, with their new text. The checkout is only read.
 * @param {Fault[]} faults
 * @returns {Map<string, string>}
 */
export function patchedSources(faults) {
  const sources = new Map();
  for (const { name, edits } of faults) {
    for (const { file, from, to } of edits) {
      const path = `runtime/model/${file}`;
      const source = sources.get(path) ?? readFileSync(`${CHECKOUT}${path}`, "utf8");
      const pattern = patternOf(from);
      const count = source.match(pattern)?.length ?? 0;
      if (count !== 1)
        throw new Error(`The fault ${name} needs one \`${from}\` in ${path}, and found ${count}.`);
      sources.set(
        path,
        source.replace(pattern, () => to),
      );
    }
  }
  return sources;
}
