import { readFileSync } from "node:fs";
import { inCheckout } from "../checkout.js";
import { applyEdit, type Edit } from "../edit.js";

export interface Fault {
  readonly name: string;
  /** What the implementer got wrong. */
  readonly mistake: string;
  /** Their files are under runtime/model/. */
  readonly edits: readonly Edit[];
}

export function fault(name: string, mistake: string, ...edits: Edit[]): Fault {
  return { name, mistake, edits };
}

/** The source files that the faults change, with their new text. The checkout is only read. */
export function patchedSources(faults: readonly Fault[]): Map<string, string> {
  const sources = new Map<string, string>();
  for (const { name, edits } of faults) {
    for (const edit of edits) {
      const path = `runtime/model/${edit.file}`;
      const source = sources.get(path) ?? readFileSync(inCheckout(path), "utf8");
      sources.set(path, applyEdit(source, edit, `The fault ${name}`));
    }
  }
  return sources;
}
