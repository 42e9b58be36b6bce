import { isAtLeast, type Release, type Version } from "./version.js";

interface Avoidance {
  /** What CPython itself does. Nothing is avoided for the sake of an implementation under test. */
  readonly trouble: "crashes" | "hangs" | "is wrong" | "is unstable";
  readonly reason: string;
  readonly since?: Release;
  /** The first release that is known to be free of it. */
  readonly fixedIn?: Release;
}

/** What default generation steers clear of. */
export const AVOIDED = {
  "changing-a-spliced-class": {
    trouble: "is wrong",
    reason: "A class that mro() adds is not a base, so a change to it leaves the attribute cache stale.",
    since: "3.10",
    fixedIn: "3.13.12",
  },
  "default-mro-below-a-custom-one": {
    trouble: "crashes",
    reason:
      "A metaclass that uses type.mro, on a class whose base was made by another mro(), frees that method.",
    fixedIn: "3.9.18",
  },
  "stale-after-refused-bases": {
    trouble: "is wrong",
    reason:
      "If a class gains an mro() late, and a descendant then refuses an assignment to __bases__, that descendant's attribute cache stops following its ancestors.",
  },
  "splicing-a-dict-into-slots": {
    trouble: "crashes",
    reason:
      "When mro() or __bases__ puts a plain class among the ancestors of a new class with __slots__, instances get a __dict__ that has no storage.",
  },
  "object-setattr-on-a-metaclass": {
    trouble: "crashes",
    reason:
      "A metaclass that takes both __setattr__ and __delattr__ from object changes classes behind the back of the attribute cache, which then gives stale or freed values.",
  },
  "copying-a-property-with-none": {
    trouble: "crashes",
    reason: "property.getter(None) drops a reference to None, and in the end the process aborts.",
    fixedIn: "3.12",
  },
  "reading-an-uninitialised-wrapper": {
    trouble: "is wrong",
    reason: "classmethod.__new__(classmethod).__annotations__ reads an attribute through a null pointer.",
    since: "3.14",
    fixedIn: "3.14.8",
  },
  "unreadable-iter-on-a-dict": {
    trouble: "is wrong",
    reason:
      "When reading __iter__ fails on a subclass of dict, the fallback on __getitem__ raises SystemError.",
  },
  "binding-an-uninitialised-super": {
    trouble: "crashes",
    reason: "super.__new__(super).__get__(1) follows a null pointer.",
    since: "3.13",
  },
  "visiting-subclasses-after-a-lost-class": {
    trouble: "is unstable",
    reason:
      "An unreachable or refused class stays a subclass until the collector happens to run. __subclasses__() lists it, and assigning __bases__ calls its mro().",
  },
  "an-address-among-colliding-keys": {
    trouble: "is unstable",
    reason:
      "The error for an inconsistent MRO puts the bases in a dictionary. If two hash alike, the address of a third decides how often __eq__ is called.",
  },
  "a-length-that-is-its-object": {
    trouble: "hangs",
    reason:
      "If __bool__ cannot be read, the truth of what __len__ returns is asked with no check on recursion. In Pyodide that never ends.",
    since: "3.14",
  },
  "registering-a-class-with-subclasses": {
    trouble: "is wrong",
    reason:
      "Registering a class as a Sequence or a Mapping marks only the first of its subclasses for patterns.",
    since: "3.10",
    fixedIn: "3.11",
  },
  "anext-with-a-default": {
    trouble: "crashes",
    reason: "When __anext__ raises, anext() with a default wraps a null pointer.",
    since: "3.10",
    fixedIn: "3.13.16",
  },
  "endless-iteration": {
    trouble: "hangs",
    reason: "Iteration falls back on __getitem__, and never ends if that never raises.",
  },
} as const satisfies Record<string, Avoidance>;

export type Hazard = keyof typeof AVOIDED;

export function hazardsOf(version: Version): Hazard[] {
  return (Object.keys(AVOIDED) as Hazard[]).filter((hazard) => {
    const { since, fixedIn }: Avoidance = AVOIDED[hazard];
    return (!since || isAtLeast(version, since)) && !(fixedIn && isAtLeast(version, fixedIn));
  });
}
