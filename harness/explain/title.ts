import type { Difference } from "../compare/comparison.js";
import { type Departure, linesOf } from "./departure.js";

/** Longer than this, or a bare number, a value means nothing without the case. */
const TELLING_VALUE = /^(?!-?[\d.]+$)[^\p{C}]{1,28}$/u;

const SITUATIONS: Readonly<Record<string, string>> = {
  block: "a block of statements runs",
  evaluate: "an expression is evaluated",
  "define class": "a class is defined",
  "define function": "a function is defined",
  "get attribute": "an attribute is read",
  "set attribute": "an attribute is set",
  "delete attribute": "an attribute is deleted",
  call: "a call is made",
  end: "the program ends",
};

/** One sentence on what the target does wrong. `situation` is a clause to follow "when". */
export function titleOf(difference: Difference, situation?: string, departure?: Departure): string {
  const { parting, halt, signature } = difference;
  if (halt?.side === "oracle")
    return `CPython itself ${parting === "timeout" ? "does not finish" : "fails on"} this step`;
  if (parting === "syntax" || parting === "invalid") return "The target rejects syntax that CPython accepts";
  if (parting === "unsupported") return `The target does not support ${halt?.reason}`;
  const [operation = ""] = signature.split(":");
  const byOperation = SITUATIONS[operation] ?? operation.replace(/^call (.*)/, "$1() is called");
  const clause = situation ?? (byOperation === operation ? `a step uses ${operation}` : byOperation);
  return `The target ${misdeedOf(difference, departure)} when ${clause}`;
}

function misdeedOf(difference: Difference, departure: Departure | undefined): string {
  const { parting, expected, actual } = difference;
  if (parting === "crash") return "crashes";
  if (parting === "timeout") return "hangs";
  if (parting === "exit") return "ends the program differently";
  const [ours, theirs] = [expected?.error?.type, actual?.error?.type];
  if (parting === "message") return `words its ${ours} differently`;
  const hooks = departure && wrongHooks(difference, departure);
  if (hooks) return hooks;
  // CPython printed from a handler, and the target printed nothing.
  if (!ours && !theirs && departure?.error && departure.theirs === undefined)
    return `acts as if no ${departure.error.type} were raised`;
  if (ours === theirs) return wrongValue(departure);
  if (theirs) return ours ? `raises ${theirs} instead of ${ours}` : `raises ${theirs}`;
  const raiser = departure?.error?.isRaisedByProgram && departure.error.inFunction;
  return `does not raise ${raiser ? `the ${ours} from ${raiser}` : ours}`;
}

function wrongHooks({ expected, actual }: Difference, departure: Departure): string | undefined {
  const { write, ours, theirs, ourHook, theirHook } = departure;
  if (!expected || !actual) return undefined;
  const [ourLines, theirLines] = [linesOf(expected), linesOf(actual)];
  if (theirHook) {
    const isLater = ours !== undefined && theirLines.includes(ours) && ourLines.includes(theirs ?? "");
    if (ourHook) return `calls ${theirHook} ${isLater ? "before" : "instead of"} ${ourHook}`;
    return ourLines.includes(theirs ?? "") ? `calls ${theirHook} too often` : `wrongly calls ${theirHook}`;
  }
  if (!write) return undefined;
  const raised = actual.error?.type !== expected.error?.type && actual.error?.type;
  if (theirs === undefined && raised) return `raises ${raised} instead of calling ${ourHook}`;
  if (theirs !== undefined && ourLines.length === theirLines.length)
    return `makes ${ourHook} see other values`;
  return theirLines.includes(ours ?? "") ? `calls ${ourHook} too seldom` : `does not call ${ourHook}`;
}

function wrongValue({ ours, theirs, ourHook }: Partial<Departure> = {}): string {
  const isTelling = (text: string | undefined) => text !== undefined && TELLING_VALUE.test(text);
  if (ourHook)
    return `gives ${isTelling(theirs) ? theirs : "another value"} instead of what ${ourHook} returns`;
  return isTelling(ours) && isTelling(theirs) ? `gives ${theirs} instead of ${ours}` : "gives a wrong result";
}
