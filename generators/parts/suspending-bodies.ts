/** Bodies that suspend inside each kind of statement, for generators and coroutines alike. */

import {
  call,
  compare,
  dot,
  type Line,
  leave,
  list,
  loop,
  raise,
  returns,
  statement,
  str,
  type Term,
  term,
  when,
} from "../../program/build.js";
import type { Expression, Statement } from "../../program/syntax.js";
import type { CaseBuilder } from "../case-builder.js";
import { outcome, RERAISE } from "./driving.js";
import { say } from "./own-classes.js";

export interface BodyPlan {
  /** An expression that suspends the frame. */
  readonly suspend: () => Expression;
  /** An asynchronous generator cannot return a value. */
  readonly returnsValue: boolean;
  /** What the body may read or do to its own generator, which is the global `made`. */
  readonly reentries: readonly Term[];
  /** Statements of the caller's own to put round a part of the body. */
  readonly wrappers?: readonly ((body: Line[]) => Line)[];
}

/** A tuple or an exception must come back from StopIteration as it went in. */
const RESULTS: readonly Term[] = [str("result"), str("result"), [1, 2], [], 0, call("StopIteration", 1)];
const CAUGHT = ["KeyError", "KeyError", "GeneratorExit", "BaseException", "BaseException", "Exception"];
const RAISED = ["KeyError", "ValueError", "StopIteration", "StopIteration", "StopAsyncIteration"];

function tryStatement(body: Line[], caught: string | undefined, handler: Line[], last: Line[]): Statement {
  return {
    kind: "try",
    body: body.map(statement),
    handlers: caught ? [{ type: term(caught), name: "error", body: handler.map(statement) }] : [],
    orElse: [],
    finalBody: last.map(statement),
  };
}

function suspension({ dice }: CaseBuilder, { suspend }: BodyPlan): Line {
  return dice.weighted<() => Line>([
    [3, suspend],
    [8, () => say("resumed", suspend())],
    // What has been evaluated waits on the frame's stack, and is not evaluated again.
    [1.5, () => say("both", list(say("before"), suspend(), suspend()))],
    [0.7, () => when(suspend(), say("true"))],
  ])();
}

/** What a frame does once it has been resumed, or has caught something. */
function reaction(builder: CaseBuilder, plan: BodyPlan): Line[] {
  const { dice } = builder;
  const reentries = builder.usable(plan.reentries);
  return dice.weighted<() => Line[]>([
    [3, () => []],
    [4, () => [suspension(builder, plan)]],
    [3, () => [plan.returnsValue ? returns(dice.pick(RESULTS)) : { kind: "return" }]],
    [2, () => [raise(call(dice.pick(RAISED), str("raised")))]],
    [1.5, () => [suspension(builder, plan), RERAISE]],
    [0.7, () => [RERAISE]],
    [reentries.length > 0 ? 1.5 : 0, () => [say("inside", dice.pick(reentries))]],
  ])();
}

function part(builder: CaseBuilder, plan: BodyPlan, depth: number): Line[] {
  if (depth === 0) return [suspension(builder, plan)];
  const { dice } = builder;
  const { wrappers = [] } = plan;
  const inner = () => [
    ...part(builder, plan, dice.chance(0.3) ? depth - 1 : 0),
    ...(dice.chance(0.3) ? reaction(builder, plan) : []),
  ];
  const caught = say("caught", "error", ...(builder.has("exception-chaining") ? ["error.__context__"] : []));
  const leaving = () => when(compare("turn", "==", 1), leave(dice.pick(["break", "continue"])));
  return [
    dice.weighted<() => Line>([
      [
        5,
        () =>
          tryStatement(inner(), dice.pick(builder.usable(CAUGHT)), [caught, ...reaction(builder, plan)], []),
      ],
      [3, () => tryStatement(inner(), undefined, [], [say("finally"), ...reaction(builder, plan)])],
      [2.5, () => tryStatement([raise(call("ValueError", str("own")))], "ValueError", inner(), [])],
      [
        1.5,
        () =>
          loop("turn", [1, 2], tryStatement([...inner(), leaving()], undefined, [], [say("turn", "turn")])),
      ],
      [3 * wrappers.length, () => dice.pick(wrappers)(inner())],
    ])(),
  ];
}

/** A body with `depth` levels of `try`, loops and the like. With none, nothing in it sees an exception. */
export function drawBody(builder: CaseBuilder, plan: BodyPlan, depth: number): Line[] {
  return [...part(builder, plan, depth), ...reaction(builder, plan)];
}

/** Reads of `made` for a plan's `reentries`, and a call that must be refused while it runs. */
export function reentriesBy(resume: Term, ...attributes: string[]): Term[] {
  return [outcome(resume, null), ...attributes.map((name) => dot("made", name))];
}
