import type { Case } from "../../program/case.js";
import type { Halt } from "../../program/observation.js";

/*
 * A server reads one request from each line of its input and answers them in order. Every line that it
 * writes starts with a token from its arguments: first a greeting, then replies. Anything else is garbage.
 * On standard error, a line of the token and a request's id may mark where that request's text begins.
 */

export type Request = {
  /** The request must not affect later ones. Its parts are sent as they come, to show how far it gets. */
  readonly isolated: boolean;
} & (
  | { readonly action: "parse"; readonly source: string }
  | {
      readonly action: "script";
      readonly source: string;
      /** Output that holds this text is sent at once. */
      readonly flushOn: string;
      readonly path: string | undefined;
    }
  | {
      readonly action: "steps";
      readonly source: string;
      /** Where the steps start, if each can be compiled from its own lines. */
      readonly lines: readonly number[] | undefined;
      readonly expressions: readonly boolean[];
      readonly path: string | undefined;
    }
  | { readonly action: "case"; readonly testCase: Case }
);

export type NumberedRequest = Request & { readonly id: number };

export interface Reply {
  readonly id: number;
  readonly parts: readonly unknown[];
  readonly end?: true;
  readonly halt?: Halt;
  /** The request has used the server up, so the next one needs another. */
  readonly spent?: true;
}

/** All the replies to one request. */
export interface Answer<Part = unknown> {
  readonly parts: readonly Part[];
  readonly halt?: Halt;
  readonly spent?: true;
}
