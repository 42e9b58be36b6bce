import { join } from "shlex";
import { DEFAULT_TIMEOUT_SECONDS } from "../../oracle/limits.js";
import type { Judge } from "./judge.js";

/** A `descry` command with the options that open this judge again, quoted for a POSIX shell. */
export function commandLine({ options }: Pick<Judge, "options">, words: readonly string[]): string {
  const { python, target, targetName, baseline, timeout, messages, privateDetails } = options;
  return join([
    ...["descry", ...words],
    ...(python === undefined ? [] : ["--python", python]),
    ...(typeof target === "string" ? ["--target", target] : []),
    ...(targetName === undefined ? [] : ["--target-name", targetName]),
    ...(typeof baseline === "string" ? ["--baseline", baseline] : []),
    ...(timeout === DEFAULT_TIMEOUT_SECONDS ? [] : ["--timeout", `${timeout}`]),
    ...(messages ? ["--messages"] : []),
    ...(privateDetails ? ["--private-details"] : []),
  ]);
}

export function replayCommand(judge: Pick<Judge, "options">, file: string): string {
  return commandLine(judge, ["check", file.startsWith("-") ? `./${file}` : file]);
}
