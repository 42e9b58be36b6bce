import type { Finding, ShrunkCase } from "./result.js";

/** Every shrunk case of a finding, its own first. */
export function casesOf({ variants, own, ...first }: Finding): ShrunkCase[] {
  return [{ ...first, ...own }, ...variants];
}
