import { binary, call, type Line, type Term } from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import type { Protocol } from "../hooks.js";
import { INSTANCE_CHECK_HOOKS, memberships } from "../parts/ancestry.js";
import { B_OF_A, withA } from "../probe-text.js";

function ask(builder: CaseBuilder, about: Term): Line {
  const { dice } = builder;
  const kinds = dice.weighted<Term>([
    [10, about],
    [2, ["int", about]],
    [2, ["int", [about, builder.anyClass().name]]],
    [0.5, [about, 1]],
    [1, binary("int", "|", about)],
    [0.5, dice.pick([1, []])],
  ]);
  // A class and itself is where an implementation is tempted to skip the hook.
  if (dice.chance(0.15)) return call("issubclass", about, about);
  if (dice.chance(0.5)) return call("isinstance", builder.anyObject().name, kinds);
  return call("issubclass", dice.chance(0.85) ? builder.anyClass().name : builder.anyInstance().name, kinds);
}

const INSTANCE_CHECKS: Protocol = {
  hooks: INSTANCE_CHECK_HOOKS,
  use: (builder, receiver) => {
    const isAnswering = receiver.asClass !== undefined || builder.dice.chance(0.3);
    return ask(builder, isAnswering ? receiver.name : builder.anyClass().name);
  },
};

/** The checks as most programs make them, which need none of the hooks. */
function askPlainly(builder: CaseBuilder): void {
  const kind = builder.dice.pick<Term>(["kind", ["int", "kind"]]);
  const step = builder.dice.oneOf(
    () => ask(builder, builder.anyClass().name),
    () => memberships(builder, "isinstance", builder.anyInstance().name, kind),
    () => memberships(builder, "issubclass", builder.anyClass().name, kind),
  );
  builder.add(step);
}

export const instanceChecks: FeatureModule<"instance-checks"> = {
  name: "instance-checks",
  summary: "isinstance, issubclass, their hooks, and objects that lie about __class__",
  themeChance: 0.13,
  signs: {
    words: "isinstance __instancecheck__ __subclasscheck__",
    // `issubclass(kind, type)` is how cases tell a class from an instance without running a hook.
    calls: { issubclass: ({ args: [, base] }, scope) => !base || scope.wordOf(base) !== "type" },
    members: { "__class__ __bases__": ({ isInClassBody }) => isInClassBody },
  },
  probes: [withA("pass", B_OF_A, "isinstance(B(), A)"), withA("pass", B_OF_A, "issubclass(B, A)")],
  hooks: () => INSTANCE_CHECKS,
  steps: [
    // Any program may depend on these checks, so they also come up in cases about something else.
    { name: "check-instance", weight: 3.8, weightElsewhere: 0.8, generate: askPlainly },
  ],
};
