import { join } from "shlex";
import { hasSettingsFile, optionName, settingNamed } from "../settings/schema.js";
import type { Judge } from "./judge.js";

/** The settings that can change a verdict. */
const DECISIVE = [
  "python",
  "target",
  "targetName",
  "baseline",
  "timeout",
  "messages",
  "privateDetails",
] as const;

/** A `descry` command with the options that open this judge again, quoted for a POSIX shell. */
export function commandLine({ options }: Pick<Judge, "options">, words: readonly string[]): string {
  const given = DECISIVE.flatMap((name) => {
    const value = options[name];
    if (value === undefined || typeof value === "object" || value === settingNamed(name).default) return [];
    return [`--${optionName(name)}`, ...(value === true ? [] : [`${value}`])];
  });
  // The file may set what this run did not have, such as a baseline that would excuse the difference.
  const command = join(["descry", ...words, ...given, ...(hasSettingsFile() ? ["--no-config"] : [])]);
  return process.env.PYTHON_JIT === "1" ? `PYTHON_JIT=1 ${command}` : command;
}

export function replayCommand(judge: Pick<Judge, "options">, file: string): string {
  return commandLine(judge, ["check", file.startsWith("-") ? `./${file}` : file]);
}
