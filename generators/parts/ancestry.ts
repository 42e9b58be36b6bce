/** Steps that show how a case's classes are related. */

import { call, each, type Line, send, str, type Term } from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { Hook } from "../hooks.js";
import { show } from "../show.js";

/** Which of the case's classes a value belongs to. */
export function memberships(
  builder: CaseBuilder,
  question: "isinstance" | "issubclass",
  value: Term,
  asked: Term = "kind",
): Line {
  return each(
    call(question, value, asked),
    "kind",
    builder.classes.map(({ name }) => name),
  );
}

export function listSubclasses(builder: CaseBuilder): void {
  if (!builder.mayVisitSubclasses()) return;
  const kinds = [...builder.classes, ...builder.metaclasses].map(({ name }) => name);
  // On a metaclass, the name finds the method that serves its instances.
  const listed = builder.has("type-methods")
    ? call("type.__subclasses__", "kind")
    : send("kind", "__subclasses__");
  builder.add(show(each(listed, "kind", kinds)));
}

const check = (name: string): Hook => ({
  name,
  signature: "self, other",
  good: [true, false],
  bad: [1, null, str("yes")],
});

export const INSTANCE_CHECK_HOOKS = [check("__instancecheck__"), check("__subclasscheck__")];
