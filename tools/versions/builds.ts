import { execaSync } from "execa";
import { inCheckout } from "../checkout.js";

export interface Build {
  readonly version: readonly [major: number, minor: number, patch: number];
}

/** What a script in this folder prints on each interpreter that the command line names, oldest first. */
export function describeBuilds<Described extends Build>(script: string): Described[] {
  const pythons = process.argv.slice(2);
  if (pythons.length === 0) throw new Error("Name every supported interpreter.");
  return pythons
    .map(
      (python): Described =>
        JSON.parse(execaSync(python, ["-I", inCheckout("tools/versions", script)]).stdout),
    )
    .sort((a, b) => a.version[1] - b.version[1] || a.version[2] - b.version[2]);
}
