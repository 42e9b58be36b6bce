import type { Observation } from "../../program/observation.js";
import type { Program, Statement } from "../../program/syntax.js";
import { type Node, someNode, walk } from "../../program/walk.js";
import type { Effect, MadeError, Trace } from "../../runtime/explain/trace.js";
import type { Difference } from "../compare/comparison.js";
import { plainText } from "../compare/reprs.js";

/** The first thing in a step that the target does otherwise than CPython, and what CPython was doing then. */
export interface Departure {
  /** How much CPython had printed by then. Nothing that it decided later can be the cause. */
  readonly offset: number;
  /** The first line, or else the value, that differs. */
  readonly ours?: string | undefined;
  readonly theirs?: string | undefined;
  /** CPython's write of that line, if one of the program's functions made it. */
  readonly write?: Effect | undefined;
  /** That function holds the line as a literal, so it prints no other in its place. */
  readonly isFixedText?: boolean;
  /** The exception that CPython raised next, if the line was not one of those. */
  readonly error?: MadeError | undefined;
  /** The functions of the program that printed or returned the two texts, where that can be told. */
  readonly ourHook?: string | undefined;
  readonly theirHook?: string | undefined;
}

const CATCHING_FUNCTIONS = ["hasattr", "getattr"];
const FAIR = { messages: false, privateDetails: false };

export function departureOf(
  program: Program,
  { expected, actual, step }: Difference,
  trace: Trace,
  printed: string,
): Departure {
  if (!expected || !actual) return { offset: printed.length };
  const { at, ours, theirs } = firstDifference(expected, actual);
  const offset = at < 0 ? printed.length : printed.split(/(?<=\n)/, at).join("").length;

  const first = at < 0 ? undefined : trace.writes.find((write) => write.offset >= offset);
  const isHook =
    first?.inFunction !== undefined && !(actual.error && isCalledBy(program.steps[step], first.inFunction));
  const write = isHook ? first : undefined;
  const called = trace.calls.flatMap(({ callee, isBuiltIn }) => (isBuiltIn ? [] : callee));
  const ourHook =
    write?.inFunction ??
    authorOf(program, ours, (name) => called.includes(name) && name !== first?.inFunction);
  // What a function returns may come out of an operation that should have changed it.
  const isPrintedByHook = linesOf(expected).includes(theirs ?? "");
  const theirHook = authorOf(
    program,
    theirs,
    (name) =>
      name !== ourHook &&
      !isCalledBy(program.steps[step], name) &&
      (!called.includes(name) || isPrintedByHook),
  );
  const isAboutHook = write !== undefined || (theirHook !== undefined && ourHook === undefined);
  const error = isAboutHook ? undefined : errorOf(expected, trace, offset, program.steps[step]);
  const isFixedText = authorOf(program, ours, (name) => name === write?.inFunction) !== undefined;
  return { offset, ours, theirs, write, isFixedText, error, ourHook, theirHook };
}

/** As much of a departure as the program's text tells. */
export function untracedDeparture(program: Program, { expected, actual }: Difference): Departure | undefined {
  if (!expected || !actual) return undefined;
  const { ours, theirs } = firstDifference(expected, actual);
  const ourHook = authorOf(program, ours, () => true);
  const theirHook = authorOf(program, theirs, (name) => name !== ourHook);
  const isFixedText = ourHook !== undefined && someNode(program, (node) => prints(node, ours));
  const write = isFixedText ? { offset: 0, inFunction: ourHook } : undefined;
  return { offset: 0, ours, theirs, write, isFixedText, ourHook, theirHook };
}

/** A function that the step names is no hook: a side that shows nothing of it has only stopped early. */
function isCalledBy(step: Statement | undefined, name: string): boolean {
  if (!step || step.kind === "class" || step.kind === "function") return false;
  return someNode(step, (node) => node.kind === "name" && node.name === name);
}

function prints(node: Node, text: string | undefined): boolean {
  if (node.kind !== "call" || node.callee.kind !== "name" || node.callee.name !== "print") return false;
  return node.args.some((argument) => argument.kind === "str" && argument.value === text);
}

function firstDifference(expected: Observation, actual: Observation) {
  const [ourLines, theirLines] = [linesOf(expected), linesOf(actual)];
  const at = [...ourLines, undefined].findIndex((line, index) => line !== theirLines[index]);
  return { at, ours: ourLines[at], theirs: theirLines[at] };
}

/** What a step printed, then its value. */
export function linesOf({ output, value }: Observation): string[] {
  const lines = output === "" ? [] : output.replace(/\n$/, "").split("\n");
  return [...lines, ...(value === undefined ? [] : [value])].map((line) => plainText(line, FAIR));
}

/** The exception that ended the step, or else the last that the program may have caught by then. */
function errorOf(
  { error }: Observation,
  { errors, calls }: Trace,
  offset: number,
  step?: Statement,
): MadeError | undefined {
  if (error) return errors.findLast(({ type }) => type === error.type);
  const catches = step?.kind === "try" || calls.some(({ callee }) => CATCHING_FUNCTIONS.includes(callee));
  return catches ? errors.findLast((made) => made.offset <= offset) : undefined;
}

/** The one function that holds this text as a literal. */
function authorOf(
  program: Program,
  text: string | undefined,
  mayBe: (name: string) => boolean,
): string | undefined {
  if (!text) return undefined;
  const literal = text.replace(/^'(.*)'$/, "$1");
  const authors = new Set<string>();
  const methods = new Set<unknown>();
  walk(program, (node) => {
    const members =
      node.kind === "class" ? node.body : node.kind === "function" && !methods.has(node) ? [node] : [];
    for (const member of members) {
      if (member.kind !== "function") continue;
      methods.add(member);
      const name = node.kind === "class" ? `${node.name}.${member.name}` : member.name;
      if (someNode(member, (part) => part.kind === "str" && part.value === literal)) authors.add(name);
    }
  });
  const [author, ...others] = authors;
  return author !== undefined && others.length === 0 && mayBe(author) ? author : undefined;
}
