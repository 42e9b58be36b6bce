import type { Shard } from "../campaign/result.js";

/** Timers hold 32 bits of milliseconds, which is a little over 24 days. */
const MOST_SECONDS = 1_000_000;

/** A kind of value, as an option spells it and as JSON holds it. Both readers give `undefined` for a wrong one. */
export interface Kind<Value> {
  /** A sentence for whoever gave a wrong value. */
  readonly advice: string;
  fromText(text: string): Value | undefined;
  fromJson(json: unknown): Value | undefined;
}

export const onOrOff: Kind<boolean> = {
  advice: "Give true or false.",
  fromText: (text) => (["true", "false"].includes(text) ? text === "true" : undefined),
  fromJson: (json) => (typeof json === "boolean" ? json : undefined),
};

/** Refuses blank text: an unset variable gives it, and as a path it would mean the working folder. */
export function text(advice: string, pattern = /\S/): Kind<string> {
  return textual(advice, (given) => (pattern.test(given) ? given : undefined));
}

export const path = text("Give a path.", /./s);

export function oneOf<const Choice extends string>(choices: readonly Choice[]): Kind<Choice> {
  return textual(`Give one of ${choices.join(", ")}.`, (given) => choices.find((choice) => choice === given));
}

export const shard = textual<Shard>("Give I/N with I from 1 to N, such as 2/4.", (given) => {
  const [index = 0, count = 0] = /^(\d{1,9})\/(\d{1,9})$/.exec(given)?.slice(1).map(Number) ?? [];
  return index >= 1 && index <= count ? { index, count } : undefined;
});

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): Kind<number> {
  const lower = least === Number.MIN_SAFE_INTEGER ? "" : ` of at least ${least}`;
  const range =
    most === Number.MAX_SAFE_INTEGER ? `${lower}, with at most 15 digits` : ` from ${least} to ${most}`;
  return numeric(
    `Give a whole number${range}.`,
    (given) => (/^-?\d+(_\d+)*$/.test(given) ? Number(given.replaceAll("_", "")) : Number.NaN),
    (value) => Number.isInteger(value) && value >= least && value <= most,
  );
}

export const seconds = numeric(
  `Give a number of seconds above 0 and up to ${MOST_SECONDS}.`,
  Number,
  (value) => value > 0 && value <= MOST_SECONDS,
);

/** Words between commas or spaces, or in JSON also an array of them. */
export function list(
  advice: string,
  accepts: (words: readonly string[]) => boolean = () => true,
): Kind<readonly string[]> {
  const fromText = (given: string) => {
    const words = given.split(/[\s,]+/).filter(Boolean);
    return accepts(words) ? words : undefined;
  };
  const fromJson = (json: unknown) => {
    const parts = [json].flat();
    return parts.every((part) => typeof part === "string") ? fromText(parts.join()) : undefined;
  };
  return { advice, fromText, fromJson };
}

/** For an option whose value may be left out. */
export function orTrue<Value>({ advice, fromText, fromJson }: Kind<Value>): Kind<Value | true> {
  return { advice, fromText, fromJson: (json) => json === true || fromJson(json) };
}

function textual<Value>(advice: string, fromText: Kind<Value>["fromText"]): Kind<Value> {
  return { advice, fromText, fromJson: (json) => (typeof json === "string" ? fromText(json) : undefined) };
}

function numeric(
  advice: string,
  parse: (text: string) => number,
  accepts: (value: number) => boolean,
): Kind<number> {
  const fromJson = (json: unknown) => (typeof json === "number" && accepts(json) ? json : undefined);
  return { advice, fromJson, fromText: (given) => fromJson(parse(given)) };
}
