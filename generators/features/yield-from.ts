import {
  call,
  compare,
  def,
  list,
  returns,
  str,
  type Term,
  yields,
  yieldsFrom,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import type { Protocol } from "../hooks.js";
import { always } from "../inspection/queries.js";
import {
  delegateHooks,
  driveDelegator,
  driveSource,
  interruptSource,
  NO_SUPPLY,
} from "../parts/delegates.js";
import { outcome, withDrivers } from "../parts/driving.js";
import { driveRepeatedly } from "../parts/resumables.js";
import { drawBody, reentriesBy } from "../parts/suspending-bodies.js";
import { lines } from "../probe-text.js";

const delegatingTo = (delegate: Term) => def("work", "", returns(list(str("result"), yieldsFrom(delegate))));

function drawDelegateHooks(builder: CaseBuilder): Protocol {
  return {
    hooks: delegateHooks(builder, "__iter__"),
    setUp: NO_SUPPLY,
    use(user, { name }) {
      withDrivers(user);
      return [delegatingTo(name), ...driveDelegator(user)];
    },
  };
}

function delegateToGenerator(builder: CaseBuilder): void {
  if (!withDrivers(builder)) return;
  const { dice } = builder;
  const reentries = reentriesBy("made.send", "gi_running");
  const inner = {
    suspend: () => yields(builder.freshValue()),
    returnsValue: builder.has("generator-returns"),
    reentries,
  };
  const other = () => dice.pick<Term>([list(1, 2), [], call("iter", list(1)), str("ab"), 1]);
  const outer = { ...inner, suspend: () => yieldsFrom(dice.chance(0.85) ? "inner" : other()) };
  const depth = dice.between(0, 1);
  driveRepeatedly(builder, {
    definitions: [
      def("inner_work", "", ...drawBody(builder, inner, dice.chance(0.3) ? depth : 1 - depth)),
      def("work", "", ...drawBody(builder, outer, depth)),
    ],
    hasInner: true,
    views: [compare("made.gi_yieldfrom", "is", "inner"), outcome("next", "inner")],
  });
}

export const yieldFrom: FeatureModule<"yield-from"> = {
  name: "yield-from",
  summary: "Delegation by yield from",
  requires: ["generators"],
  themeChance: 0.06,
  signs: { syntax: { yieldFrom: always } },
  probes: [
    lines("def f(): yield from [1]", "list(f())"),
    lines("def f():", "    yield", "    return 1", "def g(): print((yield from f()))", "list(g())"),
  ],
  hooks: drawDelegateHooks,
  steps: [
    { name: "delegate-to-generator", weight: 18, generate: delegateToGenerator },
    {
      name: "delegate-to-iterator",
      weight: 14,
      generate: (builder) => driveSource(builder, "__iter__", delegatingTo("source")),
    },
    {
      name: "interrupt-delegate",
      weight: 7,
      uses: ["generator-throw"],
      generate: (builder) => interruptSource(builder, "__iter__", delegatingTo("source")),
    },
  ],
};
