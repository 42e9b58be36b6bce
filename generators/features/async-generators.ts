import { yieldsIn } from "../../program/bindings.js";
import {
  assign,
  asyncEach,
  asynchronous,
  attempt,
  call,
  compare,
  list,
  loop,
  send,
  str,
  type Term,
  yields,
} from "../../program/build.js";
import type { Expression } from "../../program/syntax.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import { labelOf, type Protocol } from "../hooks.js";
import {
  asyncDef,
  drawResumption,
  drawThrown,
  drivingStep,
  finished,
  inCoroutine,
  outcome,
  PAUSED,
  RERAISE,
  withPause,
} from "../parts/driving.js";
import { say } from "../parts/own-classes.js";
import { examineResumable } from "../parts/resumables.js";
import { drawBody } from "../parts/suspending-bodies.js";
import { lines } from "../probe-text.js";
import { show } from "../show.js";

const listParts = (iterable: Term) => asynchronous(loop("part", iterable, say("part", "part")));

const YIELDING_AITER: Protocol = {
  hooks: [
    {
      name: "__aiter__",
      signature: "self",
      isAsync: true,
      body: (site) => [yields(labelOf(site)), PAUSED, yields("self")],
    },
  ],
  use: (builder, { name }) => inCoroutine(builder, listParts(name)),
};

function drawRequest(builder: CaseBuilder): Expression {
  const mayThrow = builder.has("generator-throw");
  return builder.dice.weighted<() => Expression>([
    [2, () => send("made", "__anext__")],
    [3, () => send("made", "asend", builder.dice.pick([null, str("sent")]))],
    [mayThrow ? 4 : 0, () => send("made", "athrow", ...drawThrown(builder))],
    [mayThrow ? 3 : 0, () => send("made", "aclose")],
  ])();
}

/**
 * Each request is awaited to its end, though it may be cancelled on the way. A request that is closed or resumed out
 * of turn can leave the generator busy for good, so that is done only to a body with nothing to clean up.
 */
function driveAsyncGenerator(builder: CaseBuilder): void {
  const { dice } = builder;
  const isMisused = dice.chance(0.3);
  const plan = {
    suspend: () => (dice.chance(0.7) ? yields(builder.freshValue()) : PAUSED),
    returnsValue: false,
    reentries: [finished(send("made", "asend", null)), "made.ag_running"],
  };
  const body = drawBody(
    builder,
    isMisused ? plan : { ...plan, reentries: ["made.ag_running"] },
    isMisused ? 0 : 2,
  );
  const work = asyncDef("work", "", ...body, yields(str("last")));
  if (!withPause(builder) || !builder.add(work, asyncDef("drain", "", listParts("made")))) return;
  for (let times = dice.between(2, 3); times > 0; times--) {
    const first = dice.some([finished(send("made", "asend", null))], 0.8);
    const views = builder.usable<Term>(["made.ag_running", compare("made.ag_await", "is", null)]);
    const whole = () => finished(drawRequest(builder));
    const interruptions = isMisused
      ? [
          drawResumption(builder, "request"),
          dice.pick([whole(), ...views]),
          drawResumption(builder, "request"),
        ]
      : [outcome("request.send", null), drawResumption(builder, "request", false)];
    const middle =
      isMisused || dice.chance(0.4) ? [...interruptions, finished("request")] : [finished("request")];
    builder.add(
      assign("made", call("work")),
      assign("request", drawRequest(builder)),
      drivingStep(builder, [...first, ...middle, whole(), finished(call("drain"))]),
    );
  }
}

function examineAsyncGenerator(builder: CaseBuilder): void {
  if (!builder.has("builtin-reprs") || !builder.add(asyncDef("work", "", yields(1)))) return;
  examineResumable(builder, call("work"), "asend athrow aclose", "ag_running ag_await ag_suspended ag_state");
  // Some versions count the arguments only once the request is awaited.
  const miscounted = builder.dice.pick<Term[]>([[], ["KeyError", 1, null, 1]]);
  const misuses = [
    send(send(call("work"), "athrow", ...miscounted), "send", null),
    send(send(call("work"), "asend", null), "throw", ...miscounted),
  ];
  builder.add(...builder.dice.some(misuses, 0.4));
}

