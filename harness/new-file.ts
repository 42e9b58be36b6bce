import { lstatSync, readFileSync, writeFileSync } from "node:fs";
import { isSystemError } from "./errors.js";

/** Whether writing `text` to `file` would replace anything else. What cannot be read might be anything. */
export function holdsOther(file: string, text: string): boolean {
  if (!lstatSync(file, { throwIfNoEntry: false })) return false;
  try {
    return readFileSync(file, "utf8") !== text;
  } catch {
    return true;
  }
}

/** Creates a file, but never replaces one, even if another process is writing. Returns whether it holds `text`. */
export function createFile(file: string, text: string): boolean {
  try {
    writeFileSync(file, text, { flag: "wx" });
    return true;
  } catch (error) {
    if (isSystemError(error) && error.code === "EEXIST") return !holdsOther(file, text);
    throw error;
  }
}
