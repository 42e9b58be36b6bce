import type { Difference } from "../compare/comparison.js";
import { CONTRADICTION } from "../compare/describe.js";
import { type Departure, linesOf } from "./departure.js";

/** Longer than this, or a bare number, a value means nothing without the case. Nor did either side print a blanked `<kind>`. */
const TELLING_VALUE = /^(?!-?[\d.]+$|.*<[\w-]+>)[^\p{C}]{1,28}$/u;

/** What a step does, by the operation in its signature. */
const ACTIONS: Readonly<Record<string, string>> = {
  block: "runs a block of statements",
  evaluate: "evaluates an expression",
  "define class": "defines a class",
  "define function": "defines a function",
  "get attribute": "reads an attribute",
  "set attribute": "sets an attribute",
  "delete attribute": "deletes an attribute",
  "get item": "reads an item",
  "set item": "sets an item",
  "delete item": "deletes an item",
  "set names": "unpacks a value",
  "delete names": "deletes a variable",
  "binary operator": "applies a binary operator",
  "unary operator": "applies a unary operator",
  "in-place operator": "makes an augmented assignment",
  annotatedAssign: "annotates a variable",
  importFrom: "imports from a module",
  truth: "tests for truth",
  identity: "tests for identity",
  membership: "tests for membership",
  comparison: "makes a comparison",
  format: "formats an f-string",
  call: "makes a call",
};

/** A phrase such as "in a step that reads an item". */
export function inOperation({ signature }: Difference): string {
  const [operation = ""] = signature.split(":");
  if (operation === "end") return "at the end of the program";
  if (operation.startsWith("call ")) return `in a step that calls ${operation.slice("call ".length)}()`;
  const action = ACTIONS[operation];
  return action ? `in a step that ${action}` : `in a step with \`${operation}\``;
}

/** One sentence on what the side that is `actual` does wrong. `place` is a phrase that says where or when. */
export function titleOf(
  difference: Difference,
  place = inOperation(difference),
  departure?: Departure,
): string {
  const { parting, halt, blame } = difference;
  if (blame === "oracle")
    return `${CONTRADICTION}: once specialised, it ${misdeedOf(difference, departure)} ${place}`;
  if (halt?.side === "oracle")
    return `CPython itself ${parting === "timeout" ? "does not finish" : "fails on"} this step`;
  if (parting === "syntax" || parting === "invalid") return "The target rejects syntax that CPython accepts";
  if (parting === "unsupported") return `The target does not support ${halt?.reason}`;
  return `The target ${misdeedOf(difference, departure)} ${place}`;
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
  if (ours === theirs) return printsMore(difference) ? "prints more than CPython" : wrongValue(departure);
  if (theirs) return ours ? `raises ${theirs} instead of ${ours}` : `raises ${theirs}`;
  const raiser = departure?.error?.isRaisedByProgram && departure.error.inFunction;
  return `does not raise ${raiser ? `the ${ours} from ${raiser}` : ours}`;
}

function wrongHooks({ expected, actual }: Difference, departure: Departure): string | undefined {
  const { write, isFixedText, ours, theirs, ourHook, theirHook } = departure;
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
  const sorted = (lines: readonly string[]) => lines.toSorted().join("\n");
  if (sorted(ourLines) === sorted(theirLines)) return `calls ${ourHook} in another order`;
  const isInItsPlace = ourLines.length === theirLines.length || ours?.split(" ")[0] === theirs?.split(" ")[0];
  if (theirs !== undefined && isInItsPlace && !isFixedText) return `makes ${ourHook} print other values`;
  return theirLines.includes(ours ?? "") ? `calls ${ourHook} too seldom` : `does not call ${ourHook}`;
}

/** The line that differs would be taken for the step's value. */
function printsMore({ expected, actual }: Difference): boolean {
  if (!expected || !actual || expected.value === undefined) return false;
  return actual.output !== expected.output && actual.output.startsWith(expected.output);
}

function wrongValue({ ours, theirs, ourHook }: Partial<Departure> = {}): string {
  const isTelling = (text: string | undefined) => text !== undefined && TELLING_VALUE.test(text);
  if (ourHook)
    return `gives ${isTelling(theirs) ? theirs : "another value"} instead of what ${ourHook} returns`;
  return isTelling(ours) && isTelling(theirs) ? `gives ${theirs} instead of ${ours}` : "gives a wrong result";
}
