/** Hooks that call themselves. They print nothing, because the depth that they reach varies. */

import {
  assign,
  attempt,
  call,
  decorated,
  def,
  defineClass,
  dot,
  type Line,
  returns,
  str,
} from "../../program/build.js";
import type { Move, Scene } from "../scene.js";

const ENDLESS = call("Endless");

const LOOPS: readonly (readonly [member: Line, trigger: Line])[] = [
  [def("__getattr__", "self, name", returns("self.other")), dot(ENDLESS, "x")],
  [def("__getattribute__", "self, name", returns("self.other")), dot(ENDLESS, "x")],
  [def("__setattr__", "self, name, value", assign("self.other", "value")), assign(dot(ENDLESS, "x"), 1)],
  [decorated("property", def("x", "self", returns("self.x"))), dot(ENDLESS, "x")],
  [def("__init__", "self", ENDLESS), ENDLESS],
  [def("__repr__", "self", returns(call("repr", "self"))), call("repr", ENDLESS)],
  [def("__call__", "self", returns(call("self"))), call(ENDLESS)],
];

function recurse(scene: Scene): void {
  const [member, trigger] = scene.dice.pick(LOOPS);
  scene.once(
    "Endless",
    defineClass("Endless", [], member),
    attempt(trigger, "RecursionError", call("print", str("too deep"))),
  );
}

export const RECURSION_MOVES: readonly Move[] = [{ theme: "recursion", weight: 6, play: recurse }];
