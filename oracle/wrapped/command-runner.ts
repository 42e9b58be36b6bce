import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { formatSize, MAX_OUTPUT_LENGTH } from "../limits.js";
import type { Child, Command, Output } from "../processes/child.js";
import { ChildProcesses } from "../processes/child-processes.js";
import { NamedPipe } from "../processes/named-pipe.js";
import { SetupError } from "../setup-error.js";
import type { ScriptOptions, ScriptOutcome, ScriptRunner } from "./runner.js";
import type { Script } from "./script.js";

const SCRIPT_NAME = "script.py";
/** What the oracle calls the file of a case. */
const CASE_NAME = "<case>";
const FOLDER_NAME = "<folder>";

/** Where one script at a time runs. */
interface Place {
  readonly path: string;
  readonly pipe: NamedPipe | undefined;
}

/** Starts a process for each script. */
export class CommandRunner implements ScriptRunner {
  readonly #children = new ChildProcesses();
  #root: Promise<string> | undefined;
  /** Scripts that run at once have a folder each, since a compiler leaves its products beside the script. */
  readonly #freePlaces: Place[] = [];
  #folderCount = 0;
  readonly #running = new Set<Promise<unknown>>();

  constructor(
    private readonly label: string,
    private readonly commandFor: (script: string) => Command,
  ) {}

  run(script: Pick<Script, "text" | "caseRecord">, options: ScriptOptions): Promise<ScriptOutcome> {
    const outcome = this.#runInFolder(script, options).finally(() => this.#running.delete(outcome));
    this.#running.add(outcome);
    return outcome;
  }

  async close(): Promise<void> {
    await this.#children.close();
    await Promise.allSettled(this.#running);
    if (this.#root) await rm(await this.#root, { recursive: true, force: true });
  }

  async #runInFolder(
    script: Pick<Script, "text" | "caseRecord">,
    options: ScriptOptions,
  ): Promise<ScriptOutcome> {
    this.#refuseIfClosed();
    const place = this.#freePlaces.pop() ?? (await this.#makePlace());
    const { path, pipe } = place;
    await writeFile(path, script.text);

    let printed = "";
    let tail = "";
    let child: Child;
    const onOutput = (text: string) => {
      if (printed.length > MAX_OUTPUT_LENGTH) {
        return void child.stop(`printed more than ${formatSize(MAX_OUTPUT_LENGTH)}`);
      }
      printed += text;
      if ((tail + text).includes(script.caseRecord)) child.allow(options.seconds);
      tail = (tail + text).slice(1 - script.caseRecord.length);
    };
    const start = (output: Output) => {
      child = this.#children.spawn(this.commandFor(path), output);
      child.endInput();
      child.allow(options.secondsToStart);
      return child;
    };
    const { cause, halt } = await (pipe ? pipe.run(start, onOutput) : start(onOutput).ended);
    if (!pipe || pipe.isFree) this.#freePlaces.push(place);
    this.#refuseIfClosed();
    if (cause === "unstartable") throw new SetupError(`${this.label} ${halt.reason}`);

    // The folder's name is random, and the same seed must give the same findings.
    const steady = (text: string, name: string) =>
      text.replaceAll(path, name).replaceAll(dirname(path), FOLDER_NAME);
    const stderr = halt.stderr && steady(halt.stderr, SCRIPT_NAME);
    return {
      printed: steady(printed, CASE_NAME),
      halt: cause === "success" ? undefined : { ...halt, ...(stderr && { stderr }) },
      stderr,
    };
  }

  async #makePlace(): Promise<Place> {
    this.#root ??= mkdtemp(join(tmpdir(), "descry-"));
    const name = `${++this.#folderCount}`;
    const folder = join(await this.#root, name);
    await mkdir(folder);
    return { path: join(folder, SCRIPT_NAME), pipe: await NamedPipe.make(`${folder}.pipe`) };
  }

  #refuseIfClosed(): void {
    if (this.#children.isClosed) throw new Error(`${this.label} is closed`);
  }
}
