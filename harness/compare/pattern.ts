// What several texts have in common, as a test for other texts. It is found line by line, then word by word.

import { align, type Stretch, tally } from "./alignment.js";

export type Pattern = (text: string) => boolean;

const TOKEN = /(?<![\w)\]])-?\d+(?:[.:]\d+)*(?:e[-+]?\d+)?(?!\w)|[\p{L}\p{N}_]+|[^\S\n]+|./gsu;

const linesOf = (text: string): string[] => text.split("\n");
const tokensOf = (text: string): string[] => text.match(TOKEN) ?? [];
const itemsOf = (text: string): string[] => text.split(/, |[[\]{}\n]/);
const innermostDisplaysOf = (text: string): string[] => text.match(/[([{][^()[\]{}\n]*[)\]}]/g) ?? [];

/** A text fits if it differs from the samples only where, and only as, they differ from each other. */
export function patternOf(samples: readonly string[]): Pattern {
  const distinct = [...new Set(samples)];
  if (distinct.length === 1) return (text) => text === distinct[0];
  const drawn = drawnFromMany(distinct);
  if (drawn) return drawn;
  const tests = [
    keepsCommonWords(distinct),
    staysPermutation(distinct, linesOf),
    staysPermutation(distinct, innermostDisplaysOf),
    staysPermutation(distinct, itemsOf),
    staysPermutation(distinct, tokensOf),
    keepsShape(distinct, linesOf, (lines) => keepsShape(lines, tokensOf, isOfSameKind)),
  ];
  return (text) => tests.every((fits) => fits(text));
}

/** So many words, each missing from one sample or another, show that any might have been. */
const MANY = 16;

/** For what is left of a set that is too large for the samples to have tried each element. */
function drawnFromMany(samples: readonly string[]): Pattern | undefined {
  const worded = samples.map(wordsOf);
  const [length, otherLength] = new Set(worded.map((words) => words.length));
  const holders = tally(worded.flatMap((words) => [...new Set(words)]));
  const isRarelyMissing = (count: number) => count < samples.length && count > samples.length * 0.75;
  if (otherLength !== undefined || [...holders.values()].filter(isRarelyMissing).length < MANY)
    return undefined;
  const tallies = worded.map(tally);
  return (text) => {
    const words = wordsOf(text);
    const isHeld = ([word, count]: [string, number]) => tallies.some((it) => (it.get(word) ?? 0) >= count);
    return words.length === length && [...tally(words)].every(isHeld);
  };
}

/** A word that is in every sample may move, but may not go. */
function keepsCommonWords(samples: readonly string[]): Pattern {
  const [first = new Map<string, number>(), ...others] = samples.map((text) => tally(wordsOf(text)));
  return (text) => {
    const counts = tally(wordsOf(text));
    return [...first].every(
      ([word, count]) =>
        (counts.get(word) ?? 0) >= Math.min(count, ...others.map((other) => other.get(word) ?? 0)),
    );
  };
}

function staysPermutation(samples: readonly string[], split: (text: string) => string[]): Pattern {
  const contents = (text: string) => split(text).sort().join("\0");
  const [shared, other] = new Set(samples.map(contents));
  return (text) => other !== undefined || contents(text) === shared;
}

/** One place of a shape. It takes one item, or any number if it is a gap. */
interface Place {
  readonly takes: Pattern;
  readonly isGap: boolean;
}

/** `varyingPattern` makes the test for a place that holds different items in different samples. */
function keepsShape(
  samples: readonly string[],
  split: (text: string) => string[],
  varyingPattern: (items: string[]) => Pattern,
): Pattern {
  const stretches = align(samples.map(split));
  const movable = movableItems(stretches);
  const [start, end] = [stretches.findIndex(varies), stretches.findLastIndex(varies)];

  const places = stretches.map((stretch, index): Place => {
    if (stretch.isGap) return { takes: gapPattern(stretch), isGap: true };
    const items = [...new Set(stretch.parts.flat())];
    const [item = ""] = items;
    const fits = items.length > 1 ? varyingPattern(items) : (text: string) => text === item;
    // An item that moves elsewhere has stayed here only by chance.
    const isOpen = index >= start && index <= end && movable.has(item);
    return { takes: isOpen ? (text) => movable.has(text) || fits(text) : fits, isGap: false };
  });
  return (text) => fills(places, split(text));
}

function varies({ parts, isGap }: Stretch): boolean {
  return isGap || parts.some(([item]) => item !== parts[0]?.[0]);
}

function movableItems(stretches: readonly Stretch[]): Set<string> {
  return new Set(
    stretches.flatMap((stretch) => (varies(stretch) && !stretch.isGap ? stretch.parts.flat() : [])),
  );
}

/** Follows every way of sharing out the items at once, so that many gaps cannot make it slow. */
function fills(places: readonly Place[], items: readonly string[]): boolean {
  let reached = [0];
  for (const { takes, isGap } of places) {
    const takesAt = (index: number) => index < items.length && takes(items[index] as string);
    const next: number[] = [];
    for (let index of reached) {
      if (!isGap) {
        if (takesAt(index)) next.push(index + 1);
      } else if (index > (next.at(-1) ?? -1)) {
        do next.push(index);
        while (takesAt(index++));
      }
    }
    reached = next;
  }
  return reached.includes(items.length);
}

/** A gap takes the words that it held in the samples, and others of a kind that it held several of. */
function gapPattern({ parts }: Stretch): Pattern {
  const held = parts.filter(({ length }) => length > 0).map((items) => new Set(items.flatMap(wordsOf)));
  const all = new Set(held.flatMap((words) => [...words]));
  const changing = [...all].filter((word) => held.length === 1 || held.some((words) => !words.has(word)));
  const isLikeChanging = isOfSameKind(changing);
  return (item) => wordsOf(item).every((word) => all.has(word) || isLikeChanging(word));
}

function isOfSameKind(tokens: readonly string[]): Pattern {
  const kinds = new Set(tokens.map(kindOf));
  // Hexadecimal digits may be all decimal by chance.
  if (kinds.has("word")) kinds.add("number");
  return (token) => kinds.has(kindOf(token));
}

function kindOf(token: string): string {
  if (token === "True" || token === "False") return "truth";
  if (/^-?\d+(?:[.:]\d+)*(?:e[-+]?\d+)?$/.test(token)) return "number";
  if (/^0x[\da-f]+$/i.test(token)) return "hexadecimal";
  if (isWord(token)) return "word";
  return token.trim() === "" ? "space" : token;
}

function isWord(token: string): boolean {
  return /[\p{L}\p{N}_]/u.test(token);
}

export function wordsOf(text: string): string[] {
  return tokensOf(text).filter(isWord);
}
