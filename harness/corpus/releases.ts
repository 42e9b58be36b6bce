import { formatMinorVersion, type Version } from "../../program/version.js";

/** One release, `3.13.0`, or a range of them in one minor version, `3.13.0-3.13.4`. */
export const RELEASES = /^(\d+\.\d+)\.(\d+)(?:-\1\.(\d+))?$/;

export function coversRelease(range: string, version: Version): boolean {
  const [, minor, first, last = first] = RELEASES.exec(range) ?? [];
  const [, , patch] = version;
  return minor === formatMinorVersion(version) && patch >= Number(first) && patch <= Number(last);
}

export function parseRelease(release: string): Version {
  const [major = 0, minor = 0, patch = 0] = release.split(".").map(Number);
  return [major, minor, patch];
}

export function byRelease(left: string, right: string): number {
  return left.localeCompare(right, "en", { numeric: true });
}
