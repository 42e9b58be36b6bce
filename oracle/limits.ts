const MIB = 2 ** 20;

export const DEFAULT_TIMEOUT_SECONDS = 10;

/** Starting and parsing are not the case's doing, so a short timeout does not apply to them. */
export const SETUP_TIMEOUT_SECONDS = 60;

export const MAX_FILE_BYTES = MIB;

/** Levels of the syntax tree. */
export const MAX_NESTING = 200;

/** What one case may print. From 3.14 a hook that recurses through C prints over 1 MiB before it is stopped. */
export const MAX_OUTPUT_LENGTH = 8 * MIB;

/** What CPython may allocate. */
export const MAX_ORACLE_MEMORY_BYTES = 512 * MIB;

/** What any child may hold. It leaves room for sanitisers and JavaScript engines. */
export const MAX_RESIDENT_BYTES = 1024 * MIB;

export function formatSize(bytes: number): string {
  return `${bytes / MIB} MiB`;
}
