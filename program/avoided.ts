import { isAtLeast, type Release, type Version } from "./version.js";

interface Avoidance {
  readonly since?: Release;
  /** From this release on, CPython is known to be free of it. An earlier one may be too. */
  readonly fixedIn?: Release;
}

/**
 * What default generation steers clear of: only what crashes, hangs, is wrong or is unstable in CPython itself, and
 * cannot be blamed on it. docs/cpython-faults.md explains each.
 */
export const AVOIDED = {
  "changing-a-spliced-class": { since: "3.10", fixedIn: "3.13.12" },
  "default-mro-below-a-custom-one": { fixedIn: "3.9.18" },
  "stale-after-refused-bases": {},
  "splicing-a-dict-into-slots": {},
  "object-setattr-on-a-metaclass": {},
  "copying-a-property-with-none": { fixedIn: "3.12" },
  "reading-an-uninitialised-wrapper": { since: "3.14", fixedIn: "3.14.8" },
  "unreadable-iter-on-a-dict": {},
  "binding-an-uninitialised-super": { since: "3.13" },
  "visiting-subclasses-after-a-lost-class": {},
  "an-address-among-colliding-keys": {},
  "a-length-that-is-its-object": { since: "3.14" },
  "registering-a-class-with-subclasses": { since: "3.10", fixedIn: "3.11" },
  "anext-with-a-default": { since: "3.10", fixedIn: "3.13.16" },
  "throwing-a-class-that-makes-no-exception": { fixedIn: "3.9.7" },
  "copying-a-property-into-another-type": { since: "3.10", fixedIn: "3.11.2" },
  "endless-iteration": {},
} as const satisfies Record<string, Avoidance>;

export type Hazard = keyof typeof AVOIDED;

export function hazardsOf(version: Version): Hazard[] {
  return (Object.keys(AVOIDED) as Hazard[]).filter((hazard) => {
    const { since, fixedIn }: Avoidance = AVOIDED[hazard];
    return (!since || isAtLeast(version, since)) && !(fixedIn && isAtLeast(version, fixedIn));
  });
}
