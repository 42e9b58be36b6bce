import type { Difference } from "../compare/comparison.js";
import type { Diagnosis } from "./diagnosis.js";

const MOST_WORDS = 6;

/** What was broken and how badly, fit for a file name, such as `construct-init-result-missing-error`. */
export function nameOf({ rule, suspects, severity }: Diagnosis, { signature, parting }: Difference): string {
  const broken = suspects.find((suspect) => suspect.split(" ")[0] === rule);
  const subject = broken ?? suspects[0] ?? signature.split(":")[0] ?? "";
  const words = subject.toLowerCase().match(/[a-z]{1,20}/g) ?? [];
  return [...[...new Set(words)].slice(0, MOST_WORDS), parting === "timeout" ? "hang" : severity].join("-");
}
