import { call } from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import { type ClassDescription, classAsObject } from "../class-description.js";
import type { FeatureModule } from "../feature-module.js";
import { anyCollision, fillDict, instanceValue, read, remove, store } from "../parts/attributes.js";
import { toggleHook } from "../parts/changes.js";
import { callByHand, DESCRIPTOR_HOOKS, rawMember } from "../parts/descriptors.js";
import { warmed } from "../parts/repetition.js";
import { body, lines } from "../probe-text.js";
import { show } from "../show.js";

/** The class of the descriptor that `type` has under the name. If there is none, one is put there. */
function descriptorOver(
  builder: CaseBuilder,
  type: ClassDescription,
  name: string,
): ClassDescription | undefined {
  const present = type.mro.find(({ members }) => members.has(name))?.members.get(name)?.descriptor;
  if (present) return present;
  const descriptor = builder.dice.pick(builder.descriptorClasses);
  const made = call(descriptor.name, ...(descriptor.builtin?.contents ?? []));
  if (!builder.add(store(builder, classAsObject(type), name, made))) return undefined;
  type.members.set(name, { descriptor });
  return descriptor;
}

/** Who wins depends on the hooks of the descriptor's class, and those keep changing. */
function descriptorPrecedence(builder: CaseBuilder): void {
  const { dice } = builder;
  const { receiver, name } = anyCollision(builder);
  const descriptor =
    receiver.type && builder.descriptorClasses.length > 0 && descriptorOver(builder, receiver.type, name);
  if (!descriptor) return;
  if (!receiver.asClass && receiver.type?.hasDict)
    builder.add(fillDict(builder, receiver, name, instanceValue(builder)));
  const once = show(read(builder, receiver, name));
  const seen = (dice.chance(builder.isAbout("warm-up") ? 0.8 : 0.2) && warmed(builder, [once])) || once;
  builder.add(seen);
  for (const hook of dice.sample(DESCRIPTOR_HOOKS, dice.between(1, 2))) {
    toggleHook(builder, descriptor, hook);
    const change = dice.pick([
      store(builder, receiver, name, builder.freshValue()),
      remove(builder, receiver, name),
    ]);
    builder.add(...dice.some([change], 0.45), seen);
  }
}

function byHand(builder: CaseBuilder): void {
  const isOwn = (owner: ClassDescription, name: string) => {
    const descriptor = owner.members.get(name)?.descriptor;
    return descriptor !== undefined && !descriptor.builtin;
  };
  const takesAny = builder.has("builtin-special-methods");
  if (takesAny || builder.classes.some((owner) => builder.names.some((name) => isOwn(owner, name))))
    builder.add(show(callByHand(builder, takesAny ? rawMember(builder) : rawMember(builder, isOwn))));
}

export const descriptors: FeatureModule<"descriptors"> = {
  name: "descriptors",
  summary: "Classes with any subset of __get__, __set__ and __delete__",
  themeChance: 0.55,
  signs: { words: "__get__ __set__ __delete__" },
  probes: [
    lines(body("D", "def __get__(self, obj, cls): return 1"), "class A: x = D()", "A().x"),
    lines(body("D", "def __set__(self, obj, value): print(value)"), "class A: x = D()", "A().x = 1"),
  ],
  steps: [
    { name: "descriptor-precedence", weight: 6, generate: descriptorPrecedence },
    { name: "call-descriptor-by-hand", weight: 0.7, weightElsewhere: 0.7, generate: byHand },
  ],
};
