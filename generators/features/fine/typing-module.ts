import type { FeatureModule } from "../../feature-module.js";
import { lines } from "../../probe-text.js";

export const typingModule: FeatureModule<"typing-module"> = {
  name: "typing-module",
  summary: "The typing module",
  isFine: true,
  isUnmodelled: true,
  modules: ["typing"],
  signs: { words: "typing" },
  probes: [lines("import typing")],
};
