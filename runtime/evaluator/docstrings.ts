import type { Block } from "../../program/syntax.js";
import { facts } from "../versions/facts.js";

export function docstringOf([first]: Block): string | undefined {
  if (first?.kind !== "expression" || first.value.kind !== "str") return undefined;
  return facts.dedentsDocstrings ? dedent(first.value.value) : first.value.value;
}

/** _PyCompile_CleanDoc */
function dedent(docstring: string): string {
  const [summary = "", ...rest] = docstring.split("\n").map(expandTabs);
  const counted = rest.filter((line) => /[^ ]/.test(line));
  const margin = Math.min(...counted.map((line) => line.search(/[^ ]/)));
  const indent = new RegExp(`^ {0,${counted.length > 0 ? margin : 0}}`);
  return [summary.replace(/^ +/, ""), ...rest.map((line) => line.replace(indent, ""))].join("\n");
}

function expandTabs(line: string): string {
  return line.replace(/([^\t]*)\t/g, (_, before: string) => before + " ".repeat(8 - (before.length % 8)));
}
