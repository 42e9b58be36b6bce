import picocolors from "picocolors";
import { visible } from "../compare/describe.js";

const { env, stdout, stderr } = process;

/** picocolors on its own also colours whatever runs under CI, pipes included. */
export const colour = picocolors.createColors(
  picocolors.isColorSupported && Boolean(stdout.isTTY || env.FORCE_COLOR),
);

/** Writes a line to standard output. `ifLost` goes to standard error if standard output cannot take it. */
export function print(text: string, ifLost?: string): void {
  stdout.write(`${text}\n`, (error) => {
    if (error && ifLost) notify(ifLost);
  });
}

export function printJson(value: unknown, ifLost?: string): void {
  print(JSON.stringify(value, undefined, 2), ifLost);
}

/** Writes a line to standard error, where all goes that is not a command's result. */
export function notify(text: string): void {
  stderr.write(`${text}\n`);
}

export function complain(problem: string): void {
  notify(`descry: ${visible(problem)}`);
}

export function indent(lines: readonly string[], depth = 2): string[] {
  return lines.map((line) => line && " ".repeat(depth) + line);
}

/** The lines of a text that came from a case or a target, made safe for a terminal. */
export function linesOf(text: string): string[] {
  return text
    .replace(/\n$/, "")
    .split("\n")
    .map((line) => line.split("\t").map(visible).join("\t"));
}
