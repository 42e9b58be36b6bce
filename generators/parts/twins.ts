/** Pairs of classes whose layouts are the same, or nearly. */

import { assign, defineClass, type Line, str } from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import { SCRATCH } from "./scratch-class.js";
import { spellSlots } from "./slots.js";

export const TWIN = "Y";

function drawSlotList(builder: CaseBuilder): string[] | undefined {
  const { dice } = builder;
  if (!builder.has("slots") || dice.chance(0.2) || !builder.mayDeclareSlots()) return undefined;
  const special = ["__dict__", "__weakref__"].filter((name) => builder.allows([str(name)]));
  return [...dice.some(["x", "y"], 0.7), ...dice.some(special, 0.25)];
}

export function perhapsEmptySlots(builder: CaseBuilder, probability: number): Line[] {
  return builder.dice.chance(probability) && builder.mayDeclareSlots() ? [assign("__slots__", [])] : [];
}

/** Two classes whose layouts are the same, or nearly. */
export function defineTwins(builder: CaseBuilder): boolean {
  const { dice } = builder;
  const builtin = builder.root;
  const drawBases = () =>
    dice.weighted<string[]>([
      [5, []],
      [2, [builder.anyClass().name]],
      [builtin ? 4 : 0, builtin ? [builtin.name] : []],
    ]);
  const [bases, slots] = [drawBases(), drawSlotList(builder)];
  const otherSlots = dice.chance(0.55) ? slots?.toReversed() : drawSlotList(builder);
  const otherBases = dice.weighted([
    [7, bases],
    [2, [TWIN]],
    [1, drawBases()],
  ]);
  const declare = (names: string[] | undefined) =>
    names ? [assign("__slots__", spellSlots(builder, names))] : [];
  builder.reserve(TWIN);
  builder.reserve(SCRATCH);
  return builder.add(
    defineClass(TWIN, bases, ...declare(slots)),
    defineClass(SCRATCH, otherBases, ...declare(otherSlots)),
  );
}
