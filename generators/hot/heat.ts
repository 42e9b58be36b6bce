/** Makes any steps of a finished case hot, whichever generator they came from. */

import { boundNames } from "../../program/bindings.js";
import type { Block, Statement } from "../../program/syntax.js";
import { type Node, someNode, walk } from "../../program/walk.js";
import type { CaseBuilder } from "../case-builder.js";
import { isShow } from "../show.js";
import { hotLoop, LOOP_NAMES, type Part, TURNS } from "./loop.js";

const MOST_STEPS_IN_LOOP = 7;

/** The chance that a step starts a loop, by its kind. */
const CHANCES: Partial<Record<Statement["kind"], number>> = { expression: 0.25, class: 0.02, function: 0 };
const USUAL_CHANCE = 0.06;

/**
 * Here and there, takes a step and a few after it into a loop. The step is repeated, and those after it are the
 * changes that it meets. With `endsCompiled`, the last loop is long enough for a JIT.
 */
export function heated(
  builder: CaseBuilder,
  steps: readonly Statement[],
  endsCompiled: boolean,
): Statement[] {
  const { dice } = builder;
  const doublers = doublersIn(steps);
  const runs: Statement[][] = [];
  const chosen = new Set<readonly Statement[]>();
  for (let from = 0; from < steps.length; ) {
    const ahead = steps.slice(from, from + dice.between(1, MOST_STEPS_IN_LOOP));
    const length = ahead.findIndex((step) => !isMovable(step));
    const isHot = length !== 0 && dice.chance(CHANCES[ahead[0]?.kind ?? "pass"] ?? USUAL_CHANCE);
    const run = isHot ? ahead.slice(0, length < 0 ? undefined : length) : ahead.slice(0, 1);
    runs.push(run);
    if (isHot) chosen.add(run);
    from += run.length;
  }
  const longest =
    endsCompiled && [...chosen].findLast(([first]) => first && mostTurnsOf(first, doublers) > TURNS.few);
  return runs.flatMap((run) => (chosen.has(run) ? loopOf(builder, run, doublers, run === longest) : run));
}

function loopOf(builder: CaseBuilder, steps: readonly Statement[], doublers: Names, isLong: boolean): Block {
  const { dice } = builder;
  const [first] = steps;
  const wanted = isLong
    ? TURNS.compiled
    : dice.pick([TURNS.specialised, TURNS.specialised, TURNS.respecialised]);
  const turns = Math.min(wanted, first ? mostTurnsOf(first, doublers) : 0);
  if (turns === 0) return steps;

  const parts: Part[] = [];
  for (const step of steps) {
    const isWanted =
      step === first || dice.chance((step.kind === "expression" ? 0.6 : 0.15) / (isLong ? 2 : 1));
    const isRepeated = isWanted && mostTurnsOf(step, doublers) >= turns;
    // What defines a class and what then uses it belong in one turn.
    const earlier = !isRepeated && parts.at(-1)?.isRepeated === false ? (parts.pop()?.lines ?? []) : [];
    parts.push({ lines: [...earlier, step], isRepeated });
  }
  const bound = boundNames(steps);
  const isRead = (name: string) => someNode(steps, (node) => node.kind === "name" && node.name === name);
  const locals = builder.instances.map(({ name }) => name).filter((name) => isRead(name) && !bound.has(name));
  const loop = hotLoop(builder, parts, { turns, locals });
  return builder.allows(loop) ? loop : steps;
}

/** Whether the step means the same in a function, and is not part of a hot loop already. */
function isMovable(step: Statement): boolean {
  const isOwn = (node: Node) =>
    (node.kind === "name" || node.kind === "function") && LOOP_NAMES.includes(node.name);
  const isLoop = (node: Node) => node.kind === "name" && node.name === "range";
  return (
    step.kind !== "import" &&
    step.kind !== "annotatedAssign" &&
    !isShow(step) &&
    !someNode(step, (node) => isOwn(node) || isLoop(node))
  );
}

/** Squaring or shifting in place soon fills any memory. */
const EXPLOSIVE = /^(\*\*|<<|(__)?i(pow|lshift)(__)?)$/;
/** These may double a list, leave a class behind, or go through the whole heap. */
const COSTLY = /^((__)?i(add|mul|concat)(__)?|extend|new_class|collect|__subclasses__)$/;

type Names = ReadonlySet<string>;

const isAmong = (node: Node, names: Names) => "name" in node && names.has(node.name);

/** The functions that multiply in place, and so may double a string at each call, and those that call them. */
function doublersIn(steps: readonly Statement[]): Names {
  const names = new Set<string>();
  const doubles = (node: Node) =>
    node.kind === "augmentedAssign" ? node.operator === "*" : isAmong(node, names);
  // A caller may be defined before what it calls.
  for (let known = -1; known < names.size; ) {
    known = names.size;
    walk(steps, (node) => {
      if (node.kind === "function" && someNode(node.body, doubles)) names.add(node.name);
    });
  }
  return names;
}

function mostTurnsOf(step: Statement, doublers: Names): number {
  const has = (words: RegExp) =>
    someNode(step, (node) =>
      words.test(node.kind === "augmentedAssign" ? node.operator : "name" in node ? node.name : ""),
    );
  if (has(EXPLOSIVE)) return 0;
  const mayGrow = (node: Node) =>
    node.kind === "class" ||
    node.kind === "augmentedAssign" ||
    isAmong(node, doublers) ||
    // The arguments with which a metaclass is called.
    (node.kind === "call" &&
      node.args.some((it, at) => it.kind === "str" && node.args[at + 1]?.kind === "tuple"));
  return has(COSTLY) || someNode(step, mayGrow) ? TURNS.few : TURNS.compiled;
}
