import { isAtLeast, OLDEST_RELEASE, type Release, type Version } from "../../program/version.js";
import { cutAt } from "./widths.js";

/** A value by the release that introduces it, oldest first. */
export type Timeline<T> = { readonly [release: Release]: T };

export function valueAt<T>(timeline: Timeline<T>, version: Version): T {
  const entries = Object.entries(timeline) as [[Release, T], ...[Release, T][]];
  return (entries.findLast(([release]) => isAtLeast(version, release)) ?? entries[0])[1];
}

export function since(release: Release): Timeline<boolean> {
  return { [OLDEST_RELEASE]: false, [release]: true };
}

export function before(release: Release): Timeline<boolean> {
  return { [OLDEST_RELEASE]: true, [release]: false };
}

export function between(first: Release, firstWithout: Release): Timeline<boolean> {
  return { [OLDEST_RELEASE]: false, [first]: true, [firstWithout]: false };
}

/**
 * A message by release, with `{name}` for each part that varies. `{name:50}` cuts the part at 50
 * bytes, as `%.50s` does in CPython.
 */
export function wording(templates: Timeline<string>): Timeline<Wording> {
  return Object.fromEntries(
    Object.entries(templates).map(([release, template]) => [release, compile(template)]),
  );
}

function compile(template: string): Wording {
  // Splitting on a group leaves the literal text at even positions, and the parts between.
  const pieces = template.split(/\{([\w:]+)\}/).map((piece, index) => {
    if (index % 2 === 0) return () => piece;
    const [name = "", width] = piece.split(":");
    const whole = (parts: Parts) => String(settled(parts[name]));
    return width ? (parts: Parts) => cutAt(whole(parts), Number(width)) : whole;
  });
  return (parts = {}) => pieces.reduce((text, piece) => text + piece(parts), "");
}

/** A part that could raise is a function, which is called only if this version's message has the part. */
type Part = string | number | { readonly text: string } | (() => string);
type Parts = Readonly<Record<string, Part>>;

function settled(part: Part | undefined) {
  return typeof part === "function" ? part() : part;
}

export type Wording = (parts?: Parts) => string;
