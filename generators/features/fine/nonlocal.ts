import type { FeatureModule } from "../../feature-module.js";
import { always } from "../../inspection/queries.js";
import { lines } from "../../probe-text.js";

export const nonlocal: FeatureModule<"nonlocal"> = {
  name: "nonlocal",
  summary: "The nonlocal statement",
  isFine: true,
  signs: { syntax: { nonlocal: always } },
  probes: [
    lines(
      "def f(n):",
      "    def g():",
      "        nonlocal n",
      "        n = 2",
      "    g()",
      "    return n",
      "f(1)",
    ),
  ],
};
