import { getSystemErrorMap } from "node:util";

/** A problem that the user can mend. The command line prints its message alone, and exits with status 2. */
export class UsageError extends Error {
  override readonly name = "UsageError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The system's own words for a failed call, such as "no such file or directory", without the call or the path. */
export function causeOf(error: unknown): string {
  const errno = error instanceof Error && "errno" in error ? Number(error.errno) : 0;
  return getSystemErrorMap().get(errno)?.[1] ?? messageOf(error);
}

export function isSystemError(error: unknown): error is Error & { code: string } {
  return error instanceof Error && "syscall" in error;
}
