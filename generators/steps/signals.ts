/** Exceptions by which hooks answer the interpreter. A subclass counts as much as the exception itself. */

import {
  assign,
  attempt,
  call,
  def,
  defineClass,
  dot,
  each,
  finallyDo,
  keyword,
  type Line,
  lambda,
  list,
  loop,
  or,
  raise,
  returns,
  send,
  str,
  yields,
  yieldsFrom,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { StepGenerator } from "../feature-module.js";
import { defineAndUse, say, usableMembers } from "../parts/own-classes.js";
import { show } from "../show.js";

const SENDER = call("Sender");

const sending = (name: string) => def(name, "self, *args", raise("signal"));
const OWN_ITERATOR = assign("__iter__", lambda("self", "self"));

interface Signal {
  readonly base: string;
  /** Of the class `Sender`. */
  readonly members: readonly Line[];
  readonly uses: readonly (Line | Line[])[];
}

const END_OF_ITERATION: Signal = {
  base: "StopIteration",
  members: [OWN_ITERATOR, sending("__next__")],
  uses: [
    list(call("list", SENDER), each("part", "part", SENDER), call("next", SENDER, str("default"))),
    loop("part", SENDER),
    // The result is the field, which need not be the first argument.
    [
      assign("signal.value", str("value")),
      def("work", "", say("result", yieldsFrom(SENDER))),
      call("list", call("work")),
    ],
    [def("work", "", yields(1), raise("signal")), call("list", call("work"))],
  ],
};

const SIGNALS: readonly Signal[] = [
  END_OF_ITERATION,
  END_OF_ITERATION,
  ...["IndexError", "StopIteration"].map((base) => ({
    base,
    members: [sending("__getitem__")],
    uses: [list(call("list", SENDER), each("part", "part", SENDER)), loop("part", SENDER)],
  })),
  {
    base: "GeneratorExit",
    members: [
      OWN_ITERATOR,
      assign("__next__", lambda("self", 1)),
      ...["close", "throw"].map((name) => assign(name, lambda("self, *args", say(name)))),
    ],
    uses: [
      [
        def("work", "", yieldsFrom(SENDER)),
        def(
          "run",
          "made",
          call("next", "made"),
          finallyDo([send("made", "throw", "signal")], send("made", "close")),
        ),
        call("run", call("work")),
      ],
    ],
  },
  {
    base: "AttributeError",
    members: [
      assign("x", call("property", lambda("self", call("throw")))),
      assign("__getattr__", lambda("self, name", "name")),
    ],
    uses: [[def("throw", "", raise("signal")), dot(SENDER, "x")]],
  },
  {
    base: "AttributeError",
    members: [sending("__getattr__")],
    uses: [list(call("hasattr", SENDER, str("x")), call("getattr", SENDER, str("x"), str("default")))],
  },
];

function signalBySubclass(builder: CaseBuilder): void {
  const { base, members, uses } = builder.dice.pick(SIGNALS);
  defineAndUse(
    builder,
    [
      defineClass("Signal", [base]),
      assign("signal", call("Signal", str("argument"))),
      defineClass("Sender", [], ...members),
    ],
    uses,
  );
}

/** `raise` calls a class as any caller would, but `except` goes by the real ancestry and asks no hook. */
function claimToMatch(builder: CaseBuilder): void {
  const { dice } = builder;
  const answer = (name: string) => assign(name, lambda("cls, other", or(say(name), dice.chance(0.5))));
  const checks = usableMembers(builder, ["__instancecheck__", "__subclasscheck__"].map(answer));
  const hasMetaclass = dice.chance(0.7) && builder.add(defineClass("Judge", ["type"], ...checks));
  const header = ["Exception", ...(hasMetaclass ? [keyword("metaclass", "Judge")] : [])];
  const members = usableMembers(builder, [
    assign("__init__", lambda("self", say("Problem.__init__"))),
    ...dice.some([assign("__class__", "KeyError")], 0.5),
  ]);
  const handle = (thrown: string, caught: string) => attempt(raise(thrown), caught, say("caught"));
  const caused = attempt(raise("KeyError", "Problem"), "KeyError", returns(call("type", "error.__cause__")));
  defineAndUse(
    builder,
    [defineClass("Problem", header, ...members), defineClass("Detail", ["Problem"])],
    [
      handle("KeyError", "Problem"),
      // CPython's own way of raising does ask the metaclass of what is raised.
      ...(hasMetaclass ? [] : ["Problem", "KeyError"].map((caught) => handle("Detail", caught))),
      [def("run", "", caused), show(call("run"))],
    ],
  );
}

export const SIGNAL_STEPS: readonly StepGenerator[] = [
  { name: "signal-by-subclass", weight: 0.9, generate: signalBySubclass },
  { name: "claim-to-match-an-exception", weight: 0.3, generate: claimToMatch },
];
