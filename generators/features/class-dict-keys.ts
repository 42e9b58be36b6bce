import { call } from "../../program/build.js";
import type { Expression } from "../../program/syntax.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import { ownerOfDict, usesParameter } from "../inspection/queries.js";
import type { Scope } from "../inspection/scope.js";
import type { StoredMember } from "../inspection/signs.js";
import { dictOf } from "../parts/attributes.js";
import { withA } from "../probe-text.js";

function listKeys(builder: CaseBuilder): void {
  const owner = builder.dice.pick([
    ...builder.classes,
    ...builder.metaclasses,
    ...builder.descriptorClasses,
  ]).name;
  builder.add(call("list", dictOf(builder, owner)));
}

/** Whose dictionary is listed by iterating over `source`, if anyone's. */
function keysListedBy(source: Expression | undefined, scope: Scope): "class" | "instance" | undefined {
  const owner = source && ownerOfDict(source, scope);
  if (owner) return scope.isClass(owner) ? "class" : "instance";
  if (source?.kind !== "call") return undefined;
  if (source.callee.kind === "attribute") return keysListedBy(source.callee.object, scope);
  return scope.wordOf(source.callee) === "dir" ? "class" : undefined;
}

/** The fourth argument of a metaclass's constructor is the namespace of the class. */
function listsNamespace(member: StoredMember, scope: Scope): boolean {
  return (
    member.owner?.kind === "metaclass" &&
    usesParameter(
      member,
      3,
      (node, isNamespace) =>
        node.kind === "call" && scope.wordOf(node.callee) === "list" && isNamespace(node.args[0]),
    )
  );
}

export const classDictKeys: FeatureModule<"class-dict-keys"> = {
  name: "class-dict-keys",
  summary: "The exact keys of a class dictionary, and the order of keys in any __dict__",
  requires: ["class-dict"],
  isPrivate: true,
  signs: {
    calls: {
      list: ({ args: [source] }, scope) => keysListedBy(source, scope) !== undefined,
      "sorted len": ({ args: [source] }, scope) => keysListedBy(source, scope) === "class",
    },
    members: { "__new__ __init__": listsNamespace },
  },
  probes: [withA("x = 1", "list(A.__dict__)"), withA("pass", "len(A.__dict__)")],
  steps: [{ name: "list-class-keys", weight: 4.6, weightElsewhere: 0.6, generate: listKeys }],
};
