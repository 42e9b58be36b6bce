import { facts } from "../../versions/facts.js";

const EDIT_COST = 2;
const CASE_COST = 1;

/** _Py_CalculateSuggestions: the end of the message for a misspelt keyword, or nothing. */
export function suggestion(keyword: string, candidates: readonly string[]): string {
  if (!facts.suggestsKeywords) return "";
  let best: { name: string; cost: number } | undefined;
  for (const name of candidates) {
    const cost = editCost(keyword, name);
    // No more than a third of the characters may need changing.
    const closeEnough = cost <= Math.floor(((keyword.length + name.length + 3) * EDIT_COST) / 6);
    if (closeEnough && (!best || cost < best.cost)) best = { name, cost };
  }
  return best ? `. Did you mean '${best.name}'?` : "";
}

/** Levenshtein distance, with a change of case at half price. */
function editCost(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, column) => column * EDIT_COST);
  for (const source of from) {
    const above = row;
    row = [(above[0] as number) + EDIT_COST];
    [...to].forEach((target, column) => {
      const swap =
        source === target ? 0 : source.toLowerCase() === target.toLowerCase() ? CASE_COST : EDIT_COST;
      const gap = Math.min(row[column] as number, above[column + 1] as number) + EDIT_COST;
      row.push(Math.min((above[column] as number) + swap, gap));
    });
  }
  return row.at(-1) as number;
}
