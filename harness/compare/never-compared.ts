import type { Instability, Observation } from "../../program/observation.js";

// Everything that descry leaves out when it compares its own runtime with CPython is in this file.
// Each entry varies between two runs of CPython itself.

/** Where the limit is hit, and so what ran before it and the message, depends on the stack in use. */
export function bothRanOutOfStack(expected: Observation, actual: Observation): boolean {
  return expected.error?.type === "RecursionError" && actual.error?.type === "RecursionError";
}

/** What remains of a step's output, value or message once the parts that vary are left out. */
export function stableText(text: string, instability: Instability | undefined): string {
  const stable = sortSetDisplays(text.replace(ADDRESS, " at 0x"));
  switch (instability) {
    case undefined:
      return stable;
    case "numbers":
      return stable.replace(NUMBER, "0");
    case "order":
      return (stable.match(TOKEN) ?? []).sort().join(" ");
    case "contents":
      return "";
  }
}

/** MicroPython leaves out the `0x`. */
const ADDRESS = / at (?:0x[\da-f]+|[\da-f]{5,}(?=>))/gi;
const NUMBER = /-?\b(?:0x[\da-f]+|\d+)\b/gi;
const TOKEN = /[\p{L}\p{N}_]+|\S/gu;

const DISPLAY_PART = /'(?:\\.|[^\\'\n])*'|"(?:\\.|[^\\"\n])*"|[,:] |./sy;
const CLOSERS: Readonly<Record<string, string>> = { "{": "}", "[": "]", "(": ")", "<": ">" };

interface OpenBracket {
  readonly opener: string;
  readonly items: string[];
  current: string;
  hasKeys: boolean;
}

/** Sorts the elements of each `{a, b}` in the text. Dictionaries and sequences keep their order. */
function sortSetDisplays(text: string): string {
  const open: OpenBracket[] = [];
  let done = "";
  let position = 0;
  while (position < text.length) {
    const innermost = open.at(-1);
    if (!innermost && text[position] !== "{") {
      done += text[position++];
      continue;
    }
    DISPLAY_PART.lastIndex = position;
    const [part = ""] = DISPLAY_PART.exec(text) ?? [];
    position += part.length;
    if (!innermost || Object.hasOwn(CLOSERS, part)) {
      open.push({ opener: part, items: [], current: "", hasKeys: false });
    } else if (part === CLOSERS[innermost.opener]) {
      open.pop();
      const display = contentsOf(innermost, innermost.opener === "{" && !innermost.hasKeys) + part;
      const outer = open.at(-1);
      if (outer) outer.current += display;
      else done += display;
    } else if (part === ", ") {
      innermost.items.push(innermost.current);
      innermost.current = "";
    } else {
      innermost.hasKeys ||= part === ": ";
      innermost.current += part;
    }
  }
  return done + open.map((unclosed) => contentsOf(unclosed, false)).join("");
}

function contentsOf({ opener, items, current }: OpenBracket, sorted: boolean): string {
  const all = [...items, current];
  return opener + (sorted ? all.sort() : all).join(", ");
}
