import type { Observation } from "../../program/observation.js";
import type { Strictness, Variants } from "./comparison.js";
import { sortSetDisplays } from "./displays.js";
import { plainText } from "./reprs.js";
import { type Aspect, OUTPUT, VALUE, WORDING } from "./step.js";

/** Long enough to be an address or a hash, in any usual base. */
const LONG_NUMBER = /-?\b(?:0x[\da-f]{5,}|\d{6,}|(?=[a-f]*\d)[\da-f]{8,})\b/gi;
const NUMBER = /-?\b(?:0x[\da-f]+|\d+)\b/gi;

/**
 * A text that is the same for two runs of a target that did the same, wherever their objects were.
 * Some targets have short addresses. To blank those too, give the step's observations in the variants.
 */
export function fingerprintText(
  observation: Observation,
  strictness: Strictness,
  variants: readonly Observation[] = [],
): string {
  const blank = (aspect: Aspect): string => {
    const numbersOf = (it: Observation) => plainText(aspect(it), strictness).match(NUMBER) ?? [];
    const samples = variants.map(numbersOf);
    const varies = (place: number) => new Set(samples.map((numbers) => numbers[place])).size > 1;
    let place = 0;
    const text = plainText(aspect(observation), strictness).replace(NUMBER, (it) =>
      varies(place++) ? "0" : it,
    );
    return sortSetDisplays(text.replace(LONG_NUMBER, "0"));
  };
  const { value, error } = observation;
  const wording = strictness.messages ? blank(WORDING) : "";
  // The stack runs out at another depth each time, so only which lines were printed counts.
  const output = error?.type === "RecursionError" ? [...new Set(blank(OUTPUT).split("\n"))] : blank(OUTPUT);
  return JSON.stringify([output, value && blank(VALUE), error?.type, error?.exitStatus, wording]);
}

export function observationsAt(variants: Variants | undefined, step: number): Observation[] {
  return variants?.flat().flatMap(({ steps }) => steps[step] ?? []) ?? [];
}
