const DISPLAY_PART = /'(?:\\.|[^\\'\n])*'|"(?:\\.|[^\\"\n])*"|[,:] |./sy;
const CLOSERS: Readonly<Record<string, string>> = { "{": "}", "[": "]", "(": ")", "<": ">" };

/** The text between a pair of brackets, split at its own commas. */
interface Display {
  readonly opener: string;
  readonly items: string[];
  hasKeys: boolean;
}

/** Sorts the elements of each `{a, b}` in the text. Dictionaries and sequences keep their order. */
export function sortSetDisplays(text: string): string {
  return rewriteDisplays(text, "{", ({ opener, items, hasKeys }) =>
    opener === "{" && !hasKeys ? items.sort() : items,
  );
}

/** Takes items out of the lists, sets and dictionaries in the text. */
export function dropItems(text: string, isDropped: (item: string) => boolean): string {
  return rewriteDisplays(text, "{[", ({ opener, items }) =>
    opener === "{" || opener === "[" ? items.filter((item) => !isDropped(item)) : items,
  );
}

/** Works from the inside out. Outside all displays, only one of `starters` opens one. */
function rewriteDisplays(text: string, starters: string, rewrite: (display: Display) => string[]): string {
  const open: Display[] = [];
  let done = "";
  const append = (part: string) => {
    const items = open.at(-1)?.items;
    if (items) items[items.length - 1] += part;
    else done += part;
  };
  for (let position = 0; position < text.length; ) {
    const innermost = open.at(-1);
    if (!innermost && !starters.includes(text.charAt(position))) {
      done += text[position++];
      continue;
    }
    DISPLAY_PART.lastIndex = position;
    const [part = ""] = DISPLAY_PART.exec(text) ?? [];
    position += part.length;
    if (!innermost || Object.hasOwn(CLOSERS, part)) {
      open.push({ opener: part, items: [""], hasKeys: false });
    } else if (part === CLOSERS[innermost.opener]) {
      open.pop();
      append(innermost.opener + rewrite(innermost).join(", ") + part);
    } else if (part === ", ") {
      innermost.items.push("");
    } else {
      innermost.hasKeys ||= part === ": ";
      append(part);
    }
  }
  return done + open.map(({ opener, items }) => opener + items.join(", ")).join("");
}
