import { closestMatch } from "leven";

/** Asks after the nearest of `names`, whatever the case and the separators. */
export function didYouMean(wrong: string, names: readonly string[]): string {
  const fold = (name: string) => name.toLowerCase().replace(/[-_ ]/g, "");
  const folded = names.map(fold);
  return `Did you mean "${names[folded.indexOf(closestMatch(fold(wrong), folded) ?? "")]}"?`;
}
