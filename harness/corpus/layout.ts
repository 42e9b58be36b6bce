import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { unescape as decodePercents } from "node:querystring";
import { z } from "zod";
import { causeOf, UsageError } from "../errors.js";
import { parseJson, readText } from "../json-file.js";

export const DEFAULT_CORPUS = "descry-corpus";
export const FORMAT = 1;
export const FORMAT_FILE = "corpus.json";

const RECORDINGS_FOLDER = "recorded";
const EXPECTATION_FILE = /^(?<entry>.+)\.known\.(?<target>[^@/]+)@(?<python>\d+\.\d+)\.json$/;
const RECORDINGS_FILE = new RegExp(`^${RECORDINGS_FOLDER}/(?<entry>.+)\\.jsonl$`);

/** A case in a corpus. Only the folder has been read so far, none of the files. */
export interface Entry {
  /** The path inside the corpus, with `/` between folders and without `.py`. */
  readonly name: string;
  readonly file: string;
  readonly recordingsFile: string;
  readonly expectationFiles: readonly ExpectationFile[];
}

/** What an expectation holds for: a target's name and a minor version such as `"3.12"`. */
export interface ExpectationKey {
  readonly target: string;
  readonly python: string;
}

export interface ExpectationFile extends ExpectationKey {
  readonly file: string;
}

export interface Listing {
  readonly entries: readonly Entry[];
  /** Expectations and recordings whose case has been deleted or renamed. */
  readonly orphans: readonly string[];
}

export function entryNamed(directory: string, name: string): Entry {
  return {
    name,
    file: join(directory, `${name}.py`),
    recordingsFile: join(directory, RECORDINGS_FOLDER, `${name}.jsonl`),
    expectationFiles: [],
  };
}

export function expectationPath(entry: Entry, { target, python }: ExpectationKey): string {
  return entry.file.replace(/\.py$/, () => `.known.${escapeTarget(target)}@${python}.json`);
}

/** Keeps any target name to one portable file name, in which `.known.` and `@` stay unambiguous. */
function escapeTarget(name: string): string {
  return encodeURIComponent(name)
    .replaceAll("*", "%2A")
    .replace(/(?<=^|\.)known\./g, "known%2E");
}

export function listCorpus(directory: string): Listing {
  checkFormat(directory);
  const paths = pathsUnder(directory).sort();
  const names = paths
    .filter((path) => path.endsWith(".py"))
    .map((path) => path.slice(0, -".py".length))
    .sort();
  const expectations = new Map(names.map((name): [string, ExpectationFile[]] => [name, []]));
  const orphans: string[] = [];
  for (const path of paths) {
    const { entry, target, python } =
      (EXPECTATION_FILE.exec(path) ?? RECORDINGS_FILE.exec(path))?.groups ?? {};
    if (entry === undefined) continue;
    const file = join(directory, path);
    if (!expectations.has(entry)) orphans.push(file);
    else if (target && python)
      expectations.get(entry)?.push({ file, target: decodePercents(target), python });
  }
  const entries = [...expectations].map(([name, expectationFiles]) => ({
    ...entryNamed(directory, name),
    expectationFiles,
  }));
  return { entries, orphans };
}

/** A folder without the format file was filled by hand, and is in the first format. */
export function checkFormat(directory: string): void {
  const file = join(directory, FORMAT_FILE);
  if (!existsSync(file)) return;
  const { format } = parseJson(
    z.object({ format: z.int().positive() }),
    readText(file),
    file,
    "a corpus's format file",
  );
  if (format > FORMAT) {
    throw new UsageError(
      `${directory} is in corpus format ${format}, and this descry reads only format ${FORMAT}. Upgrade descry.`,
    );
  }
}

function pathsUnder(directory: string, prefix = ""): string[] {
  return readFolder(join(directory, prefix))
    .filter(({ name }) => !name.startsWith("."))
    .flatMap((item) =>
      item.isDirectory() ? pathsUnder(directory, `${prefix}${item.name}/`) : prefix + item.name,
    );
}

function readFolder(folder: string) {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    throw new UsageError(`cannot read the corpus at ${folder}: ${causeOf(error)}`);
  }
}
