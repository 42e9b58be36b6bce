import type { FeatureModule } from "../../feature-module.js";
import { always } from "../../inspection/queries.js";
import { withA } from "../../probe-text.js";

export const weakrefAttribute: FeatureModule<"weakref-attribute"> = {
  name: "weakref-attribute",
  summary: "Reading an instance's __weakref__",
  requires: ["weak-references"],
  isFine: true,
  signs: {
    attributes: { __weakref__: always },
    calls: { hasattr: ({ args: [, name] }) => name?.kind === "str" && name.value === "__weakref__" },
  },
  probes: [withA("pass", "A().__weakref__")],
};
