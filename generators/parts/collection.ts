/**
 * Objects that die. When they do is up to the implementation, so what their death sets off prints nothing. It writes
 * to a list, which is read only in a step that first collects.
 */

import {
  and,
  assign,
  call,
  def,
  del,
  dot,
  each,
  type Line,
  lambda,
  list,
  returns,
  type Term,
} from "../../program/build.js";
import type { Expression } from "../../program/syntax.js";
import type { CaseBuilder } from "../case-builder.js";
import { showUsable } from "./library-classes.js";

/** A tracing collector may need a round for each object in a chain of finalizers. */
const COLLECT = each(call("gc.collect"), "_", call("range", 3));

export const COLLECT_TEXT = "[gc.collect() for _ in range(3)]";

/** One step, so that taking a step out cannot leave the look without its collection. */
export const afterCollection = (builder: CaseBuilder, ...values: Term[]): Expression =>
  and(COLLECT, showUsable(builder, ...values));

export const START_LOG = assign("log", list());

/** A parameter that holds on to this log, so that an object which outlives its case cannot write to another's. */
export const NOTE = "note=log.append";

/** The lines that make something hold `mortal`, and the line that makes it let go. */
type Hold = readonly [hold: readonly Line[], release: Line];

function drawHold(builder: CaseBuilder): Hold {
  const { dice } = builder;
  const held = (holder: Term, ...before: Line[]): Hold => [
    [...before, assign("holder", holder)],
    assign("holder", null),
  ];
  const place = dot(builder.anyObject().name, dice.pick([builder.anyName(), "held"]));
  const holds: Hold[] = [
    [[assign(place, "mortal")], dice.pick([del(place), assign(place, null)])],
    held("mortal.__reduce__"),
    held(call("types.MethodType", "show", "mortal")),
    held(call("super", "Mortal", "mortal")),
    held(call("ValueError", "mortal")),
    held(call("enclose", "mortal"), def("enclose", "value", returns(lambda("", "value")))),
  ];
  return dice.prefer(holds, ([hold, release]) => builder.allows([...hold, release]), 1);
}

/** Lets go of `mortal`, perhaps by way of a cycle or another holder, and looks at it before and after. */
export function dropMortal(builder: CaseBuilder, look: Line): void {
  const { dice } = builder;
  if (dice.chance(0.35)) builder.add(assign("mortal.cycle", "mortal"));
  const [hold, release] = drawHold(builder);
  const drop = assign("mortal", null);
  const isHeld = dice.chance(0.4) && builder.add(...hold, drop, look, release);
  if (!isHeld) builder.add(...dice.some([look], 0.25), dice.chance(0.5) ? drop : del("mortal"));
  builder.add(look);
}
