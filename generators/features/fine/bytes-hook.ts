import type { FeatureModule } from "../../feature-module.js";
import { withA } from "../../probe-text.js";

export const bytesHook: FeatureModule<"bytes-hook"> = {
  name: "bytes-hook",
  summary: "__bytes__",
  requires: ["conversions"],
  isFine: true,
  signs: { words: "__bytes__" },
  probes: [withA("def __bytes__(self): return b'a'", "bytes(A())")],
};
