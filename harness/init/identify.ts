import { openTarget } from "../../oracle/targets/open.js";
import { RUNTIME } from "../../oracle/targets/spec.js";
import { imports, item, list, statement } from "../../program/build.js";
import { toCase } from "../../program/print.js";
import {
  formatMinorVersion,
  isAtLeast,
  NEWEST_RELEASE,
  OLDEST_RELEASE,
  type Version,
} from "../../program/version.js";

const VERSION_INFO = toCase(
  { steps: [imports("sys"), statement(list(item("sys.version_info", 0), item("sys.version_info", 1)))] },
  "generated",
);

export interface Identity {
  /** The name that the target has without `--target-name`. */
  readonly name: string;
  /** The minor version of Python that it says it is, if it says. */
  readonly claims?: string;
  /** The nearest to that which can be an oracle. */
  readonly follows?: string;
}

/** Starts a target, and asks which Python it implements. */
export async function identify(spec: string, timeoutSeconds: number | undefined): Promise<Identity> {
  if (spec === RUNTIME) return { name: RUNTIME };
  const target = await openTarget(spec, { timeoutSeconds });
  try {
    const { steps } = await target.run(VERSION_INFO);
    const [major, minor] =
      /^\[(\d+), (\d+)\]$/
        .exec(steps[1]?.value ?? "")
        ?.slice(1)
        .map(Number) ?? [];
    if (major === undefined || minor === undefined) return { name: target.name };
    const version: Version = [major, minor, 0];
    return { name: target.name, claims: formatMinorVersion(version), follows: nearestOracle(version) };
  } finally {
    await target.close();
  }
}

function nearestOracle(version: Version): string {
  if (isAtLeast(version, NEWEST_RELEASE)) return NEWEST_RELEASE;
  return isAtLeast(version, OLDEST_RELEASE) ? formatMinorVersion(version) : OLDEST_RELEASE;
}
