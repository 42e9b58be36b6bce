import {
  assign,
  awaits,
  call,
  compare,
  decorated,
  def,
  defineClass,
  each,
  type Line,
  lambda,
  list,
  returns,
  send,
  str,
  type Term,
  yields,
  yieldsFrom,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import { type Hook, labelOf, type Protocol } from "../hooks.js";
import { always } from "../inspection/queries.js";
import {
  delegateHooks,
  driveDelegator,
  driveSource,
  interruptSource,
  NO_SUPPLY,
} from "../parts/delegates.js";
import {
  asyncDef,
  finished,
  inCoroutine,
  outcome,
  PAUSED,
  withDrivers,
  withPause,
} from "../parts/driving.js";
import { callBase, defineAndUse } from "../parts/own-classes.js";
import { driveRepeatedly, examineResumable, interruptInEveryWay } from "../parts/resumables.js";
import { drawBody, reentriesBy } from "../parts/suspending-bodies.js";
import { lines, withA } from "../probe-text.js";

const AWAIT: Hook = {
  name: "__await__",
  signature: "self",
  good: [call("iter", list(5))],
  bad: [list(5), null, 1],
  body: (site) => [yields(labelOf(site)), returns("self")],
};

const awaiting = (awaitable: Term) => asyncDef("work", "", returns(list(str("result"), awaits(awaitable))));

function drawAwaitHooks(builder: CaseBuilder): Protocol {
  if (builder.dice.chance(0.7))
    return { hooks: [AWAIT], use: (user, { name }) => inCoroutine(user, returns(awaits(name))) };
  return {
    hooks: delegateHooks(builder, "__await__"),
    setUp: NO_SUPPLY,
    use(user, { name }) {
      withDrivers(user);
      return [awaiting(name), ...driveDelegator(user)];
    },
  };
}

function driveCoroutine(builder: CaseBuilder): void {
  if (!withPause(builder)) return;
  const { dice } = builder;
  const inner = {
    suspend: () => PAUSED,
    returnsValue: true,
    reentries: reentriesBy("made.send", "cr_running"),
  };
  const outer = { ...inner, suspend: () => (dice.chance(0.8) ? awaits("inner") : PAUSED) };
  const depth = dice.between(0, 1);
  const hasInner = dice.chance(0.5);
  const rival = finished(call("await_it", "inner"));
  driveRepeatedly(builder, {
    definitions: hasInner
      ? [
          asyncDef("await_it", "awaitable", awaits("awaitable")),
          asyncDef("inner_work", "", ...drawBody(builder, inner, 1 - depth)),
          asyncDef("work", "", ...drawBody(builder, outer, depth)),
        ]
      : [asyncDef("work", "", ...drawBody(builder, inner, 2))],
    hasInner,
    views: hasInner
      ? [compare("made.cr_await", "is", "inner"), rival]
      : [
          compare("made.cr_await", "is", null),
          outcome("next", "made"),
          outcome("next", send("made", "__await__")),
        ],
  });
}

/** What may be awaited, what may be yielded from, and what `__await__` may return. */
function awaitEachKind(builder: CaseBuilder): void {
  const { dice } = builder;
  const generator = lambda("", yields(str("generator")));
  const kinds = builder.usable<Term>([
    call("native"),
    call(generator),
    call(call("types.coroutine", generator)),
    call(call("types.coroutine", "native")),
    send(call("native"), "__await__"),
    call("iter", list(1)),
    "native",
    call("Pause"),
  ]);
  const relay = def("work", "given", returns(yieldsFrom("given")));
  const uses = dice.weighted<Line[]>([
    [3, [asyncDef("work", "given", returns(awaits("given")))]],
    [
      2,
      [
        defineClass("Holder", [], def("__await__", "self", returns("Holder.given"))),
        asyncDef("work", "given", assign("Holder.given", "given"), returns(awaits(call("Holder")))),
      ],
    ],
    [1, [relay]],
    [1, [decorated("types.coroutine", relay)]],
  ]);
  if (!withPause(builder)) return;
  builder.add(
    asyncDef("native", "", returns(list(PAUSED))),
    ...uses,
    each(finished(call("work", "given")), "given", dice.sample(kinds, 5)),
  );
}

/** A coroutine has to keep `self` and the class cell while it waits, and to see what changed meanwhile. */
function awaitInMethods(builder: CaseBuilder): void {
  const { dice } = builder;
  const inherited = awaits(callBase(builder, ["Lower", "Upper"], "fetch"));
  const result = dice.pick<Term>([
    inherited,
    inherited,
    list(builder.has("super") ? "__class__" : "self", inherited),
    "self.x",
  ]);
  const wrapper = dice.pick(["property", "classmethod", "staticmethod"]);
  const change = dice.pick([
    assign("Upper.fetch", "Upper.other"),
    assign("Upper.x", str("changed")),
    assign("subject.__class__", "Upper"),
  ]);
  if (!withPause(builder)) return;
  defineAndUse(
    builder,
    [
      defineClass(
        "Upper",
        [],
        assign("x", 1),
        asyncDef("fetch", "self", returns(list("self", "self.x"))),
        asyncDef("other", "self", returns(str("other"))),
      ),
      defineClass("Lower", ["Upper"], asyncDef("fetch", "self", PAUSED, returns(result))),
      assign("subject", call("Lower")),
      assign("made", send("subject", "fetch")),
    ],
    [
      outcome("made.send", null),
      change,
      finished("made"),
      [
        assign("Upper.wrapped", call(wrapper, "Upper.other")),
        finished(
          wrapper === "property"
            ? "subject.wrapped"
            : send("subject", "wrapped", ...(wrapper === "staticmethod" ? [1] : [])),
        ),
      ],
    ],
  );
}

function examineCoroutine(builder: CaseBuilder): void {
  if (!withPause(builder) || !builder.add(asyncDef("work", "", PAUSED))) return;
  if (builder.dice.chance(0.3))
    examineResumable(builder, send(call("work"), "__await__"), "send throw close __next__", "cr_running");
  else
    examineResumable(
      builder,
      call("work"),
      "send throw close",
      "cr_running cr_await cr_suspended cr_origin cr_state",
    );
}

export const coroutines: FeatureModule<"coroutines"> = {
  name: "coroutines",
  summary: "async def, await and __await__, driven by hand",
  requires: ["generators"],
  themeChance: 0.07,
  signs: { words: "__await__", syntax: { function: ({ isAsync }) => isAsync === true, await: always } },
  probes: [
    lines(
      "async def f(): print(1)",
      "c = f()",
      "print(2)",
      "try: c.send(None)",
      "except StopIteration: pass",
    ),
    withA("def __await__(self): yield 1", "async def f(): await A()", "f().send(None)"),
  ],
  hooks: drawAwaitHooks,
  steps: [
    { name: "drive-coroutine", weight: 14, generate: driveCoroutine },
    { name: "await-each-kind", weight: 12, generate: awaitEachKind },
    { name: "await-in-methods", weight: 4, generate: awaitInMethods },
    {
      name: "await-iterator",
      weight: 4,
      generate: (builder) => driveSource(builder, "__await__", awaiting("source")),
    },
    {
      name: "interrupt-awaited",
      weight: 2,
      uses: ["generator-throw"],
      generate: (builder) => interruptSource(builder, "__await__", awaiting("source")),
    },
    {
      name: "interrupt-coroutine",
      weight: 3,
      uses: ["generator-throw"],
      generate: (builder) => {
        if (withPause(builder)) interruptInEveryWay(builder, asyncDef, PAUSED);
      },
    },
    { name: "examine-coroutine", weight: 3, generate: examineCoroutine },
  ],
};
