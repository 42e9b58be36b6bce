import type { FeatureModule } from "../feature-module.js";
import type { Protocol } from "../hooks.js";
import { GETATTR, GETATTRIBUTE, readPresentOrMissing } from "../parts/attribute-hooks.js";
import { withA } from "../probe-text.js";

const INTERCEPTED_READS: Protocol = { hooks: [GETATTRIBUTE, GETATTR], use: readPresentOrMissing };

export const getattributeHook: FeatureModule<"getattribute-hook"> = {
  name: "getattribute-hook",
  summary: "__getattribute__",
  signs: { words: "__getattribute__" },
  probes: [
    withA("def __getattribute__(self, name): return name", "A().x"),
    withA(["x = 1", "def __getattribute__(self, name): return 2"], "A().x"),
  ],
  hooks: () => INTERCEPTED_READS,
  favours: { "intercept-every-member": 3 },
};
