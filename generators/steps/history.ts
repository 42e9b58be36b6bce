/** Operations that are repeated after a change to what they depended on. */

import { assign, dot, send, str } from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import { inherits } from "../class-description.js";
import type { StepGenerator } from "../feature-module.js";
import { toggleHook } from "../parts/changes.js";
import { anyOperation, protocolOperation, repeatAcrossChanges, userOf } from "../parts/repetition.js";
import { show } from "../show.js";

function history(builder: CaseBuilder): void {
  const { lines, disturb } = anyOperation(builder, 0.55);
  repeatAcrossChanges(builder, lines, disturb);
}

function useProtocol(builder: CaseBuilder): void {
  if (builder.protocols.length === 0) return;
  builder.add(...protocolOperation(builder).lines);
  if (!builder.dice.chance(0.06)) return;
  // A class statement wraps some hooks, and adds others.
  const { name } = builder.dice.pick(builder.dice.pick(builder.protocols).hooks);
  const kinds = [...builder.classes, ...builder.metaclasses].map((kind) =>
    send(`${kind.name}.__dict__`, "get", str(name)),
  );
  builder.add(show(kinds));
}

/** Most operations fall back from one hook to the next. A hook that is `None` blocks that, and an absent one does not. */
function descendFallbacks(builder: CaseBuilder): void {
  const { dice } = builder;
  const protocol = dice.pick(builder.protocols);
  const receiver = userOf(builder, protocol);
  const { type } = receiver;
  if (!type || protocol.isFixed) return;
  const lines = [protocol.use(builder, receiver)].flat();
  const missing = protocol.hooks.filter(({ name }) => !inherits(type, name));
  for (const hook of dice.sample(missing, 2)) toggleHook(builder, type, hook);
  const hook = dice.prefer(protocol.hooks, (one) => one === protocol.hooks[0], 0.5);
  if (!builder.add(...lines, assign(dot(type.name, hook.name), null), ...lines)) return;
  type.members.set(hook.name, {});
  toggleHook(builder, type, hook);
  builder.add(...lines);
}

export const HISTORY_STEPS: readonly StepGenerator[] = [
  { name: "repeat-after-changes", weight: 9, generate: history },
  { name: "call-hooks", weight: ({ protocols }) => 10 * protocols.length, generate: useProtocol },
  {
    name: "descend-fallbacks",
    weight: ({ protocols }) => 2.7 * protocols.length,
    generate: descendFallbacks,
  },
];
