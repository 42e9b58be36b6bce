import { readFileSync } from "node:fs";
import { join } from "shlex";
import { PYTHON, scratchFolder } from "../oracle/support.js";

const { write } = scratchFolder();
let count = 0;

export interface Planted {
  /** For `--target` or `--baseline`. */
  readonly command: string;
  /** Gives the processes that start from now on these faults, and no others. */
  plant(...faults: string[]): void;
  /** How many processes have started since then. */
  starts(): number;
}

/**
 * Real CPython as a command, with faults planted in it. Each fault is Python that runs before the script, and may
 * patch `builtins` or change the text in `script`.
 */
export function planted(faults: readonly string[] = [], python = PYTHON): Planted {
  const name = `planted-${++count}`;
  const log = write(`${name}.log`, "");
  const plant = (...lines: string[]) => {
    write(`${name}.log`, "");
    return write(
      `${name}.py`,
      `import builtins, posix, sys, time
with open(${JSON.stringify(log)}, "a") as log: log.write(".")
with open(sys.argv[1], encoding="utf-8") as file: script = file.read()
${lines.join("\n")}
launcher, main = sys.modules["__main__"], type(sys)("__main__")
sys.modules["__main__"] = main
exec(compile(script, sys.argv[1], "exec"), main.__dict__)
`,
    );
  };
  const command = `${join([python, "-S", plant(...faults)])} {file}`;
  return { command, plant, starts: () => readFileSync(log).length };
}

/** The built-in gives this expression of `args`, in which `sound` is the built-in as it was. */
export function replacing(name: string, expression: string): string {
  return `builtins.${name} = (lambda sound: lambda *args: ${expression})(builtins.${name})`;
}

export function rejecting(text: string): string {
  return `if ${JSON.stringify(text)} in script: sys.exit("SyntaxError: not in this Python")`;
}

/** Runs the statement as a script's case begins. They count from 0. */
export function inCase(index: number, statement: string): string {
  const start = `_descry_case(${index})\\n`;
  return `script = script.replace("${start}", "${start}import posix; ${statement}\\n")`;
}

/** Keeps a fault of one line out of the probes, where each crash would cost a start. */
export function afterProbes(fault: string): string {
  return `if "def show(" in script: ${fault}`;
}

export const SEGFAULT = "posix.kill(posix.getpid(), 11)";
export const HANG = "time.sleep(600)";

/** Each generated case defines `show` once, so this goes wrong from the second case of a process on. */
export const LEAK = `shows = []
script = script.replace('def show(value):', 'count_show(); show = None\\n   def show(value):')
builtins.count_show = lambda: shows.append(1)
${replacing("getattr", "'leaked' if len(shows) > 1 and args[2:] == ('default',) else sound(*args)")}`;
