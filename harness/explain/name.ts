import type { Difference } from "../compare/comparison.js";
import type { Diagnosis } from "./diagnosis.js";

const MOST_WORDS = 6;

/** What was broken and how badly, fit for a file name, such as `construct-init-result-missing-error`. */
export function nameOf({ suspects, severity }: Diagnosis, { signature, parting }: Difference): string {
  const [subject = signature.split(":")[0] ?? ""] = suspects;
  const words = subject.toLowerCase().match(/[a-z]{1,20}/g) ?? [];
  return [...[...new Set(words)].slice(0, MOST_WORDS), parting === "timeout" ? "hang" : severity].join("-");
}
