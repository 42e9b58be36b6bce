/** Runs some steps again and again in a function, and others once along the way. */

import { boundNames } from "../../program/bindings.js";
import {
  assign,
  attempt,
  block,
  call,
  compare,
  declare,
  def,
  del,
  dict,
  finallyDo,
  item,
  type Line,
  list,
  loop,
  raise,
  send,
  statement,
  str,
  term,
  when,
} from "../../program/build.js";
import type { Block, Expression, Statement } from "../../program/syntax.js";
import type { CaseBuilder } from "../case-builder.js";
import { show } from "../show.js";

/** CPython specialises an instruction within 10 turns, and again within 70. Its JIT starts after about 4,000. */
export const TURNS = { few: 3, specialised: 10, respecialised: 70, compiled: 4200 } as const;

export interface Part {
  readonly lines: readonly Line[];
  /** Otherwise it runs in one turn, once the loop is hot. */
  readonly isRepeated: boolean;
}

export interface Heat {
  /** The turns before the first part that is not repeated. */
  readonly turns: number;
  /** Globals that the loop may take as parameters, since an optimiser follows the types of those. */
  readonly locals: readonly string[];
}

/** The functions that hot loops define. */
export const LOOP_NAMES: readonly string[] = ["tally", "failed", "heat", "change"];

/** A longer line shows a value that grows in each turn, and ends the loop. */
const LONGEST_LINE = 1000;

/** Thousands of turns would print too much. While the loop runs, each line is counted instead. */
const TALLY = def(
  "tally",
  "action",
  declare("global", "print"),
  assign("seen", dict()),
  def(
    "print",
    "*words, **options",
    assign("line", send(str(" "), "join", call("map", "str", "words"))),
    when(compare(call("len", "line"), ">", LONGEST_LINE), raise("BaseException")),
    send(send("seen", "setdefault", "line", list()), "append", 1),
  ),
  finallyDo([call("action")], del("print")),
  loop("line", "seen", call("print", call("len", item("seen", "line")), str("x"), "line")),
);

/** The function that reports an error in a hot loop. A case defines it first. */
export function defineFailed(builder: CaseBuilder): Statement {
  const context = ["name", "obj"].map((field) => show(call("getattr", "error", str(field), null)));
  const details = [
    ...(builder.has("builtin-reprs") ? [item(send(call("str", "error"), "split", str(" at 0x")), 0)] : []),
    ...(builder.has("error-context") && builder.dice.chance(0.3) ? context : []),
  ];
  // Running out of stack is too slow to repeat, so it ends the loop.
  const giveUp = when(compare(call("type", "error"), "is", "RecursionError"), raise("error"));
  return def("failed", "error", giveUp, call("print", show(call("type", "error")), ...details));
}

export function hotLoop({ dice }: CaseBuilder, parts: readonly Part[], { turns, locals }: Heat): Block {
  const gap = dice.weighted([
    [5, TURNS.few],
    [3, Math.min(turns, TURNS.respecialised)],
    [1, turns],
  ]);
  const isLong = turns > TURNS.respecialised;
  const changes = parts.filter(({ isRepeated }) => !isRepeated);
  const inTurn = (part: Part): Statement[] => {
    const steps = part.lines.map((line) => reporting(line, isLong && part.isRepeated));
    const turn = turns + gap * changes.indexOf(part);
    return part.isRepeated ? steps : [when(compare("turn", "==", turn), ...steps)];
  };
  // A branch that was never taken leaves compiled code. After a call through C, that code goes on.
  const isHidden = changes.length > 0 && dice.chance(0.5);
  const hiddenChanges = isHidden ? [withGlobals("change", ["turn"], changes.flatMap(inTurn))] : [];
  const body = parts.flatMap((part) => {
    if (part.isRepeated || !isHidden) return inTurn(part);
    return part === changes[0] ? statement(call("any", call("map", "change", list("turn")))) : [];
  });
  const taken = dice.chance(0.6) ? locals : [];
  const heat = withGlobals("heat", taken, [
    loop("turn", call("range", turns + gap * changes.length), ...body),
  ]);
  const parameters = heat.parameters.map((parameter) => ({ ...parameter, default: term(parameter.name) }));
  const start = isLong ? [TALLY, call("tally", "heat")] : [call("heat")];
  return block([...hiddenChanges, { ...heat, parameters }, ...start]);
}

/** Prints what the step would show at the top level, and lets the loop go on if it raises. */
function reporting(line: Line, isCompiled: boolean): Statement {
  const step = statement(line);
  return attempt(
    step.kind === "expression" ? printing(step.value, isCompiled) : step,
    "Exception",
    call("failed", "error"),
  );
}

function printing(value: Expression, isCompiled: boolean): Line {
  if (value.kind !== "call" || value.callee.kind !== "name") return call("print", call("repr", value));
  const { name } = value.callee;
  if (name !== "show") return name === "print" ? value : call("print", call("repr", value));
  // A JIT would follow a plain call of `show`, and have no room left for the steps.
  return call(
    "print",
    isCompiled ? { kind: "starred", value: call("map", name, list(...value.args)) } : value,
  );
}

/** A function in which the steps bind the same globals as they would at the top level. */
function withGlobals(name: string, parameters: readonly string[], body: readonly Line[]) {
  const own = [...parameters, "turn", "error"];
  const names = [...boundNames(block(body))].filter((bound) => !own.includes(bound));
  const declaration: Statement[] = names.length > 0 ? [{ kind: "global", names }] : [];
  return def(name, parameters.join(", "), ...declaration, ...body);
}
