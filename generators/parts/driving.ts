/**
 * How cases drive generators and coroutines by hand. One step starts an object and runs it to its end, so none is left
 * to be closed by a collector, even if other steps are taken out.
 */

import {
  assign,
  asynchronous,
  attempt,
  awaits,
  call,
  def,
  defineClass,
  dot,
  type Line,
  list,
  loop,
  raise,
  returns,
  send,
  str,
  type Term,
  term,
  yields,
} from "../../program/build.js";
import type { Expression, Statement, StatementOf } from "../../program/syntax.js";
import type { CaseBuilder } from "../case-builder.js";
import { show } from "../show.js";
import { say } from "./own-classes.js";

/** More than any generated body has. A target that never stops must not hang. */
const MOST_SUSPENSIONS = 60;

export const RERAISE: Statement = { kind: "raise" };

export const asyncDef = (name: string, signature: string, ...body: Line[]): StatementOf<"function"> =>
  asynchronous(def(name, signature, ...body));

/** Tells how a call ended, and never raises. */
function defineOutcome(builder: CaseBuilder): Statement {
  const links = builder.has("exception-chaining") ? ["error.__context__", "error.__cause__"] : [];
  const wording = builder.has("builtin-reprs") ? ["error.args"] : [];
  const handler = (type: string, ...told: Term[]) => ({
    type: term(type),
    name: "error",
    body: [returns(show(told))],
  });
  return def("outcome", "action, *args", {
    kind: "try",
    body: [returns(show(call("action", "*args")))],
    handlers: [
      handler("StopIteration", str("returned"), "error.value"),
      handler("BaseException", "error", ...links, ...wording),
    ],
    orElse: [],
    finalBody: [],
  });
}

const FINISH = def(
  "finish",
  `running, most=${MOST_SUSPENSIONS}`,
  loop("_", call("range", "most"), say("yielded", send("running", "send", null))),
);

/** Suspends once, and gives what it is then sent. MicroPython awaits through `__iter__`. */
const PAUSE = defineClass(
  "Pause",
  [],
  def("__await__", "self", returns(yields(str("paused")))),
  assign("__iter__", "__await__"),
);

export const PAUSED = awaits(call("Pause"));

export function withOutcome(builder: CaseBuilder): boolean {
  return builder.once("outcome", defineOutcome(builder));
}

export function withDrivers(builder: CaseBuilder): boolean {
  return withOutcome(builder) && builder.once("finish", FINISH);
}

export function withPause(builder: CaseBuilder): boolean {
  return withDrivers(builder) && builder.once("Pause", PAUSE);
}

export const outcome = (action: Term, ...args: Term[]): Expression => call("outcome", action, ...args);
export const finished = (running: Term): Expression => outcome("finish", running);

/** Runs the lines in a coroutine, to its end. */
export function inCoroutine(builder: CaseBuilder, ...body: Line[]): Line[] {
  withPause(builder);
  return [asyncDef("main", "", ...body), finished(call("main"))];
}

/** Arguments for `throw`, and for `athrow`. */
export function drawThrown({ dice }: CaseBuilder): Term[] {
  return dice.weighted<Term[]>([
    [6, [call("KeyError", str("thrown"))]],
    [3, ["KeyError"]],
    [1.5, ["ValueError"]],
    [2.5, [dice.pick(["GeneratorExit", call("GeneratorExit")])]],
    [1.5, [call(dice.pick(["StopIteration", "StopIteration", "StopAsyncIteration"]), str("thrown"))]],
    [1, [dice.pick(["KeyError", "LookupError"]), dice.pick<Term>([1, [1, 2], null, call("KeyError", 1)])]],
    [1.2, [call("KeyError", str("thrown")), dice.pick([null, null, 1])]],
    [0.5, dice.pick<Term[]>([[1], ["int"], ["KeyError", null, 1], ["KeyError", 1, null]])],
  ]);
}

/** One call of `send`, `throw` or `close`. */
export function drawResumption(builder: CaseBuilder, running: string, mayClose = true): Expression {
  const mayThrow = builder.has("generator-throw");
  return builder.dice.weighted<() => Expression>([
    [3, () => outcome(dot(running, "send"), null)],
    [3, () => outcome(dot(running, "send"), builder.dice.pick<Term>([str("sent"), 0, [1, 2]]))],
    [mayThrow ? 4 : 0, () => outcome(dot(running, "throw"), ...drawThrown(builder))],
    [mayThrow && mayClose ? 2.5 : 0, () => outcome(dot(running, "close"))],
  ])();
}

/** Mostly starts the object, and then resumes it in a few ways. */
export function drawResumptions(builder: CaseBuilder, running: string): Expression[] {
  const { dice } = builder;
  const start = dice.some([outcome(dot(running, "send"), null)], 0.85);
  return [...start, ...Array.from({ length: dice.between(1, 3) }, () => drawResumption(builder, running))];
}

/** Now and then the caller is handling an exception, which the resumed frame must see and must not keep. */
export function drivingStep({ dice }: CaseBuilder, actions: readonly Term[]): Line {
  if (dice.chance(0.8)) return list(...actions);
  return attempt(
    raise(call("IndexError", str("caller"))),
    "IndexError",
    call("print", list(...actions)),
    RERAISE,
  );
}
