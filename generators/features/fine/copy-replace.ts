import { call, keyword } from "../../../program/build.js";
import type { FeatureModule } from "../../feature-module.js";
import { LABEL } from "../../hooks.js";
import { protocol } from "../../parts/protocols.js";
import { withA } from "../../probe-text.js";

const REPLACING = protocol(
  [{ name: "__replace__", signature: "self, **changes", good: [LABEL], bad: [null] }],
  (value) => call("copy.replace", value, keyword("x", 1)),
);

export const copyReplace: FeatureModule<"copy-replace"> = {
  name: "copy-replace",
  summary: "copy.replace and __replace__",
  requires: ["copy"],
  since: "3.13",
  isFine: true,
  signs: { words: "copy.replace __replace__" },
  probes: [withA("def __replace__(self, x): return x", "import copy", "copy.replace(A(), x=1)")],
  hooks: () => REPLACING,
};
