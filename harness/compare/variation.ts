import { dropItems, sortSetDisplays } from "./displays.js";
import { type Pattern, patternOf, wordsOf } from "./pattern.js";

type Blanker = (text: string) => string;

const SPECIAL_NAME = /\b(?:__\w+__|_abc_\w+)\b/g;
const LISTED_NAME = /^\(?'(\w+)'/;

/**
 * The test for texts that are as the samples are, but for what varies among them. Sets and lists of special
 * names have a known form, so where the samples show that one varies, it is cut out exactly.
 */
export function allowedBy(samples: readonly string[]): Pattern {
  let blank: Blanker = (text) => text;
  let blanked = [...new Set(samples)];
  for (const blankerFor of [setOrderBlanker, withoutUnsharedNames, printedNamesBlanker]) {
    const next = blanked.length > 1 ? blankerFor(blanked) : undefined;
    if (!next) continue;
    const earlier = blank;
    blank = (text) => next(earlier(text));
    blanked = [...new Set(blanked.map(next))];
  }
  const fits = patternOf(blanked);
  return (text) => fits(blank(text));
}

function setOrderBlanker(samples: readonly string[]): Blanker | undefined {
  const displays = new Set(samples.map((text) => text.match(/\{.*\}/g)?.join()));
  return displays.size > 1 ? sortSetDisplays : undefined;
}

/** Takes the special names that are not in every sample out of lists, sets and dictionaries. */
export function withoutUnsharedNames(samples: readonly string[]): Blanker | undefined {
  const isOptional = optionalNames(samples);
  return isOptional && ((text) => dropItems(text, (item) => isOptional(LISTED_NAME.exec(item)?.[1] ?? "")));
}

/** For names that are printed one to a line, or joined in one. */
function printedNamesBlanker(samples: readonly string[]): Blanker | undefined {
  const isOptional = optionalNames(samples);
  if (!isOptional) return undefined;
  const withoutLines = (text: string) =>
    text.replace(/.*\n/g, (line) => (line.match(SPECIAL_NAME)?.some(isOptional) ? "" : line));
  const withoutWords = (text: string) =>
    text
      .replace(/(\w+)[, ]*/g, (whole, word: string) => (isOptional(word) ? "" : whole))
      .replace(/[, ]+(?=['"]?$)/gm, "");
  const leavesSameWords = (blank: Blanker) =>
    new Set(samples.map((text) => wordsOf(blank(text)).sort().join())).size === 1;
  return [withoutWords, withoutLines].find(leavesSameWords);
}

/** If the samples differ in their special names, a test for the special names that are not in all of them. */
function optionalNames(samples: readonly string[]): ((name: string) => boolean) | undefined {
  const named = samples.map((text) => new Set(text.match(SPECIAL_NAME)));
  const isOptional = (name: string) =>
    name.match(SPECIAL_NAME)?.[0] === name && named.some((names) => !names.has(name));
  return named.some((names) => [...names].some(isOptional)) ? isOptional : undefined;
}
