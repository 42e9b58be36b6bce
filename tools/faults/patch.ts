import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { inCheckout } from "../checkout.js";
import { applyEdit, type Edit } from "../edit.js";

export interface Fault {
  readonly name: string;
  /** What the implementer got wrong. */
  readonly mistake: string;
  /** Their files are relative to runtime/model/. */
  readonly edits: readonly Edit[];
  /** The public report that suggested the kind of mistake, as `owner/repository#number` on GitHub. */
  readonly report?: string;
}

export function fault(name: string, mistake: string, ...edits: Edit[]): Fault {
  return { name, mistake, edits };
}

export function reported(report: string, name: string, mistake: string, ...edits: Edit[]): Fault {
  return { name, mistake, edits, report };
}

/** The source files that the faults change, with their new text. The checkout is only read. */
export function patchedSources(faults: readonly Fault[]): Map<string, string> {
  const sources = new Map<string, string>();
  for (const { name, edits } of faults) {
    for (const edit of edits) {
      const path = posix.join("runtime/model", edit.file);
      const source = sources.get(path) ?? readFileSync(inCheckout(path), "utf8");
      sources.set(path, applyEdit(source, edit, `The fault ${name}`));
    }
  }
  return sources;
}
