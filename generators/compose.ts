import type { Hazard } from "../program/avoided.js";
import { assign, call, defineClass, statement, term } from "../program/build.js";
import type { Program } from "../program/syntax.js";
import type { Dice } from "./dice.js";
import type { Swarm } from "./swarm.js";

export function compose(dice: Dice, _swarm: Swarm, _avoided: ReadonlySet<Hazard>): Program {
  const value = assign("x", dice.between(0, 999));
  return { steps: [defineClass("A", [], value), assign("a", call("A")), statement(term("a.x"))] };
}
