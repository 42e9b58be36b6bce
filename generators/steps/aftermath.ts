/** What is left of an operation once a hook has failed in the middle of it. */

import {
  assign,
  attempt,
  call,
  def,
  dict,
  item,
  type Line,
  lambda,
  list,
  pass,
  raise,
  returns,
  send,
  str,
  term,
  within,
} from "../../program/build.js";
import type { StepGenerator } from "../feature-module.js";
import { following, method, ODD, odd, type Recipe } from "../parts/odd-class.js";
import { guarded, say } from "../parts/own-classes.js";
import { show } from "../show.js";

const AFTERMATHS: readonly Recipe[] = [
  // An iterator by index stays where it was after an error, and is spent after the end.
  (dice) => [
    odd(
      [],
      def(
        "__getitem__",
        "self, index",
        say("__getitem__", "index"),
        raise(dice.pick(["ValueError", "ValueError", "IndexError"])),
      ),
    ),
    assign("subject", call("iter", ODD)),
    ...[1, 2].map(() => call("next", "subject")),
  ],
  // The name of a caught error is unbound, however the handler is left.
  (dice) => {
    const handled = attempt(
      raise("ValueError"),
      "ValueError",
      dice.pick<Line>([pass, raise("KeyError"), raise("KeyError")]),
    );
    const handlers = [{ type: term("KeyError"), body: [pass] }];
    const caught: Line = { kind: "try", body: [handled], handlers, orElse: [], finalBody: [] };
    return dice.chance(0.6)
      ? [odd([], assign("error", 1), caught), call("hasattr", "Odd", str("error"))]
      : [def("run", "error", caught, returns("error")), show(call("run", 1))];
  },
  // What `__exit__` gives is tested while the error is still being handled.
  () => [
    odd(
      [],
      method("__enter__", null),
      assign("__exit__", lambda("self, *args", "self")),
      def("__bool__", "self", raise("KeyError")),
    ),
    attempt(within(ODD, "held", raise("ValueError")), "KeyError", say("context", "error.__context__")),
  ],
  // A sequence keeps the items that it took before its source failed.
  () => [
    odd([], def("__getitem__", "self, index", returns(item(dict([0, 1]), "index")))),
    assign("total", list()),
    guarded(send("total", "extend", ODD)),
    show("total"),
  ],
];

export const AFTERMATH_STEPS: readonly StepGenerator[] = [
  { name: "look-after-a-failure", weight: 0.6, generate: following(AFTERMATHS) },
];
