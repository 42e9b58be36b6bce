/** An interpreter cannot be started or cannot be used. The message is one line, meant for the user. */
export class SetupError extends Error {
  override readonly name = "SetupError";

  /** `details` are further lines, such as the script that failed. */
  constructor(
    message: string,
    readonly details: readonly string[] = [],
  ) {
    super(message);
  }
}
