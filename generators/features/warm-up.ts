import { call, lambda, list, str } from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import { classAsObject } from "../class-description.js";
import type { FeatureModule } from "../feature-module.js";
import { anyCollision, fillDict, read, store } from "../parts/attributes.js";
import { anyOperation, repeatAcrossChanges, warmed } from "../parts/repetition.js";
import { withA } from "../probe-text.js";
import { show } from "../show.js";

/** Interpreters specialise a read by the kind of object, and each kind must still ask the type first. */
function hotPropertyPrecedence(builder: CaseBuilder): void {
  const { receiver, name } = anyCollision(builder);
  if (!receiver.type) return;
  const getter = lambda("self", list(str("property"), show("self")));
  const rival = receiver.asClass
    ? store(builder, receiver, name, builder.freshValue())
    : fillDict(builder, receiver, name, builder.freshValue());
  if (!builder.add(rival, store(builder, classAsObject(receiver.type), name, call("property", getter))))
    return;
  receiver.type.members.set(name, { isProperty: true });
  const again = warmed(builder, [show(read(builder, receiver, name))]);
  if (again) builder.add(again);
}

function repeatWhenHot(builder: CaseBuilder): void {
  const { lines, disturb } = anyOperation(builder, 0.2);
  const again = warmed(builder, lines);
  if (again) repeatAcrossChanges(builder, [again], disturb);
}

/** CPython 3.11 starts to specialise a function on its eighth run. */
const WARM_UP_RUNS = 8;

export const warmUp: FeatureModule<"warm-up"> = {
  name: "warm-up",
  summary: "One operation repeated until an optimising interpreter specialises it",
  themeChance: 0.18,
  signs: {
    calls: { range: ({ args: [count] }) => count?.kind === "int" && Number(count.digits) >= WARM_UP_RUNS },
  },
  probes: [
    withA("x = 1", "def f(a): return a.x", "for i in range(100): f(A())", "A.x = 2", "f(A())"),
    withA("x = 1", "def f(a): return a.x", "a = A()", "for i in range(100): f(a)", "a.x = 2", "f(a)"),
  ],
  steps: [
    { name: "warm-up", weight: 10, generate: repeatWhenHot },
    { name: "hot-property-precedence", weight: 3, generate: hotPropertyPrecedence },
  ],
  favours: { "descriptor-precedence": 3 },
};
