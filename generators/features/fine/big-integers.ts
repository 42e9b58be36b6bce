import type { FeatureModule } from "../../feature-module.js";
import { lines } from "../../probe-text.js";

/** 2 ** 63 has this many. */
const DIGITS_OF_A_BIG_INTEGER = 19;

export const bigIntegers: FeatureModule<"big-integers"> = {
  name: "big-integers",
  summary: "Integers that fit no machine word",
  isFine: true,
  signs: { syntax: { int: ({ digits }) => digits.length >= DIGITS_OF_A_BIG_INTEGER } },
  probes: [lines("1180591620717411303424")],
};
