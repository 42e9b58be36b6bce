import { availableParallelism } from "node:os";
import { type Command, InvalidArgumentError } from "commander";
import type { Shard } from "../campaign/result.js";
import type { JudgeOptions } from "../judge/judge.js";

const MOST_JOBS = 256;
/** Timers hold 32 bits of milliseconds, which is a little over 24 days. */
const MOST_SECONDS = 1_000_000;

export interface JsonFlag {
  readonly json?: boolean;
}

/** The options that `withComparisonOptions` adds. */
export type ComparisonFlags = JudgeOptions & JsonFlag;

export function withOracleOptions(command: Command): Command {
  return command
    .option("--python <executable>", "the CPython to compare with (default: python3, or else Pyodide)")
    .option("--timeout <seconds>", "the time that one case may take on each side (default: 10)", seconds)
    .option("--json", "print one JSON document, and nothing else, on standard output");
}

export function withComparisonOptions(command: Command): Command {
  return withOracleOptions(command)
    .option(
      "--target <target>",
      "what to test: 'COMMAND {file}', brython[:DIR], skulpt[:DIR] or a module (default: runtime)",
    )
    .option(
      "--target-name <name>",
      "the target's name in results and the corpus (default: its base name)",
      targetName,
    )
    .option("--messages", "hold another implementation to CPython's exception messages")
    .option("--private-details", "hold another implementation to sizes, class dictionary keys and reprs")
    .option("--jobs <n>", "how many cores to use", wholeNumber(1, MOST_JOBS), availableParallelism());
}

export function withBaselineOption(command: Command): Command {
  return command.option(
    "--baseline <target>",
    "an earlier build of the target: fail only on what has become worse",
  );
}

export function withExamples(command: Command, examples: readonly string[]): Command {
  return command.addHelpText("after", `\nExamples:\n${examples.map((line) => `  ${line}`).join("\n")}`);
}

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  const lower = least === Number.MIN_SAFE_INTEGER ? "" : ` of at least ${least}`;
  const range =
    most === Number.MAX_SAFE_INTEGER ? `${lower}, with at most 15 digits` : ` from ${least} to ${most}`;
  return (text) => {
    const value = /^-?\d+(_\d+)*$/.test(text) ? Number(text.replaceAll("_", "")) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number${range}.`);
  };
}

export function seconds(text: string): number {
  const value = Number(text);
  if (value > 0 && value <= MOST_SECONDS) return value;
  throw new InvalidArgumentError(`Give a number of seconds above 0 and up to ${MOST_SECONDS}.`);
}

export function shard(text: string): Shard {
  const [index = 0, count = 0] = /^(\d{1,9})\/(\d{1,9})$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError("Give I/N with I from 1 to N, such as 2/4.");
}

/** Splits at commas, and adds to earlier uses of the same option. */
export function nameList(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...text.split(/[\s,]+/).filter(Boolean)];
}

/** An unset variable gives an empty path, which must not come to mean the working folder. */
export function filePath(text: string): string {
  if (text) return text;
  throw new InvalidArgumentError("Give a path.");
}

/** An empty name, as an unset variable gives, could key nothing in a corpus. */
function targetName(text: string): string {
  if (text.trim()) return text;
  throw new InvalidArgumentError("Give a name, such as mypython.");
}
