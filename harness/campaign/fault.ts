import type { Feature } from "../../generators/features.js";
import type { FailingCase, Minimised } from "../shrink/minimise.js";
import { needsOf, upTo } from "../shrink/needs.js";
import type { KnownDifference } from "./known.js";

/** One fault of the target, as far as a campaign can tell. */
export interface Fault {
  /** Faults with the same key are one finding. */
  readonly key: string;
  readonly example: Minimised;
  readonly needs: readonly string[];
  readonly missingFeature?: Feature;
  readonly known?: KnownDifference;
  firstRun: number;
  count: number;
}

/** The fault that this case shows. No failure has been counted towards it yet. */
export function faultOf(example: Minimised, missingFeature?: Feature): Fault {
  const needs = [...needsOf(upTo(example.case.program, example.failure.difference))].sort();
  const identity = example.shrinking === "flaky" ? "flaky" : `needs ${needs.join(", ")}`;
  const key = missingFeature ? `lacks ${missingFeature}` : `${signatureOf(example)}; ${identity}`;
  return { key, example, needs, missingFeature, firstRun: Number.POSITIVE_INFINITY, count: 0 };
}

export function signatureOf({ failure }: FailingCase): string {
  return failure.difference.signature;
}

/** Whether `other` is one more way to show `fault`: it has its signature, and needs all that it needs. */
export function accountsFor(fault: Fault, other: Fault): boolean {
  if (fault.missingFeature) return fault.missingFeature === other.missingFeature;
  return (
    // Only of a fully shrunk case is it true that it needs all that it uses.
    other.example.shrinking === "complete" &&
    signatureOf(fault.example) === signatureOf(other.example) &&
    fault.needs.every((need) => other.needs.includes(need))
  );
}

/** One fault for each finding, in the order of their first runs. */
export function mergeFaults(faults: readonly Fault[]): Fault[] {
  const merged: Fault[] = [];
  for (const fault of faults.toSorted((a, b) => a.needs.length - b.needs.length || a.firstRun - b.firstRun)) {
    const same =
      merged.find(({ key }) => key === fault.key) ?? merged.find((lesser) => isVariant(fault, lesser));
    if (!same) merged.push({ ...fault });
    else {
      same.count += fault.count;
      same.firstRun = Math.min(same.firstRun, fault.firstRun);
    }
  }
  return merged.sort((a, b) => a.firstRun - b.firstRun);
}

/**
 * A shrink can stick with a need to spare. Where the signature holds an exception, that is evidence enough
 * of one fault. "A wrong value" is not, so those findings stay apart.
 */
function isVariant(fault: Fault, lesser: Fault): boolean {
  const { parting } = fault.example.failure.difference;
  const isTelling = parting !== "value" && parting !== "output";
  const areNew = [fault, lesser].every(({ known, example }) => !known && example.shrinking === "complete");
  return isTelling && areNew && !fault.missingFeature && accountsFor(lesser, fault);
}
