import { formatMinorVersion, type PythonBuild, type Version } from "../../program/version.js";

/** One release, `3.13.0`, or a range of them in one minor version, `3.13.0-3.13.4`. */
export const RELEASES = /^(\d+\.\d+)\.(\d+)(?:-\1\.(\d+))?$/;

export function coversRelease(range: string, version: Version): boolean {
  const [, minor, first, last = first] = RELEASES.exec(range) ?? [];
  const [, , patch] = version;
  return minor === formatMinorVersion(version) && patch >= Number(first) && patch <= Number(last);
}

/** Reads `3.14.2`, or `3.14.2t`. */
export function parseRelease(release: string): Omit<PythonBuild, "wordSize"> {
  const [major = 0, minor = 0, patch = 0] = release.split(".").map((part) => Number.parseInt(part, 10));
  return { version: [major, minor, patch], ...(release.endsWith("t") && { freeThreaded: true }) };
}

export function byRelease(left: string, right: string): number {
  return left.localeCompare(right, "en", { numeric: true });
}
