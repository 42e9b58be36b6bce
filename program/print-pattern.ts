import { expressions } from "./print-expression.js";
import type { Expression, Pattern } from "./syntax.js";

export function printPattern(pattern: Pattern): string {
  switch (pattern.form) {
    case "value":
      return expressions.print(pattern.value);
    case "as": {
      const { pattern: inner, target } = pattern;
      if (!inner) return printTarget(target);
      return `${inner.form === "or" ? printPattern(inner) : printClosed(inner)} as ${printTarget(target)}`;
    }
    case "or":
      return pattern.patterns.map(printClosed).join(" | ");
    case "sequence":
      return `[${pattern.patterns.map(printPattern).join(", ")}]`;
    case "star":
      return `*${printTarget(pattern.target)}`;
    case "mapping": {
      const entries = pattern.entries.map(
        (entry) => `${expressions.print(entry.key)}: ${printPattern(entry.pattern)}`,
      );
      if (pattern.target) entries.push(`**${printTarget(pattern.target)}`);
      return `{${entries.join(", ")}}`;
    }
    case "class": {
      const keywords = pattern.keywords.map((keyword) => `${keyword.name}=${printPattern(keyword.pattern)}`);
      return `${expressions.print(pattern.value)}(${[...pattern.patterns.map(printPattern), ...keywords].join(", ")})`;
    }
  }
}

function printClosed(pattern: Pattern): string {
  const isOpen = pattern.form === "or" || (pattern.form === "as" && pattern.pattern);
  return isOpen ? `(${printPattern(pattern)})` : printPattern(pattern);
}

function printTarget(target: Expression | undefined): string {
  return target ? expressions.print(target) : "_";
}
