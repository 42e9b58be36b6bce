import { createHash } from "node:crypto";
import type { Case } from "../../program/case.js";
import type { Mark } from "../compare/marks.js";

const DIGEST_LENGTH = 12;

/** What a target did with one generated case. */
export interface CaseRecord {
  /** For each step of the whole case. One that is missing was as CPython. */
  readonly marks: readonly (Mark | undefined)[];
  /** With these steps taken out, all the others were as CPython. */
  readonly without: readonly number[];
  /** In the whole of its campaign, no failure depended on the cases before it. */
  readonly hadNoLeak?: true | undefined;
}

/** A record is keyed by the case's text, so that another seed or a later generator simply finds none. */
export function digestOfCase({ source }: Case): string {
  return createHash("sha256").update(source).digest("base64url").slice(0, DIGEST_LENGTH);
}
