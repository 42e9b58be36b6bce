/** A problem that the user can mend. The command line prints its message alone, and exits with status 2. */
export class UsageError extends Error {
  override readonly name = "UsageError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
