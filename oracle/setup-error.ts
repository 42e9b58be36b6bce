/** An interpreter cannot be started or cannot be used. The message is one line, meant for the user. */
export class SetupError extends Error {
  override readonly name = "SetupError";
}
