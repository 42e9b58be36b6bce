import { assign, attempt, call, del, dot, type Line, str } from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import { withA } from "../probe-text.js";
import { show } from "../show.js";

/** What an AttributeError says it is about. */
function inspectError(builder: CaseBuilder): void {
  const { dice } = builder;
  const { name } = builder.anyObject();
  const failing = dice.oneOf<Line>(
    () => dot(name, builder.anyName()),
    () => call("getattr", name, str("missing")),
    () => call("object.__getattribute__", name, str("missing")),
    () => assign(dot(name, "spare"), 1),
    () => del(dot(name, "absent")),
    () => del(dot(builder.anyInstance().name, "absent")),
  );
  const context = ["name", "obj"].map((field) => call("getattr", "error", str(field), null));
  builder.add(attempt(failing, "AttributeError", call("print", show(context))));
}

export const errorContext: FeatureModule<"error-context"> = {
  name: "error-context",
  summary: "The name and obj of an AttributeError",
  signs: { attributes: { obj: ({ object }, scope) => scope.valueOf(object).kind === "error" } },
  probes: [
    withA("pass", "try: A().x", "except AttributeError as error: print(error.name)"),
    withA("pass", "try: A.x", "except AttributeError as error: print(error.obj is A)"),
  ],
  steps: [{ name: "inspect-attribute-error", weight: 5, generate: inspectError }],
};
