/** Do something, change what it depended on, and do it again. Stale caches show nowhere else. */

import { assign, call, def, each, type Line, loop, returns } from "../../program/build.js";
import { isStatement } from "../../program/walk.js";
import type { CaseBuilder } from "../case-builder.js";
import { inherits, type NamedObject } from "../class-description.js";
import type { Protocol } from "../hooks.js";
import { anyCollision, look, lookEverywhere, remove, store } from "./attributes.js";
import { changeAttribute, changeHook, toggleHook } from "./changes.js";

/** An operation, and a way to disturb it. */
interface Repeatable {
  readonly lines: readonly Line[];
  readonly disturb: () => void;
}

function attributeOperation(builder: CaseBuilder, everywhere: number): Repeatable {
  const { receiver, name } = anyCollision(builder);
  const change = builder.dice.weighted<() => Line[]>([
    [15, () => []],
    [4, () => [store(builder, receiver, name, builder.freshValue())]],
    [1, () => [remove(builder, receiver, name)]],
  ])();
  const seen = builder.dice.chance(everywhere)
    ? lookEverywhere(builder, name)
    : look(builder, receiver, name);
  return { lines: [...change, seen], disturb: () => changeAttribute(builder, receiver, name) };
}

export function protocolOperation(builder: CaseBuilder): Repeatable {
  const protocol = builder.dice.pick(builder.protocols);
  const receiver = userOf(builder, protocol);
  const lines = [protocol.use(builder, receiver)].flat();
  return {
    lines,
    disturb: () => protocol.isFixed || changeHook(builder, receiver, builder.dice.pick(protocol.hooks)),
  };
}

/** An object that has some of the hooks. If none has, one may be given a hook now. */
export function userOf(builder: CaseBuilder, { hooks, host, isFixed }: Protocol): NamedObject {
  const { dice } = builder;
  const suitable = builder
    .namedObjects()
    .filter(({ asClass }) => !host || (host === "metaclass") === (asClass !== undefined));
  const answers = (receiver: NamedObject) => hooks.some((hook) => inherits(receiver.type, hook.name));
  const receiver = dice.prefer(suitable, answers, 0.92);
  if (receiver.type && !answers(receiver) && !isFixed && dice.chance(0.6))
    toggleHook(builder, dice.pick(receiver.type.mro), dice.pick(hooks));
  return receiver;
}

/** `everywhere` is the chance of reading through every object, which finds a stale one wherever it is. */
export function anyOperation(builder: CaseBuilder, everywhere: number): Repeatable {
  return builder.protocols.length > 0 && builder.dice.chance(0.45)
    ? protocolOperation(builder)
    : attributeOperation(builder, everywhere);
}

export function repeatAcrossChanges(builder: CaseBuilder, lines: readonly Line[], disturb: () => void): void {
  const repeat = builder.addRepeatable(...lines);
  if (!repeat) return;
  for (let changes = builder.dice.between(1, 3); changes > 0; changes--) {
    const before = builder.lineCount;
    disturb();
    if (builder.lineCount > before) repeat();
  }
}

/** CPython 3.11 and later specialise within 10 runs and again within 70. 3.10 and PyPy take over a thousand. */
const RUNS: readonly (readonly [number, number])[] = [
  [90, 10],
  [9, 70],
  [0.5, 1100],
];

/** Runs the lines in a function until they are specialised, and gives a step that runs them again. */
export function warmed(builder: CaseBuilder, lines: readonly Line[]): Line | undefined {
  const last = lines.at(-1);
  if (!last || lines.some((line) => growsWithEachRun(builder, line))) return undefined;
  const hot = def("hot", "", ...lines.slice(0, -1), isStatement(last) ? last : returns(last));
  const runs = call("range", builder.dice.weighted(RUNS));
  const isAdded = builder.add(hot, loop("_", runs, assign("result", call("hot"))));
  return isAdded ? each(call("hot"), "_", call("range", 3)) : undefined;
}

/** An in-place operator may double a list, and a definition leaves a class behind. */
function growsWithEachRun(builder: CaseBuilder, line: Line): boolean {
  const features = builder.featuresIn([line]);
  return line.kind === "class" || features.includes("in-place") || features.includes("dynamic-classes");
}
