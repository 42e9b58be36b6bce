/** Steps that generators and coroutines share. */

import {
  assign,
  attempt,
  call,
  type def,
  del,
  dot,
  keyword,
  type Line,
  list,
  loop,
  raise,
  returns,
  str,
  type Term,
} from "../../program/build.js";
import type { Statement } from "../../program/syntax.js";
import type { CaseBuilder } from "../case-builder.js";
import { builtinRepr, show } from "../show.js";
import { drawArguments } from "./builtin-objects.js";
import { drawResumptions, drivingStep, finished, outcome, RERAISE } from "./driving.js";
import { say } from "./own-classes.js";

interface Driven {
  /** They define `work`, and `inner_work` if there is an `inner`. */
  readonly definitions: readonly Statement[];
  /** Whether `work` delegates to the global `inner`. */
  readonly hasInner: boolean;
  /** Reads of `made` that tell where it stands. */
  readonly views: readonly Term[];
}

/** Makes the object a few times over, and drives each in another way. */
export function driveRepeatedly(builder: CaseBuilder, { definitions, hasInner, views }: Driven): void {
  const { dice } = builder;
  if (!builder.add(...definitions)) return;
  const making = hasInner
    ? assign(["made", "inner"], [call("work"), call("inner_work")])
    : assign("made", call("work"));
  for (let times = dice.between(2, 3); times > 0; times--) {
    const actions: Term[] = drawResumptions(builder, "made");
    for (const view of builder.usable(dice.some(views, 0.2)))
      actions.splice(dice.between(1, actions.length), 0, view);
    const ends = [finished("made"), ...(hasInner ? [finished("inner")] : [])];
    builder.add(making, drivingStep(builder, [...actions, ...ends]));
  }
}

const REACTIONS: readonly ((suspend: Line) => Line)[] = [
  (suspend) => suspend,
  (suspend) => suspend,
  () => returns(str("result")),
  () => RERAISE,
  () => raise("ValueError"),
];

/** A body meets each exception that means something to the protocol, and `close`, in one way. */
export function interruptInEveryWay(builder: CaseBuilder, define: typeof def, suspend: Line): void {
  const reaction = builder.dice.pick(REACTIONS)(suspend);
  const making = assign("made", call("work"));
  const around = (interruption: Term) => list(outcome("made.send", null), interruption, finished("made"));
  builder.add(
    define("work", "", attempt(suspend, "BaseException", say("caught", "error"), reaction)),
    loop(
      "value",
      ["GeneratorExit", "StopIteration", "KeyError"],
      making,
      call("print", around(outcome("made.throw", "value"))),
    ),
    making,
    around(outcome("made.close")),
  );
}

/** Reads and writes the names of what `maker` gives, and calls its methods badly. It must have no `try` or `with`. */
export function examineResumable(builder: CaseBuilder, maker: Term, methods: string, fields: string): void {
  const { dice } = builder;
  if (!builder.add(assign("made", maker))) return;
  const mayLook = builder.has("generator-attributes");
  const mayCall = builder.has("generator-throw");
  for (let operations = dice.between(2, 4); operations > 0; operations--) {
    const name = dot("made", dice.pick(["__name__", "__qualname__"]));
    const field = dot("made", dice.pick(fields.split(" ")));
    const method = dot("made", mayCall ? dice.pick(methods.split(" ")) : (methods.split(" ")[0] as string));
    const lines = dice.weighted<() => Line[]>([
      [5, () => [show(call(method, ...drawArguments(builder)))]],
      [mayLook ? 3 : 0, () => [show([name, field])]],
      [mayLook ? 2 : 0, () => [dice.pick([assign(name, str("renamed")), assign(name, 1), del(name)]), name]],
      [mayLook ? 1 : 0, () => [assign(field, 1)]],
      [mayCall ? 1 : 0, () => [show(call(method, keyword("value", 1)))]],
      [mayLook && mayCall ? 1.5 : 0, () => [show(field), call("made.close"), show(field)]],
      [0.5, () => [assign("made.z", 1)]],
      [1, () => [builtinRepr("made")]],
    ])();
    builder.add(...lines);
  }
}
