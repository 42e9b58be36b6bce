import { win32 } from "node:path";
import { split } from "shlex";
import { scriptEnvironment } from "../environment.js";
import { SetupError } from "../setup-error.js";
import { CommandRunner } from "../wrapped/command-runner.js";
import { ScriptDriver, type ScriptDriverOptions } from "../wrapped/script-driver.js";
import { FILE_PLACEHOLDER } from "./spec.js";
import type { StartedTarget } from "./started.js";

/** The command is split as a shell would, but none runs it. Its version comes from the self-test. */
export function startCommand(command: string, options: ScriptDriverOptions): StartedTarget {
  const [file = "", ...args] = splitCommand(command);
  const env = scriptEnvironment();
  const runner = new CommandRunner(`the target ${file}`, (script) => {
    const fill = (word: string) => word.replaceAll(FILE_PLACEHOLDER, () => script);
    return { file: fill(file), args: args.map(fill), env };
  });
  const name = win32.basename(file).replace(/\.exe$/i, "");
  return {
    identity: { name, version: "unknown", form: "wrapped" },
    driver: new ScriptDriver(runner, options),
  };
}

/** On Windows a backslash separates folders, and escapes nothing. */
export function splitCommand(command: string, platform = process.platform): string[] {
  const doubled = (part: string) => (part.startsWith("'") ? part : part.replaceAll("\\", "\\\\"));
  try {
    return split(platform === "win32" ? command.replace(/'[^']*'|"[^"]*"|\\/g, doubled) : command);
  } catch (error) {
    throw new SetupError(
      `the target '${command}' cannot be split into arguments: ${(error as Error).message}`,
    );
  }
}
