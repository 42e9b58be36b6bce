import type { Strictness } from "../compare/comparison.js";
import type { Answer } from "./answers.js";

export const EXPORT_FORMATS = ["assert", "unittest", "exp"] as const;

export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** One way to write a case as a test. It has yet to pass on CPython. */
export interface Draft {
  readonly source: string;
  /** The text of its `.exp` file, in that format. */
  readonly expectedOutput?: string;
  /** The lines of the case at which more is left out than addresses and the wording of default reprs. */
  readonly looseLines: readonly number[];
}

/** Gives the drafts in the order that a reader would like them. `name` is lower-case words joined by underscores. */
export type Drafter = (answers: readonly Answer[], strictness: Strictness, name: string) => Iterable<Draft>;
