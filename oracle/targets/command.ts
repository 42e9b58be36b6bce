import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { split } from "shlex";
import type { Case } from "../../program/case.js";
import type { Execution } from "../../program/observation.js";
import type { Target } from "../../program/target.js";
import type { Ending } from "../children/child.js";
import { Nursery } from "../children/nursery.js";
import { pythonEnvironment } from "../environment.js";
import { formatSize, MAX_OUTPUT_LENGTH } from "../limits.js";
import { SetupError } from "../setup-error.js";
import { readExecution } from "../wrapped/records.js";
import { wrap } from "../wrapped/script.js";

export const FILE_PLACEHOLDER = "{file}";

const SCRIPT_NAME = "script.py";
/** What `__file__` is in the oracle. */
const CASE_NAME = "<case>";

const VERSION_SCRIPT = `import sys
version = getattr(sys, "pypy_version_info", None) or sys.implementation.version
print("version", ".".join([str(version[index]) for index in range(3)]))
`;

/** Signals that come from outside: an interpreter does not send them to itself. */
const OUTSIDE_SIGNAL = /SIG(KILL|TERM|INT|HUP)$/;

interface Outcome extends Ending {
  readonly printed: string;
}

/** A target that starts a process for each case. The command is split as a shell would, but none runs it. */
export async function openCommand(command: string, timeoutSeconds: number): Promise<Target> {
  const words = splitCommand(command);
  const runner = new ScriptRunner(words, await mkdtemp(join(tmpdir(), "descry-")), timeoutSeconds);
  try {
    const { printed } = await runner.run(VERSION_SCRIPT);
    return {
      name: basename(words[0] ?? "").replace(/\.exe$/i, ""),
      version: /^version (\S+)/m.exec(printed)?.[1] ?? "unknown",
      form: "wrapped",
      run: (testCase) => runCase(runner, testCase),
      close: () => runner.close(),
    };
  } catch (error) {
    await runner.close();
    throw error;
  }
}

function splitCommand(command: string): string[] {
  try {
    return split(command);
  } catch (error) {
    throw new SetupError(
      `the target '${command}' cannot be split into arguments: ${(error as Error).message}`,
    );
  }
}

async function runCase(runner: ScriptRunner, testCase: Case): Promise<Execution> {
  const script = wrap(testCase);
  let outcome = await runner.run(script.text);
  if (outcome.halt.kind === "timeout" || OUTSIDE_SIGNAL.test(outcome.halt.reason)) {
    outcome = await runner.run(script.text);
  }
  return readExecution(script, outcome.printed, outcome.cause === "success" ? undefined : outcome.halt);
}

/** Runs scripts one at a time, in the order that they come. */
class ScriptRunner {
  readonly #nursery = new Nursery();
  readonly #env = { ...pythonEnvironment(), PYTHONDONTWRITEBYTECODE: "1" };
  readonly #words: readonly string[];
  readonly #folder: string;
  readonly #timeoutSeconds: number;
  #idle: Promise<unknown> = Promise.resolve();
  #closed = false;

  constructor(words: readonly string[], folder: string, timeoutSeconds: number) {
    this.#words = words;
    this.#folder = folder;
    this.#timeoutSeconds = timeoutSeconds;
  }

  run(script: string): Promise<Outcome> {
    const outcome = this.#idle.then(() => this.#runNow(script));
    this.#idle = outcome.catch(() => undefined);
    return outcome;
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#nursery.close();
    await this.#idle;
    await rm(this.#folder, { recursive: true, force: true });
  }

  async #runNow(script: string): Promise<Outcome> {
    const path = join(this.#folder, SCRIPT_NAME);
    const [file = "", ...args] = this.#words.map((word) => word.replaceAll(FILE_PLACEHOLDER, () => path));
    this.#refuseIfClosed();
    await writeFile(path, script);
    this.#refuseIfClosed();
    let printed = "";
    const child = this.#nursery.spawn({ file, args, env: this.#env }, (text) => {
      if (printed.length <= MAX_OUTPUT_LENGTH) printed += text;
      else void child.stop(`printed more than ${formatSize(MAX_OUTPUT_LENGTH)}`);
    });
    child.endInput();
    child.allow(this.#timeoutSeconds);
    const ending = await child.ended;
    this.#refuseIfClosed();
    if (ending.cause === "unstartable") throw new SetupError(`the target ${file} ${ending.halt.reason}`);
    // The folder's name is random, and the same seed must give the same findings.
    const stderr = ending.halt.stderr?.replaceAll(path, SCRIPT_NAME);
    const halt = { ...ending.halt, ...(stderr && { stderr }) };
    return { ...ending, halt, printed: printed.replaceAll(path, CASE_NAME) };
  }

  #refuseIfClosed(): void {
    if (this.#closed) throw new Error("the target is closed");
  }
}
