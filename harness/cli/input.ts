import { createReadStream } from "node:fs";
import { readdir, realpath, stat } from "node:fs/promises";
import { join } from "node:path";
import { MAX_FILE_BYTES } from "../../oracle/limits.js";
import type { Case } from "../../program/case.js";
import type { Halt } from "../../program/observation.js";
import { causeOf, UsageError } from "../errors.js";
import type { Judge } from "../judge/judge.js";

const STANDARD_INPUT = "-";

/** The case in a file, or on standard input if the path is `-`. A `Halt` says why the file is invalid. */
export async function readCase(judge: Judge, path: string): Promise<Case | Halt> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === STANDARD_INPUT ? process.stdin : createReadStream(path)) {
      chunks.push(chunk);
      size += chunk.length;
      // The oracle refuses it for its size, so there is no need for the rest.
      if (size > MAX_FILE_BYTES) break;
    }
  } catch (error) {
    return { kind: "invalid", reason: `cannot be read: ${causeOf(error)}` };
  }
  const parsed = await judge.parse(Buffer.concat(chunks));
  // As in a shell, the modules beside a link are those beside the file that it leads to.
  const real = path === STANDARD_INPUT ? undefined : await realpath(path).catch(() => undefined);
  return "program" in parsed && real ? { ...parsed, path: real } : parsed;
}

/** For commands that have nothing to say about an invalid file. */
export async function readValidCase(judge: Judge, path: string): Promise<Case> {
  const parsed = await readCase(judge, path);
  if ("program" in parsed) return parsed;
  throw new UsageError(`${placeOf(path, parsed.line)}: invalid: ${parsed.reason}`);
}

/** `file:line`, which editors and terminals turn into a link. */
export function placeOf(path: string, line?: number): string {
  return (path === STANDARD_INPUT ? "<stdin>" : path) + (line === undefined ? "" : `:${line}`);
}

/** Replaces each folder by the `.py` files under it, in an order that does not depend on the locale. */
export async function expandFolders(paths: readonly string[]): Promise<string[]> {
  const expanded = paths.map(async (path) => {
    const isFolder = path !== STANDARD_INPUT && (await stat(path).catch(() => undefined))?.isDirectory();
    if (!isFolder) return [path];
    const files = await pythonFilesUnder(path);
    if (files.length === 0) throw new UsageError(`${path} holds no .py file`);
    return files.sort();
  });
  return [...new Set((await Promise.all(expanded)).flat())];
}

async function pythonFilesUnder(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch((error) => {
    throw new UsageError(`cannot read ${folder}: ${causeOf(error)}`);
  });
  // Hidden names are editors' lock files, macOS's `._a.py` and folders such as `.venv`.
  const found = entries
    .filter(({ name }) => !name.startsWith("."))
    .map((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return pythonFilesUnder(path);
      return /\.py$/i.test(entry.name) ? [path] : [];
    });
  return (await Promise.all(found)).flat();
}
