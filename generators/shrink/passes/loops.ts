import { boundNames } from "../../../program/bindings.js";
import { call, term } from "../../../program/build.js";
import type { Expression, ExpressionOf, Program } from "../../../program/syntax.js";
import { type Edit, edited, replaced, without } from "../tree/edit.js";
import { dottedName, isCallOf } from "../tree/inspect.js";
import { needsOf } from "../tree/scope.js";
import { nodesOf } from "../tree/sites.js";
import { chunksOf } from "./remove.js";

/** Enough for CPython 3.12 to specialise, for 3.11, and for either to do so again. */
const SPACINGS = [3, 10, 70];

const rangeLoops = (program: Program) =>
  nodesOf(program, "for").filter(({ iterable }) => isCallOf(iterable, "range"));

/** Such as `turn == 4200`. */
function turnTests(program: Program): Expression[] {
  const counters = new Set(rangeLoops(program).map(({ target }) => dottedName(target)));
  return nodesOf(program, "compare").filter(({ left }) => left.kind === "name" && counters.has(left.name));
}

/**
 * A case with several loops is slow to run, and its last loop seldom needs the others. This keeps the last few steps,
 * and for each name that they need, the latest step that binds it.
 */
export function* keepLastLoop(program: Program): Iterable<Program> {
  const { steps } = program;
  if (rangeLoops(program).length < 2) return;
  for (let count = 1; count < steps.length; count *= 2) {
    const wanted = new Set<string>();
    const kept = steps.toReversed().filter((step, distance) => {
      const isBinder = [...boundNames(step)].filter((name) => wanted.delete(name)).length > 0;
      if (!isBinder && distance >= count) return false;
      for (const { name } of needsOf(step)) wanted.add(name);
      return true;
    });
    yield { steps: kept.reverse() };
  }
}

/** Cuts the turns of a loop, and brings forward what happens in a given turn. Every later candidate then runs sooner. */
export function* shortenLoops(program: Program): Iterable<Program> {
  const counts = rangeLoops(program).map(({ iterable }) => iterable);
  const turns = [...counts, ...turnTests(program)].flatMap((node) => nodesOf(node, "int"));
  const numberOf = ({ digits }: ExpressionOf<"int">) => Number(digits);
  const ordered = [...new Set(turns.map(numberOf))].sort((one, other) => one - other);
  for (const spacing of SPACINGS) {
    const shortened = (turn: number) => Math.min(turn, spacing * (ordered.indexOf(turn) + 1));
    yield edited(
      program,
      turns.map((node): Edit => [node, term(shortened(numberOf(node)))]),
    );
  }
}

/** What a loop does in each turn, and in given turns. Other passes make very many proposals for a long body. */
export function* removeFromLoops(program: Program): Iterable<Program> {
  const parts = new Set([
    ...rangeLoops(program).flatMap(({ body }) => (body.length > 1 ? body : [])),
    ...nodesOf(program, "if").filter(({ test }) => turnTests(program).includes(test)),
  ]);
  for (const chunk of chunksOf([...parts])) yield without(program, chunk);
}

/** `run(f)` becomes `f()`. `any(map(f, [x]))` and `*map(f, [x])` become `f(x)`. */
export function* callDirectly(program: Program): Iterable<Program> {
  const functions = new Set(nodesOf(program, "function").map(({ name }) => name));
  const isFunction = (node: Expression | undefined) => node?.kind === "name" && functions.has(node.name);
  for (const outer of nodesOf(program, "call", "starred").reverse()) {
    const [only, another] = outer.kind === "call" ? outer.args : [outer.value];
    if (!only || another) continue;
    if (outer.kind === "call" && isFunction(outer.callee) && isFunction(only))
      yield replaced(program, outer, call(only));
    const [mapped, items] = only.kind === "call" && isCallOf(only, "map") ? only.args : [];
    if (mapped && isFunction(mapped) && items && "items" in items)
      yield replaced(program, outer, call(mapped, ...items.items));
  }
}
