export type Version = readonly [major: number, minor: number, patch: number];

/** All that the runtime is told about the CPython that it follows. */
export interface PythonBuild {
  readonly version: Version;
  /** Bytes in a pointer. */
  readonly wordSize: 4 | 8;
  /** Built without the GIL, which gives every object a larger header. */
  readonly freeThreaded?: true;
}

/** A minor version such as `"3.12"`, which stands for its first release, or a release such as `"3.12.4"`. */
export type Release = `3.${number}` | `3.${number}.${number}`;

export const OLDEST_RELEASE: Release = "3.8";
export const NEWEST_RELEASE: Release = "3.15";

export function isAtLeast([major, minor, patch]: Version, release: Release): boolean {
  const [wantedMajor = 0, wantedMinor = 0, wantedPatch = 0] = release.split(".").map(Number);
  return (major - wantedMajor || minor - wantedMinor || patch - wantedPatch) >= 0;
}

export function formatVersion(version: Version): string {
  return version.join(".");
}

export function formatMinorVersion([major, minor]: Version): string {
  return `${major}.${minor}`;
}

/** The version, with the `t` by which CPython marks a free-threaded build. */
export function formatBuild({ version, freeThreaded }: PythonBuild): string {
  return formatVersion(version) + (freeThreaded ? "t" : "");
}

export function formatMinorBuild({ version, freeThreaded }: Omit<PythonBuild, "wordSize">): string {
  return formatMinorVersion(version) + (freeThreaded ? "t" : "");
}
