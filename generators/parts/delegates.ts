/** The hooks of an iterator that `yield from` or `await` drives. */

import {
  assign,
  call,
  def,
  defineClass,
  dot,
  item,
  type Line,
  lambda,
  list,
  raise,
  returns,
  send,
  slice,
  str,
  type Term,
  unary,
  when,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import { type Hook, LABEL, labelOf, type Site } from "../hooks.js";
import { drawResumptions, drivingStep, finished, outcome, withDrivers } from "./driving.js";
import { say, usableMembers } from "./own-classes.js";
import { reporter } from "./special-methods.js";

/** Iterators draw on this list, so that any loop over them ends. */
export const NO_SUPPLY = assign("supply", list());
export const RESUPPLY = assign(item("supply", slice(0, null)), list(3, 2, 1));

export const takeOr = (end: Term): Line[] => [
  when(unary("not", "supply"), raise(end)),
  returns(send("supply", "pop")),
];

/** Some implementations call `throw` again for as long as it returns. */
const resultOf = (name: string, usual: Term): Term => (name === "throw" ? send("supply", "pop") : usual);

const stop = (site: Site) =>
  site.builder.dice.pick([
    call("StopIteration", labelOf(site)),
    call("StopIteration", [1, 2]),
    "StopIteration",
  ]);

function method(name: string, signature: string): Hook {
  const body = (site: Site) => [
    site.builder.dice.chance(0.25) ? raise(stop(site)) : returns(resultOf(name, labelOf(site))),
  ];
  return { name, signature, good: [LABEL], body };
}

/** `send`, `throw` and `close` are ordinary attributes, which a delegate may lack, or have from its instance. */
export function delegateHooks(builder: CaseBuilder, start: "__iter__" | "__await__"): Hook[] {
  const optional = builder.has("generator-throw")
    ? [method("throw", "self, *args"), method("close", "self")]
    : [];
  return [
    { name: start, signature: "self", body: () => [returns("self")] },
    { name: "__next__", signature: "self", body: (site) => takeOr(stop(site)) },
    method("send", "self, value"),
    ...optional,
  ];
}

/** Drives `work()`, which delegates to an object with those hooks. `changes` come after the first call. */
export function driveDelegator(builder: CaseBuilder, changes: readonly Term[] = []): Line[] {
  const actions: Term[] = [...drawResumptions(builder, "made"), finished("made")];
  actions.splice(1, 0, ...changes);
  return [RESUPPLY, assign("made", call("work")), drivingStep(builder, actions)];
}

/** A class `Source` with some of the hooks, of which the instance `source` may hold some itself. */
function defineSource(builder: CaseBuilder, start: "__iter__" | "__await__"): Line[] {
  const { dice } = builder;
  const ending = () => raise(call("StopIteration", dice.pick<Term>([str("stopped"), [1, 2]])));
  const names = ["send", ...(builder.has("generator-throw") ? ["throw", "close"] : [])];
  const methods = dice.some(names, 0.55).map((name) => {
    const end = dice.weighted([
      [4, returns(resultOf(name, str(name)))],
      [2, ending()],
      [1, raise(call("ValueError", str(name)))],
    ]);
    return def(name, "self, *args", say(`Source.${name}`, "args"), end);
  });
  const lookUp = def(
    "__getattr__",
    "self, name",
    say("__getattr__", "name"),
    raise(dice.pick(["AttributeError", "ValueError"])),
  );
  // CPython shows the delegate when it reports that it could not read `close`.
  const describe = builder.has("builtin-reprs")
    ? [def("__repr__", "self", say("__repr__"), returns(str("source")))]
    : [];
  const own = dice
    .some([...names, "__next__"], 0.3)
    .map((held) => assign(dot("source", held), reporter("stored on the instance", resultOf(held, 1))));
  return [
    defineClass(
      "Source",
      [],
      def(start, "self", returns("self")),
      def("__next__", "self", ...takeOr(call("StopIteration", str("exhausted")))),
      ...methods,
      ...usableMembers(builder, dice.chance(0.25) ? [lookUp, ...describe] : []),
    ),
    assign("source", call("Source")),
    ...own,
  ];
}

/** Without `__next__` the delegate may be sent `None` for ever, so it gets another that stops. */
const CHANGES = [
  outcome("delattr", "Source", str("__next__")),
  outcome("made.send", null),
  outcome("setattr", "Source", str("__next__"), lambda("self", call("next", call("iter", [])))),
];

/** The delegate's `throw` and `close` run while the delegator counts as running, and what they raise is thrown into it. */
export function interruptSource(builder: CaseBuilder, start: "__iter__" | "__await__", work: Line): void {
  const { dice } = builder;
  const hook = (name: string) =>
    def(name, "self, *args", say(name, outcome("made.send", null)), raise(call("ValueError", str(name))));
  const source = defineClass(
    "Source",
    [],
    def(start, "self", returns("self")),
    def("__next__", "self", ...takeOr("StopIteration")),
    // Only an AttributeError means that it has no such method.
    ...(builder.has("getattr-hook") && dice.chance(0.35) ? ["__getattr__"] : ["throw", "close"]).map(hook),
  );
  const interruptions = [
    outcome("made.throw", "GeneratorExit"),
    outcome("made.throw", "KeyError"),
    outcome("made.close"),
  ];
  if (!withDrivers(builder) || !builder.add(NO_SUPPLY, source, assign("source", call("Source")), work))
    return;
  for (const interruption of dice.sample(interruptions, 2))
    builder.add(
      RESUPPLY,
      assign("made", call("work")),
      list(outcome("made.send", null), interruption, finished("made")),
    );
}

/** `work` must delegate to `source`. */
export function driveSource(builder: CaseBuilder, start: "__iter__" | "__await__", work: Line): void {
  if (!withDrivers(builder) || !builder.add(NO_SUPPLY, ...defineSource(builder, start), work)) return;
  const hasChanges = builder.has("class-mutation") && builder.dice.chance(0.4);
  for (const changes of [[], [], hasChanges ? CHANGES : []]) builder.add(...driveDelegator(builder, changes));
}
