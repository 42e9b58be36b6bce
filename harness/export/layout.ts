import { printIndented } from "../../program/print.js";
import type { Block, Statement } from "../../program/syntax.js";

/** Python that has no need of a syntax tree, such as a comment. */
export function verbatim(source: string): Statement {
  return { kind: "opaqueStatement", construct: "verbatim", source };
}

/** Prints the statements of each step. Those that take one line stay together, and the rest stand apart. */
export function printSteps(steps: readonly Block[], indent = ""): string {
  const texts = steps
    .filter((block) => block.length > 0)
    .map((block) => block.map((each) => printIndented(each, indent)).join("\n"));
  const standsApart = (text = "") => text.includes("\n") || /^\s*(?:class|def) /.test(text);
  const before = (at: number) => (standsApart(texts[at - 1]) || standsApart(texts[at]) ? "\n\n" : "\n");
  return texts.map((text, at) => (at === 0 ? text : before(at) + text)).join("");
}

export function joinSections(sections: readonly string[]): string {
  return `${sections.filter(Boolean).join("\n\n\n")}\n`;
}
