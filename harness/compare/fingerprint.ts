import type { Observation } from "../../program/observation.js";
import type { Strictness } from "./comparison.js";
import { sortSetDisplays } from "./displays.js";
import { plainText } from "./reprs.js";
import { WORDING } from "./step.js";

/** Long enough to be an address or a hash, in any usual base. */
const LONG_NUMBER = /-?\b(?:0x[\da-f]{5,}|\d{6,}|(?=[a-f]*\d)[\da-f]{8,})\b/gi;

/** A text that is the same for two runs of a target that did the same, wherever their objects were. */
export function fingerprintText(observation: Observation, strictness: Strictness): string {
  const { output, value, error } = observation;
  const blank = (text: string) => sortSetDisplays(plainText(text, strictness).replace(LONG_NUMBER, "0"));
  const wording = strictness.messages ? blank(WORDING(observation)) : "";
  return JSON.stringify([blank(output), value && blank(value), error?.type, error?.exitStatus, wording]);
}
