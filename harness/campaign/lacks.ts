import { FEATURES, type Feature } from "../../generators/feature-table.js";
import { formatMinorBuild, type PythonBuild } from "../../program/version.js";
import type { Diagnosis } from "../explain/diagnosis.js";
import { isNewerThanOracle } from "../probe/newer.js";
import type { FailingCase } from "../shrink/minimise.js";

/** How the finding of a feature that failed all its probes starts its name. */
export const LACK_PREFIXES = { target: "lacks", oracle: "extra" } as const;

type Lack = Pick<Diagnosis, "title" | "severity"> & { readonly name: string };

/** What to call a feature that failed all its probes. It may be this CPython that lacks it, and not the target. */
export async function describeLack(
  feature: Feature,
  example: FailingCase,
  python: PythonBuild,
): Promise<Lack> {
  const what = `the feature ${feature} (${FEATURES[feature].summary})`;
  if (await isNewerThanOracle(example, python)) {
    const title = `The target has ${what}, which CPython ${formatMinorBuild(python)} lacks`;
    return { name: `${LACK_PREFIXES.oracle}-${feature}`, title, severity: "detail" };
  }
  const { verdict } = example.failure;
  const name = `${LACK_PREFIXES.target}-${feature}`;
  if (verdict !== "crash" && verdict !== "timeout")
    return { name, title: `The target lacks ${what}`, severity: "missing-feature" };
  return {
    name,
    title: `The target ${verdict === "crash" ? "crashes" : "hangs"} on ${what}`,
    severity: "crash",
  };
}
