import type { FeatureModule } from "../feature-module.js";
import { withA } from "../probe-text.js";

export const instanceDict: FeatureModule<"instance-dict"> = {
  name: "instance-dict",
  summary: "Reading and filling an instance's __dict__",
  themeChance: 0.35,
  signs: {
    syntax: { str: ({ value }) => value === "__dict__" },
    attributes: { __dict__: ({ object }, scope) => !scope.isClass(object) },
    calls: { vars: ({ args: [owner] }, scope) => owner !== undefined && !scope.isClass(owner) },
  },
  probes: [withA("pass", "a = A()", "a.x = 1", "a.__dict__['x']"), withA("x = 1", "'x' in A().__dict__")],
};
