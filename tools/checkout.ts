import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** Found by the package's name, since tools run both from their sources and from `dist`. */
export const CHECKOUT = dirname(createRequire(import.meta.url).resolve("descry/package.json"));

export function inCheckout(...path: string[]): string {
  return join(CHECKOUT, ...path);
}
