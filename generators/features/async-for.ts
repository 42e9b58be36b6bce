import {
  assign,
  asyncEach,
  asynchronous,
  awaits,
  call,
  def,
  defineClass,
  del,
  type Line,
  leave,
  list,
  loop,
  raise,
  returns,
  statement,
  str,
  type Term,
} from "../../program/build.js";
import { changed } from "../../program/changed.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import type { Hook, Protocol } from "../hooks.js";
import { NO_SUPPLY, RESUPPLY, takeOr } from "../parts/delegates.js";
import { asyncDef, drawResumptions, finished, inCoroutine, PAUSED, withPause } from "../parts/driving.js";
import { say } from "../parts/own-classes.js";
import { awaitedProbe, EMPTY_ASYNC_ITERATOR } from "../probe-text.js";

const AITER: Hook = {
  name: "__aiter__",
  signature: "self",
  bad: [1, call("iter", list(1))],
  body: () => [returns("self")],
};

/** One way to go through an asynchronous iterable, as a line of a coroutine. `mayFail` is said of calling `__anext__`. */
function drawConsumer(builder: CaseBuilder, iterable: Term, mayFail: boolean): Line {
  const { dice } = builder;
  const plain = asynchronous(
    loop(
      "part",
      iterable,
      say("part", "part"),
      ...dice.some([PAUSED], 0.3),
      ...dice.some(
        [dice.pick([leave("break"), raise("StopAsyncIteration"), raise("StopAsyncIteration")])],
        0.5,
      ),
    ),
  );
  const collected = asyncEach(dice.pick<Term>(["part", list("part", PAUSED)]), "part", iterable);
  const fallback = mayFail && builder.avoids("anext-with-a-default") ? [] : [str("default")];
  const consumers: Line[] = [
    { ...plain, orElse: [statement(say("exhausted"))] },
    plain,
    returns(collected),
    returns(
      list(awaits(call("anext", call("aiter", iterable))), awaits(call("anext", iterable, ...fallback))),
    ),
    loop("_", call("range", 4), say("next", awaits(call("anext", iterable, ...fallback)))),
  ];
  return dice.pick(consumers.filter((line) => builder.allows([line])).concat(plain));
}

function drawIteratorHooks({ dice }: CaseBuilder): Protocol {
  const next: Hook = { name: "__anext__", signature: "self", body: () => takeOr("StopAsyncIteration") };
  return {
    // What the plain form returns cannot be awaited.
    hooks: [AITER, dice.chance(0.85) ? changed(next, { isAsync: true }) : next],
    setUp: NO_SUPPLY,
    use: (user, { name }) => [RESUPPLY, ...inCoroutine(user, drawConsumer(user, name, true))],
  };
}

function driveLoop(builder: CaseBuilder): void {
  const { dice } = builder;
  const end = dice.pick([
    "StopAsyncIteration",
    "StopAsyncIteration",
    "StopAsyncIteration",
    "StopIteration",
    "KeyError",
  ]);
  const take = [...dice.some([PAUSED], 0.6), ...takeOr(end)];
  const unawaitable = [def("__anext__", "self", ...takeOr(end))];
  const members = dice.weighted<Line[]>([
    [5, [asyncDef("__anext__", "self", ...take)]],
    [
      2,
      [
        asyncDef("take", "self", ...take),
        def("__anext__", "self", say("__anext__"), returns(call("self.take"))),
      ],
    ],
    [1, unawaitable],
  ]);
  const start = dice.weighted([
    [8, def],
    [1, asyncDef],
  ])("__aiter__", "self", say("__aiter__"), returns("self"));
  const source = defineClass("Source", [], start, ...members);
  if (!withPause(builder) || !builder.add(NO_SUPPLY, source)) return;
  for (let times = 2; times > 0; times--) {
    const work = asyncDef("work", "", drawConsumer(builder, call("Source"), members === unawaitable));
    const actions = dice.chance(0.5) ? drawResumptions(builder, "made") : [];
    builder.add(work, RESUPPLY, assign("made", call("work")), list(...actions, finished("made")));
  }
  // The loop asks the type afresh in each round.
  const meddling = asynchronous(loop("part", call("Source"), del("Source.__anext__")));
  if (dice.chance(0.2)) builder.add(RESUPPLY, ...inCoroutine(builder, meddling));
}

export const asyncFor: FeatureModule<"async-for"> = {
  name: "async-for",
  summary: "Asynchronous iteration",
  requires: ["coroutines"],
  themeChance: 0.05,
  signs: { words: "__aiter__ __anext__", syntax: { for: ({ isAsync }) => isAsync === true } },
  probes: [awaitedProbe(EMPTY_ASYNC_ITERATOR, "async for x in A(): pass", "else: print(1)")],
  hooks: drawIteratorHooks,
  steps: [{ name: "drive-async-loop", weight: 18, generate: driveLoop }],
};
