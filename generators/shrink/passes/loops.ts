import { call, term } from "../../../program/build.js";
import type { Expression, ExpressionOf, Program } from "../../../program/syntax.js";
import { type Edit, edited, replaced } from "../tree/edit.js";
import { dottedName, isCallOf } from "../tree/inspect.js";
import { nodesOf } from "../tree/sites.js";

/** Enough for CPython 3.12 to specialise, for 3.11, and for either to do so again. */
const SPACINGS = [3, 10, 70];

/** Cuts the turns of a loop, and brings forward what happens in a given turn. Every later candidate then runs sooner. */
export function* shortenLoops(program: Program): Iterable<Program> {
  const loops = nodesOf(program, "for").filter(({ iterable }) => isCallOf(iterable, "range"));
  const counters = new Set(loops.map(({ target }) => dottedName(target)));
  const tests = nodesOf(program, "compare").filter(
    ({ left }) => left.kind === "name" && counters.has(left.name),
  );
  const turns = [...loops.map(({ iterable }) => iterable), ...tests].flatMap((node) => nodesOf(node, "int"));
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
