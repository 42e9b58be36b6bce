/** Classes and objects that change after an operation has looked at them, and before it has finished. */

import {
  assign,
  binary,
  call,
  compare,
  def,
  defineClass,
  del,
  dot,
  keyword,
  type Line,
  lambda,
  list,
  raise,
  returns,
  send,
  str,
  when,
} from "../../program/build.js";
import type { StepGenerator } from "../feature-module.js";
import { following, method, ODD, odd, type Recipe } from "../parts/odd-class.js";
import { say } from "../parts/own-classes.js";
import { show } from "../show.js";

const CHANGES: readonly Recipe[] = [
  // Whether the reflected method is tried depends on the classes that the operands have by then.
  (dice) => {
    const change = dice.pick<Line>([
      assign("other.__class__", "Odd"),
      assign("self.__class__", "Other"),
      del("Other.__radd__"),
    ]);
    return [
      defineClass("Other", [], method("__radd__", 1)),
      odd(
        [],
        def("__add__", "self, other", say("__add__"), change, returns("NotImplemented")),
        method("__radd__", 2),
      ),
      binary(ODD, "+", call("Other")),
    ];
  },
  (dice) => {
    const change = dice.pick([assign("other.__class__", "Odd"), del("Other.__gt__")]);
    return [
      defineClass("Other", [], method("__gt__", 1)),
      odd(
        [],
        def("__lt__", "self, other", say("__lt__"), change, returns("NotImplemented")),
        method("__gt__", 2),
      ),
      compare(ODD, "<", call("Other")),
    ];
  },
  // Each item comes from the `__next__` that the class has by then.
  (dice) => [
    assign("pending", list(2, 1)),
    odd(
      [],
      assign("__iter__", lambda("self", "self")),
      def(
        "__next__",
        "self",
        assign("Odd.__next__", lambda("self", call("next", call("iter", [])))),
        returns(send("pending", "pop")),
      ),
    ),
    call(dice.pick(["all", "sum", "list", "max"]), ODD),
    call("len", "pending"),
  ],
  // A `super` object outlives the ancestry that it was made for.
  (dice) => [
    defineClass("First", [], assign("x", 1)),
    defineClass("Second", [], assign("x", 2)),
    defineClass("Upper", ["First"]),
    odd(["Upper"], assign("x", 3)),
    assign("subject", ODD),
    assign("held", call("super", "Upper", "subject")),
    dice.pick([
      assign(dot(dice.pick(["Odd", "Odd", "Upper"]), "__bases__"), ["Second"]),
      assign("subject.__class__", "Second"),
    ]),
    call("getattr", "held", str("x"), null),
  ],
  // The fallback is found before the lookup that may replace it.
  (dice) => {
    const change = dice.pick([del("Odd.__getattr__"), assign("Odd.__getattr__", "slice")]);
    return [
      odd(
        [],
        def("__getattribute__", "self, name", change, raise("AttributeError")),
        method("__getattr__", 1),
      ),
      show(dot(ODD, "x")),
    ];
  },
  // The initialiser is that of the class which the instance has once `__new__` returns.
  (dice) => [
    odd(
      [],
      def(
        "__new__",
        "cls",
        assign("made", call("object.__new__", "cls")),
        dice.pick([assign("made.__class__", "Other"), del("cls.__init__")]),
        returns("made"),
      ),
      def("__init__", "self", say("Odd.__init__")),
    ),
    defineClass("Other", dice.pick([[], ["Odd"]]), def("__init__", "self", say("Other.__init__"))),
    show(ODD),
  ],
  // A class at the foot of a diamond may be given a new order twice before another refuses, and both are undone.
  (dice) => {
    const refusal = when(compare("cls.__name__", "in", "pending"), raise("ValueError"));
    const sides = ["Left", "Right"];
    return [
      assign("pending", list()),
      defineClass("Meddler", ["type"], def("mro", "cls", refusal, returns(call("type.mro", "cls")))),
      defineClass("First", []),
      defineClass("Second", []),
      defineClass("Upper", ["First", keyword("metaclass", "Meddler")]),
      ...sides.map((name) => defineClass(name, ["Upper"])),
      odd(sides),
      defineClass("Lower", ["Upper"]),
      send("pending", "append", str(dice.pick(["Lower", "Lower", "Right"]))),
      assign("Upper.__bases__", ["Second"]),
      show(["Odd.__mro__", "Right.__mro__"]),
      send("pending", "clear"),
    ];
  },
];

export const CHANGE_UNDER_WAY_STEPS: readonly StepGenerator[] = [
  { name: "change-under-way", weight: 0.5, generate: following(CHANGES) },
];
