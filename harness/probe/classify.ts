import { prerequisitesOf } from "../../generators/feature-table.js";
import { type Feature, featuresOf } from "../../generators/features.js";
import type { Release } from "../../program/version.js";
import type { FailingCase } from "../shrink/minimise.js";

export interface Probed {
  readonly name: Feature;
  /**
   * `missing` fails every check and `partial` some. `extra` fails them because the oracle's version lacks the feature.
   * `blocked` cannot be tried without a missing feature, or without a newer oracle.
   */
  readonly support: "supported" | "partial" | "missing" | "extra" | "blocked";
  readonly blockedBy?: Feature;
  /** The CPython that it needs, if the oracle is older. */
  readonly since?: Release;
  /** The first check that failed. */
  readonly example?: FailingCase;
  /** Every check of a missing or extra feature. */
  readonly failures?: readonly FailingCase[];
}

/** What came of one feature's checks. */
export interface CheckResults {
  readonly name: Feature;
  readonly checks: number;
  readonly failures: readonly FailingCase[];
}

/** Says how far each feature is supported, and puts each lack down to one feature. */
export function classify(results: readonly CheckResults[]): Probed[] {
  const absent = results.filter(isAbsent).map(({ name }) => name);
  // The last prerequisite is the most basic.
  const absentPrerequisite = (name: Feature) =>
    prerequisitesOf(name).findLast((other) => absent.includes(other));

  return results.map(({ name, failures }): Probed => {
    const prerequisite = absentPrerequisite(name);
    if (prerequisite) return { name, support: "blocked", blockedBy: prerequisite };
    const [first] = failures;
    if (!first) return { name, support: "supported" };

    // A check may use a finer part of its own feature, whose absence is no excuse.
    const others = absent.filter((other) => other !== name && !prerequisitesOf(other).includes(name));
    const excuseFor = (failing: FailingCase) => {
      const used = featuresOf(failing.case.program);
      return others.find((other) => used.has(other));
    };
    const example = failures.find((failing) => !excuseFor(failing));
    if (!absent.includes(name))
      return example ? { name, support: "partial", example } : { name, support: "supported" };
    return example
      ? { name, support: "missing", example, failures }
      : { name, support: "blocked", blockedBy: excuseFor(first) };
  });
}

/** An error that is only worded in another way shows that the feature is there. */
function isAbsent({ checks, failures }: CheckResults): boolean {
  return failures.filter(({ failure }) => failure.difference.parting !== "message").length === checks;
}
