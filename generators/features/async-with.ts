import {
  assign,
  asynchronous,
  call,
  def,
  defineClass,
  type Line,
  leave,
  loop,
  raise,
  returns,
  str,
  type Term,
  within,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import { type Hook, LABEL, type Protocol } from "../hooks.js";
import { asyncDef, inCoroutine, PAUSED, withPause } from "../parts/driving.js";
import { say } from "../parts/own-classes.js";
import { driveRepeatedly } from "../parts/resumables.js";
import { drawBody } from "../parts/suspending-bodies.js";
import { awaitedProbe } from "../probe-text.js";

const asyncWith = (manager: Term, ...body: Line[]) =>
  asynchronous(within(manager, "entered", say("inside", "entered"), ...body));

/** The hooks are coroutine functions, or plain ones that return something to await. */
function drawManagerHooks(builder: CaseBuilder): Protocol {
  const hook = (name: string, signature: string, good: Term[]): Hook =>
    builder.dice.chance(0.6)
      ? { name, signature, isAsync: true, good }
      : { name, signature, good: [call("Pause")], bad: [null, true, "self"] };
  return {
    hooks: [
      hook("__aenter__", "self", [LABEL]),
      hook("__aexit__", "self, kind, error, traceback", [null, true, false, LABEL]),
    ],
    use(user, { name }) {
      const failure = user.dice.some([raise(call("ValueError", str("inside")))], 0.4);
      return inCoroutine(user, asyncWith(name, ...failure), returns(str("after")));
    },
  };
}

/** Both hooks may suspend, so an exception may be thrown in on the way in, inside, or on the way out. */
function driveManager(builder: CaseBuilder): void {
  if (!withPause(builder)) return;
  const { dice } = builder;
  const ending = dice.pick([
    returns(true),
    returns(false),
    returns(null),
    raise(call("ValueError", str("exit"))),
  ]);
  const guard = defineClass(
    "Guard",
    [],
    asyncDef("__aenter__", "self", ...dice.some([PAUSED], 0.3), returns(str("entered"))),
    asyncDef(
      "__aexit__",
      "self, kind, error, traceback",
      say("exit", "kind", "error"),
      ...dice.some([PAUSED], 0.5),
      ending,
    ),
  );
  const body = drawBody(builder, { suspend: () => PAUSED, returnsValue: true, reentries: [] }, 0);
  const single = asyncWith(call("Guard"), ...body);
  const statement = dice.weighted<Line>([
    [4, single],
    [1, { ...single, items: [{ manager: call("Guard") }, ...single.items] }],
    [2, loop("_", [1, 2], asyncWith(call("Guard"), PAUSED, leave(dice.pick(["break", "continue"]))))],
  ]);
  driveRepeatedly(builder, {
    definitions: [guard, asyncDef("work", "", statement, say("after"))],
    hasInner: false,
    views: [],
  });
}

/** Neither statement takes the other's methods, and each finds both of its own before it calls one. */
function mixProtocols(builder: CaseBuilder): void {
  const names = builder.dice.some(["__enter__", "__exit__", "__aenter__", "__aexit__"], 0.6);
  const hooks = names.map((name) => def(name, "*args", say(name), returns(call("Pause"))));
  if (
    !withPause(builder) ||
    !builder.add(defineClass("Holder", [], ...hooks), assign("subject", call("Holder")))
  )
    return;
  builder.add(...inCoroutine(builder, asyncWith("subject")));
  builder.add(within("subject", "entered"));
}

const MANAGER = ["async def __aenter__(self): return 1", "async def __aexit__(self, *error): return True"];

export const asyncWithStatement: FeatureModule<"async-with"> = {
  name: "async-with",
  summary: "The async with statement",
  requires: ["coroutines"],
  themeChance: 0.04,
  signs: { words: "__aenter__ __aexit__", syntax: { with: ({ isAsync }) => isAsync === true } },
  probes: [
    awaitedProbe(MANAGER, "async with A() as x: print(x)"),
    awaitedProbe(MANAGER, "async with A(): raise KeyError"),
  ],
  hooks: drawManagerHooks,
  steps: [
    { name: "drive-async-manager", weight: 16, generate: driveManager },
    { name: "mix-context-protocols", weight: 4, generate: mixProtocols },
  ],
};
