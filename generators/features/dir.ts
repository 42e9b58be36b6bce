import { call, compare, each, list, str } from "../../program/build.js";
import type { FeatureModule } from "../feature-module.js";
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

export const dir: FeatureModule<"dir"> = {
  name: "dir",
  summary: "dir and __dir__",
  signs: { words: "__dir__ dir" },
  probes: [withA("x = 1", "'x' in dir(A())"), withA("def __dir__(self): return ['x']", "dir(A())")],
  hooks: () => DIRECTORY,
};
