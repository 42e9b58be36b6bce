import { mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { CorpusAdder } from "../../../harness/corpus/add.js";
import type { Excuse } from "../../../harness/corpus/expectations.js";
import { type ReplayOptions, replayCorpus } from "../../../harness/corpus/replay.js";
import { updateEntry } from "../../../harness/corpus/update.js";
import type { Judge } from "../../../harness/judge/judge.js";
import { PYTHON, scratchFolder } from "../../oracle/support.js";
import { parse } from "../support.js";

const { folder: scratch } = scratchFolder();

/** A new folder with these files in it. */
export function folderOf(files: Record<string, string | Uint8Array> = {}): string {
  const folder = mkdtempSync(join(scratch, "folder "));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}

export function filesIn(folder: string): Record<string, string> {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((item) => item.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(
    files.sort().map((file) => [relative(folder, file), readFileSync(file, "latin1")]),
  );
}

export async function add(
  judge: Judge,
  directory: string,
  source: string,
  known?: Excuse,
  origin = "case.py",
) {
  return new CorpusAdder(judge, directory).add({ case: await parse(judge, source), origin, known });
}

export async function statesIn(judge: Judge, directory: string, options?: ReplayOptions): Promise<string[]> {
  const states = [];
  for await (const { state } of replayCorpus(judge, directory, options)) states.push(state);
  return states;
}

export async function updateAll(judge: Judge, directory: string, reason?: string): Promise<void> {
  for await (const result of replayCorpus(judge, directory))
    await updateEntry(judge, directory, result, reason);
}

/** Shows the fault of `installInterpreter`. */
export const STATIC_CALL = "class A:\n    @staticmethod\n    def f(*args): return len(args)\nprint(A.f())\n";

/** Installs `mypython`, which is CPython except that its static methods are bound to their class. */
export function installInterpreter(folder: string): string {
  const script = `#!${PYTHON} -IS
import builtins, sys
builtins.staticmethod = classmethod
exec(compile(open(sys.argv[1], "rb").read(), "case", "exec"), {"__name__": "__main__"})
`;
  writeFileSync(join(folder, "mypython"), script, { mode: 0o755 });
  return `'${join(folder, "mypython")}' {file}`;
}
