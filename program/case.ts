import type { Program } from "./syntax.js";

/** A program in both of its forms. The lines in `program` are those of `source`. */
export interface Case {
  readonly program: Program;
  readonly source: string;
  /**
   * Generated cases patch nothing shared, and each of their steps starts a line, so they may share an
   * interpreter. Anything that comes from a person's file runs in isolation.
   */
  readonly origin: "generated" | "file";
  /** The absolute path of a person's file, which may import the modules beside it. */
  readonly path?: string;
  /** The top-level statements of `source`, if the steps are not those: see `openMainBlock`. */
  readonly asWritten?: Program;
}
