/** Special methods in places where operations must not look. */

import { assign, call, defineClass, dot, lambda, or, str, type Term } from "../../program/build.js";
import type { Statement } from "../../program/syntax.js";
import type { CaseBuilder } from "../case-builder.js";
import type { StepGenerator } from "../feature-module.js";
import {
  NUMBER_METHODS,
  OTHER_METHODS,
  type SpecialMethod,
  usableMethods,
} from "../parts/special-methods.js";

/** Says whose it is and how many arguments it got, so it shows how it was bound. */
const reporter = (label: string, result: Term) =>
  lambda("*args", or(call("print", str(label), call("len", "args")), result));

const definitions = (owner: string, { names, result }: SpecialMethod) =>
  names.map((name) => assign(name, reporter(`${owner}.${name}`, result)));

/** An operation asks the type, whatever the instance holds and whether or not the type has an answer. */
function storeOnInstance(builder: CaseBuilder): void {
  const methods = [...usableMethods(builder, OTHER_METHODS, 5), ...usableMethods(builder, NUMBER_METHODS, 3)];
  if (methods.length === 0) return;
  const stores: Statement = {
    kind: "assign",
    targets: methods.flatMap(({ names }) => names.map((name) => dot("subject", name))),
    value: reporter("stored on the instance", 1),
  };
  // The class's own `__setattr__` would keep the instance from holding anything.
  const own = builder.dice.some(methods, 0.45).filter(({ names }) => !names.includes("__setattr__"));
  builder.once(
    "Holder",
    defineClass("Holder", [], ...own.flatMap((method) => definitions("Holder", method))),
    assign("subject", call("Holder")),
    stores,
    ...methods.flatMap(({ use }) => use("subject", builder)),
  );
}

export const SPECIAL_METHOD_STEPS: readonly StepGenerator[] = [
  { name: "store-hooks-on-instance", weight: 1.8, generate: storeOnInstance },
];
