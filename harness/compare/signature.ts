import type { Observation, RaisedError } from "../../program/observation.js";
import type { Program } from "../../program/syntax.js";
import { someNode } from "../../program/walk.js";
import type { Difference } from "./comparison.js";
import { classNames } from "./names.js";
import { operationOf } from "./operation.js";

/** Enough of a message to tell it from others, and too little to reach a list of names at its end. */
const GIST_WORDS = 6;

const NAMES_AND_NUMBERS = /'[^']*'|"[^"]*"|<[^>]*>+|\S*\(\)|\S*\d\S*|\S*\w\.\w\S*|__\w+|^\w+$/g;

/** Built-in functions have a dozen ways to say this, and an implementation that does not count has one fault. */
const ARGUMENT_COUNT = /^.*(expected .*arguments?, got \d+|takes .*arguments? \(\d+ given\))$/;

/** Words that say what sort of thing a message is about, which varies from one case of a fault to the next. */
const FILLERS = new Set(["type", "object", "objects", "module", "instance", "of", "for"]);

/** The kind of operation in the differing step, then the way in which the two sides part. */
export function signatureOf(program: Program, difference: Omit<Difference, "signature">): string {
  const step = program.steps[difference.step];
  const operation = step ? operationOf(program, step) : "end";
  const { parting, expected, actual, halt } = difference;
  const ownClasses = classNames(program);

  const gist = (message: string): string =>
    (
      message
        .replace(ARGUMENT_COUNT, "wrong number of arguments")
        .replace(NAMES_AND_NUMBERS, " ")
        .match(/[\p{L}_]+/gu) ?? []
    )
      .filter((word) => word.length > 1 && !FILLERS.has(word) && !ownClasses.has(word))
      .slice(0, GIST_WORDS)
      .join(" ");
  const typeOf = ({ type }: RaisedError): string => (ownClasses.has(type) ? "own exception" : type);
  const outcome = ({ error }: Partial<Observation> = {}): string =>
    error
      ? `${typeOf(error)}(${isOwnMessage(program, error.message) ? "" : gist(error.message)})`
      : "no exception";

  if (halt) {
    // What the runtime lacks is the same whichever operation runs into it.
    if (halt.kind === "unsupported") return `unsupported: ${halt.reason}`;
    if (halt.kind === "invalid") return `${parting}: ${gist(halt.reason)}`;
    // Which limit a runaway step meets first is a matter of chance.
    const cause = halt.kind === "crash" ? ` (${gist(halt.reason)})` : "";
    return `${operation}: ${halt.kind} in the ${halt.side}${cause}`;
  }
  if (parting === "exception" || parting === "message") {
    return `${operation}: ${parting}, ${outcome(expected)} against ${outcome(actual)}`;
  }
  return `${operation}: ${parting}`;
}

/** What a case says in its own `raise` is its author's wording, which a shrink is free to simplify. */
function isOwnMessage(program: Program, message: string): boolean {
  const opens = (text: unknown): boolean => {
    const [fixed] = typeof text === "string" ? text.split(/[%{]/) : [];
    return fixed ? message.startsWith(fixed) : false;
  };
  return someNode(
    program,
    (node) =>
      node.kind === "raise" &&
      someNode(node, (part) =>
        opens(part.kind === "str" ? part.value : part.kind === "fstring" && part.parts[0]),
      ),
  );
}

/**
 * A signature less what varies from one case of a fault to the next. An error that the target words itself tells
 * its fault, whatever CPython does. So does an error that only CPython words, whatever the operation.
 */
export function familyIn(signature: string): string {
  const [, operation, ours, theirs] = /^(.*?): exception, (.*) against (.*)$/.exec(signature) ?? [];
  const isWorded = (outcome = "") => /\(.+\)$/.test(outcome);
  if (isWorded(theirs)) return `${operation}: the target raises ${theirs}`;
  if (isWorded(ours)) return `CPython raises ${ours}`;
  return operation ? `${operation}: exception` : signature;
}
