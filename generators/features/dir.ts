import { assign, call, compare, def, defineClass, each, list, send, str } from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import { defineAndUse } from "../parts/own-classes.js";
import { protocol } from "../parts/protocols.js";
import { withA } from "../probe-text.js";

const DIRECTORY = protocol(
  [
    {
      name: "__dir__",
      signature: "self",
      good: [list(str("y"), str("x"), str("x")), [str("x"), str("f")]],
      bad: [1, null, list(1, str("x"))],
    },
  ],
  (value, { names }) => each("name", "name", call("dir", value), compare("name", "in", names.map(str))),
  (value, builder) => compare(str(builder.anyName()), "in", call("dir", value)),
  (value, builder) => (builder.root ? call("type", call("dir", value)) : call("list", call("dir", value))),
);

/** Without an argument, `dir` lists the scope that it is called in. */
function listScope(builder: CaseBuilder): void {
  const listed = call(
    "print",
    each("name", "name", call("dir"), compare("name", "in", ["x", "y", "self"].map(str))),
  );
  const method = def("f", "self", assign("y", 1), listed);
  defineAndUse(
    builder,
    [defineClass("Holder", [], assign("x", 1), listed, method)],
    [send(call("Holder"), "f")],
  );
}

export const dir: FeatureModule<"dir"> = {
  name: "dir",
  summary: "dir and __dir__",
  signs: { words: "__dir__ dir" },
  probes: [withA("x = 1", "'x' in dir(A())"), withA("def __dir__(self): return ['x']", "dir(A())")],
  hooks: () => DIRECTORY,
  steps: [{ name: "list-scope", weight: 0.7, generate: listScope }],
};
