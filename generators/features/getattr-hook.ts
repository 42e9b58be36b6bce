import type { FeatureModule } from "../feature-module.js";
import type { Protocol } from "../hooks.js";
import { GETATTR, readPresentOrMissing } from "../parts/attribute-hooks.js";
import { B_OF_A, withA } from "../probe-text.js";

const FALLBACK_READS: Protocol = { hooks: [GETATTR], use: readPresentOrMissing };

export const getattrHook: FeatureModule<"getattr-hook"> = {
  name: "getattr-hook",
  summary: "__getattr__",
  themeChance: 0.2,
  signs: { words: "__getattr__", rules: ["get.getattr"] },
  probes: [
    withA("def __getattr__(self, name): return name", "A().x"),
    withA("def __getattr__(self, name): return name", B_OF_A, "B().x"),
  ],
  hooks: () => FALLBACK_READS,
};
