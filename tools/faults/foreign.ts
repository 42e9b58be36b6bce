import { readdirSync } from "node:fs";
import { join } from "node:path";
import { inCheckout } from "../checkout.js";

export const FOREIGN_FOLDER = "test/faults/foreign";

/** Files of 200 lines, in a style that descry does not generate. */
export function foreignFiles(): string[] {
  const folder = inCheckout(FOREIGN_FOLDER);
  return readdirSync(folder).map((name) => join(folder, name));
}
