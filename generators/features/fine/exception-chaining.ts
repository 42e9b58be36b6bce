import { assign, attempt, call, compare, each, list, raise } from "../../../program/build.js";
import type { Statement } from "../../../program/syntax.js";
import type { CaseBuilder } from "../../case-builder.js";
import type { FeatureModule } from "../../feature-module.js";
import { lines } from "../../probe-text.js";

/** Raising an error again, while one that it led to is being handled, must not make their contexts a cycle. */
function raiseInChain(builder: CaseBuilder): void {
  const { dice } = builder;
  const errors = ["one", "two", "three"];
  const [first, second, third] = errors.map(() => raise(dice.pick(errors))) as [
    Statement,
    Statement,
    Statement,
  ];
  const contexts = errors.map((name) => each(compare(`${name}.__context__`, "is", "other"), "other", errors));
  builder.add(
    assign(
      errors,
      errors.map(() => call("ValueError")),
    ),
    attempt(attempt(first, "Exception", attempt(second, "Exception", third)), "Exception"),
    list(...contexts, "one.__cause__"),
  );
}

export const exceptionChaining: FeatureModule<"exception-chaining"> = {
  name: "exception-chaining",
  summary: "__cause__, __suppress_context__ and __traceback__",
  isFine: true,
  signs: { words: "__cause__ __suppress_context__ __traceback__" },
  probes: [lines("ValueError().__cause__"), lines("ValueError().__suppress_context__")],
  steps: [{ name: "raise-in-chain", weight: 0.15, weightElsewhere: 0.15, generate: raiseInChain }],
};