/** Such an expression is asynchronous wherever it stands. */
function useAsyncExpression(builder: CaseBuilder): void {
  const expression = { ...asyncEach(list("part", PAUSED), "part", call("work")), form: "generator" } as const;
  const work = asyncDef("work", "", say("started"), yields(1), yields(2));
  builder.add(work, assign("made", expression), ...inCoroutine(builder, listParts("made")));
}

/** A value travels in a StopIteration, so one that looks like an exception or its arguments may be taken apart. */
function yieldLookAlikes(builder: CaseBuilder): void {
  const values: Term[] = [call("StopIteration", 1), [1, 2], null, call("StopAsyncIteration")];
  const work = asyncDef("work", "", ...builder.dice.sample(values, 3).map(yields));
  builder.add(work, ...inCoroutine(builder, listParts(call("work"))));
}

/** A second request comes while the first is waiting. */
function overlapRequests(builder: CaseBuilder): void {
  if (!withPause(builder)) return;
  const intrusion = () => drawResumption(builder, "request");
  builder.add(
    asyncDef("work", "", PAUSED, yields(1), PAUSED, yields(2)),
    asyncDef("drain", "", listParts("made")),
    assign("made", call("work")),
    assign(["first", "request"], [send("made", "asend", null), drawRequest(builder)]),
    list(
      ...builder.dice.some([outcome("first.send", null)], 0.7),
      intrusion(),
      ...builder.usable(["made.ag_running"]),
      intrusion(),
      finished("first"),
      finished(drawRequest(builder)),
      finished(call("drain")),
    ),
  );
}

/**
 * A waiting request is closed or cancelled, which may leave the generator busy for good. So the generator is kept, and
 * its cleanup prints nothing, whenever a collector runs it.
 */
function abandonRequest(builder: CaseBuilder): void {
  const { dice } = builder;
  if (!withPause(builder) || !builder.once("abandoned", assign("abandoned", list()))) return;
  const waiting = attempt(PAUSED, "BaseException", send("log", "append", "error"), RERAISE);
  builder.add(asyncDef("work", "log", attempt(yields(1), "BaseException"), waiting, yields(2)));
  const requests = [send("made", "asend", null), send("made", "athrow", "KeyError"), send("made", "aclose")];
  for (const request of dice.sample(requests, 2)) {
    const ending = dice.pick([outcome("request.close"), outcome("request.throw", "GeneratorExit")]);
    builder.add(
      assign("log", list()),
      assign("made", call("work", "log")),
      assign("request", request),
      list(
        send("abandoned", "append", "made"),
        finished(send("made", "asend", null)),
        ...dice.some([outcome("request.send", null)], 0.75),
        ending,
        outcome("request.throw", "KeyError"),
        show("log"),
        ...builder.usable(["made.ag_running"]),
      ),
    );
  }
}

export const asyncGenerators: FeatureModule<"async-generators"> = {
  name: "async-generators",
  summary: "Asynchronous generators, with asend, athrow and aclose",
  requires: ["async-for"],
  // Earlier, a request that had ended could be awaited again, and drove the generator on.
  since: "3.8.2",
  themeChance: 0.04,
  signs: {
    words: ".asend .athrow .aclose",
    syntax: {
      function: ({ isAsync, body }) => isAsync === true && yieldsIn(body),
      comprehension: ({ form, clauses }) => form === "generator" && clauses.some(({ isAsync }) => isAsync),
    },
  },
  probes: [
    lines(
      "async def f(): yield 1",
      "try: f().__anext__().send(None)",
      "except StopIteration as stop: print(stop.value)",
    ),
    lines(
      "async def f(): yield 1",
      "try: f().asend(None).send(None)",
      "except StopIteration as stop: print(stop.value)",
    ),
  ],
  hooks: () => YIELDING_AITER,
  steps: [
    { name: "overlap-requests", weight: 8, generate: overlapRequests },
    { name: "abandon-request", weight: 8, uses: ["generator-throw"], generate: abandonRequest },
    { name: "drive-async-generator", weight: 24, generate: driveAsyncGenerator },
    { name: "yield-look-alikes", weight: 3, generate: yieldLookAlikes },
    { name: "use-async-expression", weight: 2, generate: useAsyncExpression },
    { name: "examine-async-generator", weight: 2, generate: examineAsyncGenerator },
  ],
};
