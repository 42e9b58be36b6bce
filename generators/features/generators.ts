import {
  assign,
  attempt,
  call,
  compare,
  decorated,
  def,
  defineClass,
  dict,
  dot,
  each,
  generatorOf,
  type Line,
  lambda,
  list,
  loop,
  or,
  raise,
  returns,
  send,
  str,
  type Term,
  update,
  within,
  yields,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import { type Hook, labelOf, type Protocol, type Site } from "../hooks.js";
import { always } from "../inspection/queries.js";
import { finished, outcome, withDrivers } from "../parts/driving.js";
import { callBase, defineAndUse, guarded, printed, say, usableMembers } from "../parts/own-classes.js";
import { protocol } from "../parts/protocols.js";
import { anyOperation, repeatAcrossChanges } from "../parts/repetition.js";
import { driveRepeatedly, examineResumable, interruptInEveryWay } from "../parts/resumables.js";
import { reportingHook } from "../parts/special-methods.js";
import { drawBody, reentriesBy } from "../parts/suspending-bodies.js";
import { lines } from "../probe-text.js";
import { show } from "../show.js";

function yieldingBody(site: Site): Line[] {
  const { builder, isInBody, name } = site;
  const next = call(call("getattr", call("super"), str(name), "tuple"));
  const more = builder.dice.pick<Line>([
    yields("self"),
    yields(call("getattr", "self", str(builder.anyName()), null)),
    // If the base's hook returns `self`, a whole loop would pass half a million items up a thousand frames.
    isInBody && builder.has("super") ? loop("part", next, yields("part"), { kind: "break" }) : say("resumed"),
  ]);
  return [yields(labelOf(site)), more];
}

const yieldingHook = (name: string): Hook => ({ name, signature: "self", body: yieldingBody });

const YIELDING_HOOKS: Protocol = protocol(
  [yieldingHook("__iter__"), yieldingHook("__reversed__")],
  (value) => each("part", "part", value),
  (value) => call("list", call("reversed", value)),
  (value) => call("next", call("iter", value)),
  (value) => compare(value, "in", value),
  (value) => call("list", generatorOf("part", "part", value)),
);

function driveGenerator(builder: CaseBuilder): void {
  if (!withDrivers(builder)) return;
  const { dice } = builder;
  const hooks = [
    reportingHook("Guard", "__enter__", 1),
    reportingHook("Guard", "__exit__", dice.chance(0.4)),
  ];
  const hasGuard =
    dice.chance(0.25) && builder.has("tracebacks") && builder.add(defineClass("Guard", [], ...hooks));
  const plan = {
    suspend: () => yields(builder.freshValue()),
    returnsValue: builder.has("generator-returns"),
    reentries: reentriesBy("made.send", "gi_running"),
    wrappers: hasGuard ? [(body: Line[]) => within(call("Guard"), "entered", ...body)] : [],
  };
  driveRepeatedly(builder, {
    definitions: [def("work", "", ...drawBody(builder, plan, 2))],
    hasInner: false,
    views: [
      outcome("next", "made"),
      "made.gi_running",
      compare("made.gi_frame", "is", null),
      "made.gi_code.co_name",
    ],
  });
}

/** A frame that waits must not keep what it found before it stopped. */
function resumeAcrossChanges(builder: CaseBuilder): void {
  const { lines: operation, disturb } = anyOperation(builder, 0.3);
  const round = loop("_", call("range", 4), ...operation.map((line) => guarded(printed(line))), yields(1));
  if (builder.add(def("watch", "", round), assign("watching", call("watch"))))
    repeatAcrossChanges(builder, [call("next", "watching", null)], disturb);
}

/** A generator's frame outlives its call, and has to keep `self`, the class cell and its other variables. */
function yieldInMethods(builder: CaseBuilder): void {
  const { dice } = builder;
  const inherited = callBase(builder, ["Lower", "Upper"], "walk");
  const cell = builder.has("super") ? "__class__" : "self";
  const bodies: Line[][] = [
    [yields(1), loop("part", inherited, yields("part"))],
    [yields(1), yields(cell)],
    [assign("self.__p", yields(1)), yields("self._Lower__p")],
    [update("self.x", "+", list(yields(1))), yields("self.x")],
    [
      assign("count", 1),
      yields(1),
      assign("read", lambda("", "count")),
      assign("count", yields(2)),
      yields(call("read")),
    ],
    [returns(generatorOf(list("part", "self.x", cell), "part", inherited))],
  ];
  const wrapper = dice.pick(["property", "classmethod", "staticmethod"]);
  const wrapped = decorated(wrapper, def("parts", "first=None", yields("first")));
  const change = dice.pick([
    assign("Upper.walk", lambda("self", list(str("replaced")))),
    assign("subject.x", list(str("changed"))),
    assign("subject.__class__", "Upper"),
    assign("Lower", null),
  ]);
  if (!withDrivers(builder)) return;
  defineAndUse(
    builder,
    [
      defineClass(
        "Upper",
        [],
        assign("x", list()),
        def("walk", "self", yields("self")),
        ...usableMembers(builder, [wrapped]),
      ),
      defineClass("Lower", ["Upper"], def("walk", "self", ...dice.pick(bodies))),
      assign("subject", call("Lower")),
      assign("made", send("subject", "walk")),
    ],
    [
      show(call("next", "made")),
      change,
      finished("made"),
      finished(wrapper === "property" ? "subject.parts" : send("subject", "parts")),
    ],
  );
}

/** Calling a hook that is a generator function runs none of its body, whatever the caller expects. */
function yieldInHook(builder: CaseBuilder): void {
  const [name, use] = builder.dice.pick<[string, Term]>([
    ["__init__", call("Holder")],
    ["__call__", call(call("Holder"), 1)],
    ["__getattr__", dot(call("Holder"), "z")],
    ["__get__", dot(call("type", str("Owner"), [], dict([str("z"), call("Holder")])), "z")],
    ["__contains__", list(compare(1, "in", call("Holder")))],
    ["__len__", list(call("len", call("Holder")))],
    ["__next__", call("next", call("Holder"))],
  ]);
  builder.add(
    defineClass("Holder", [], def(name, "*args", say("started"), yields("args"))),
    show(call("list", use)),
  );
}

/** Only the first iterable is evaluated at once, and only that in the scope round the expression. */
function useGeneratorExpression(builder: CaseBuilder): void {
  const { dice } = builder;
  const iterable = dice.pick<Term>(["items", "items", or(say("first iterable"), "items"), 1]);
  const element = dice.pick<Term>([
    list("part", "scale"),
    call("next", call("iter", [])),
    call("next", "made"),
  ]);
  const made = [
    assign(["items", "scale"], [list(1, 2), 1]),
    assign("made", generatorOf(element, "part", iterable)),
  ];
  const change = dice.pick([assign("items", list(3)), send("items", "append", 3), assign("scale", 2)]);
  if (dice.chance(0.3)) {
    const members = [assign("scale", str("member")), assign("items", list(1)), made[1] as Line];
    builder.add(assign("scale", 1), defineClass("Holder", [], ...members), assign("made", "Holder.made"));
  } else builder.add(...made, change);
  builder.add(show(call("list", "made")));
}

/** `throw` makes an instance of a class as `raise` does, but may be given its arguments too. */
function throwOwnClass(builder: CaseBuilder): void {
  const { dice } = builder;
  const failure = dice.some([raise(call("ValueError", str("unmade")))], 0.3);
  const given = dice.sample<Term[]>([[], [1], [[1, 2]], [call("KeyError")], [null]], 2);
  const impostor = dice.some(
    [def("__new__", "cls, *args", returns(1))],
    builder.avoids("throwing-a-class-that-makes-no-exception") ? 0 : 0.2,
  );
  const base = dice.pick(["Exception", "KeyError", "StopIteration"]);
  const throws = given.map((rest) => outcome(dot(call(lambda("", yields(1))), "throw"), "Thrown", ...rest));
  if (!withDrivers(builder)) return;
  builder.add(
    defineClass(
      "Thrown",
      [base],
      def("__init__", "self, *args", say("Thrown", "args"), ...failure),
      ...impostor,
    ),
    list(...throws),
  );
}

/** The third argument of `throw` may be the traceback of an exception that was caught. */
function throwWithTraceback(builder: CaseBuilder): void {
  if (!withDrivers(builder)) return;
  const value = builder.dice.pick<Term>([null, "error", 1]);
  const thrown = outcome(dot(call(lambda("", yields(1))), "throw"), "KeyError", value, "error.__traceback__");
  builder.add(attempt(raise("KeyError"), "KeyError", call("print", thrown)));
}

function examineGenerator(builder: CaseBuilder): void {
  const maker = builder.dice.pick([call(lambda("", yields(1))), generatorOf("part", "part", [1, 2])]);
  examineResumable(
    builder,
    maker,
    "send throw throw close __next__",
    "gi_running gi_yieldfrom gi_suspended gi_state",
  );
}

/** Looks at a generator before it starts, while it waits and after it has returned. */
function followStates(builder: CaseBuilder): void {
  const { dice } = builder;
  const field = (name: string) => call("getattr", "made", str(name), null);
  const views = builder.usable<Term>([
    field("gi_suspended"),
    field("gi_state"),
    compare("made.gi_frame", "is", dice.pick([null, null, "made.gi_frame"])),
  ]);
  const advance = dice.pick([call("next", "made"), send("made", "send", null), send("made", "__next__")]);
  builder.add(
    def("work", "", yields(1), returns(dice.pick<Term>([null, 2, [1, 2]]))),
    assign("made", call("work")),
    loop("_", [1, 2, 3], say("state", views), attempt(advance, "StopIteration", say("ended", "error.args"))),
  );
}

export const generators: FeatureModule<"generators"> = {
  name: "generators",
  summary: "Generator functions and generator expressions",
  requires: ["iteration"],
  themeChance: 0.09,
  signs: { syntax: { yield: always, comprehension: ({ form }) => form === "generator" } },
  probes: [
    lines("def f(): yield 1", "list(f())"),
    lines("def f(): print((yield))", "g = f()", "next(g)", "g.send(1)"),
    lines("list(x for x in [1])"),
  ],
  hooks: () => YIELDING_HOOKS,
  steps: [
    { name: "follow-states", weight: 3, generate: followStates },
    { name: "drive-generator", weight: 22, weightElsewhere: 0.15, generate: driveGenerator },
    {
      name: "interrupt-generator",
      weight: 6,
      uses: ["generator-throw"],
      generate: (builder) => {
        if (withDrivers(builder)) interruptInEveryWay(builder, def, yields(1));
      },
    },
    { name: "resume-across-changes", weight: 3, generate: resumeAcrossChanges },
    { name: "yield-in-methods", weight: 7, generate: yieldInMethods },
    { name: "yield-in-hook", weight: 2, generate: yieldInHook },
    { name: "use-generator-expression", weight: 4, generate: useGeneratorExpression },
    { name: "throw-own-class", weight: 2, generate: throwOwnClass },
    { name: "throw-with-traceback", weight: 0.7, generate: throwWithTraceback },
    { name: "examine-generator", weight: 4, generate: examineGenerator },
  ],
};
