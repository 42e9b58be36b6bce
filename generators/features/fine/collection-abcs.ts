import { assign, call, defineClass, type Line } from "../../../program/build.js";
import { mapping } from "../../../program/build-patterns.js";
import type { CaseBuilder } from "../../case-builder.js";
import type { FeatureModule } from "../../feature-module.js";
import { defineAndUse } from "../../parts/own-classes.js";
import {
  abcOf,
  type CollectionKind,
  collectionMethods,
  IMPORT_COLLECTION_ABCS,
  matchProbe,
  registerAs,
  tryAsCollection,
  tryPatterns,
} from "../../parts/patterns.js";
import { withA } from "../../probe-text.js";

const KINDS: readonly CollectionKind[] = ["sequence", "mapping"];

/** The mixin methods of the base stand in for those that the class leaves out. */
function deriveFromAbc(builder: CaseBuilder): void {
  const { dice } = builder;
  const kind = dice.pick(KINDS);
  const needed = kind === "sequence" ? ["__len__", "__getitem__"] : ["__len__", "__getitem__", "__iter__"];
  const methods = Object.entries(collectionMethods(builder, kind)).filter(
    ([name]) => needed.includes(name) || dice.chance(0.3),
  );
  defineAndUse(
    builder,
    [IMPORT_COLLECTION_ABCS, defineClass("Items", [abcOf(kind)], ...methods.map(([, method]) => method))],
    [tryAsCollection(dice, call("Items"), kind), tryAsCollection(dice, call("Items"), kind)],
  );
}

/** A class is one kind or the other: that of its first marked ancestor, or of the latest registration. */
function contestKind(builder: CaseBuilder): void {
  const { dice } = builder;
  const [one, other] = dice.sample(KINDS, 2) as [CollectionKind, CollectionKind];
  const ask = (name: string) => tryPatterns(call(name), ["*_"], mapping([]));
  const bases = dice.pick([["Base"], ["Base"], ["Base", "Side"], ["Side", "Base"]]);
  const change = dice.oneOf<Line[]>(
    () => [registerAs(other, dice.pick(["Base", "Sub"]))],
    () => [registerAs(other, "Side"), defineClass("Sub", bases)],
    () => [registerAs(other, "Side"), assign("Sub.__bases__", ["Side"])],
    () => [defineClass("Sub", [dice.pick(["str", "bytes", "list", "dict"])]), registerAs(other, "Sub")],
  );
  defineAndUse(
    builder,
    [
      IMPORT_COLLECTION_ABCS,
      defineClass("Base", []),
      defineClass("Side", []),
      ...dice.sample([defineClass("Sub", bases), registerAs(one, "Base")], 2),
    ],
    [ask("Sub"), [...change, ask("Sub")]],
  );
}

const probeOf = (kind: string, written: string) =>
  withA("pass", `from collections.abc import ${kind}`, `x = ${kind}.register(A)`) +
  matchProbe("A()", written);

export const collectionAbcs: FeatureModule<"collection-abcs"> = {
  name: "collection-abcs",
  summary: "Sequence and Mapping of collections.abc, as patterns see them",
  requires: ["match"],
  isFine: true,
  signs: { words: "collections.abc" },
  probes: [probeOf("Sequence", "[*_]"), probeOf("Mapping", "{}")],
  steps: [
    { name: "derive-from-collection-abc", weight: 3.5, generate: deriveFromAbc },
    { name: "contest-collection-kind", weight: 6, generate: contestKind },
  ],
};
