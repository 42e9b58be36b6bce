import { existsSync, readdirSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { unescape as decodePercents } from "node:querystring";
import { z } from "zod";
import { causeOf, UsageError } from "../errors.js";
import { parseJson, readText } from "../json-file.js";
import { foldName } from "./naming.js";

export const FORMAT = 2;
export const FORMAT_FILE = "corpus.json";

const RECORDINGS_FOLDER = "recorded";
const CAMPAIGNS_FOLDER = "campaigns";
/** Folders for descry's own files. A case that someone put in one is replayed, but never pruned. */
const RESERVED_FOLDERS = [RECORDINGS_FOLDER, CAMPAIGNS_FOLDER];
export const CASE_EXTENSION = /\.py$/i;
const EXPECTATION_FILE = /^(?<entry>.+)\.known\.(?<target>[^@/]+)@(?<python>\d+\.\d+t?)\.json$/;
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

/** A file that is named like the recordings, or with `key` like a known difference, of a case that is not there. */
export interface Orphan {
  readonly file: string;
  readonly key?: ExpectationKey;
}

export interface Listing {
  readonly entries: readonly Entry[];
  readonly orphans: readonly Orphan[];
  /** Every symbolic link in the corpus. */
  readonly links: readonly string[];
}

export function entryNamed(directory: string, name: string, path = `${name}.py`): Entry {
  return {
    name,
    file: join(directory, path),
    recordingsFile: join(directory, RECORDINGS_FOLDER, `${name}.jsonl`),
    expectationFiles: [],
  };
}

export function isInReservedFolder({ name }: Entry): boolean {
  return RESERVED_FOLDERS.some((folder) => name.startsWith(`${folder}/`));
}

export function expectationPath(entry: Entry, { target, python }: ExpectationKey): string {
  return join(
    dirname(entry.file),
    `${posix.basename(entry.name)}.known.${escapeTarget(target)}@${python}.json`,
  );
}

export function campaignsFolder(directory: string, { target, python }: ExpectationKey): string {
  return join(directory, CAMPAIGNS_FOLDER, `${escapeTarget(target)}@${python}`);
}

/** The entry and the key that a file of this name is the known difference of, if it is one. */
export function expectationNamed(path: string): (ExpectationKey & { readonly entry: string }) | undefined {
  const { entry, target, python } = EXPECTATION_FILE.exec(path)?.groups ?? {};
  return entry && target && python ? { entry, target: decodePercents(target), python } : undefined;
}

/** Keeps any target name to one portable file name, in which `.known.` and `@` stay unambiguous. */
function escapeTarget(name: string): string {
  return encodeURIComponent(name)
    .replaceAll("*", "%2A")
    .replace(/(?<=^|\.)known\./g, "known%2E");
}

export function listCorpus(directory: string): Listing {
  checkFormat(directory);
  const items = itemsUnder(directory);
  const paths = items.map(({ path }) => path).sort();
  const cases = casesByName(paths);
  const foldedNames = new Set([...cases.keys()].map(foldName));
  // A case may be there and not listed: behind a linked folder, or under a name that the disk takes for the same.
  const isGone = (name: string) =>
    !foldedNames.has(foldName(name)) && !existsSync(entryNamed(directory, name).file);
  const expectations = new Map(
    [...cases.keys()].sort().map((name): [string, ExpectationFile[]] => [name, []]),
  );
  const orphans: Orphan[] = [];
  for (const path of paths) {
    const known = expectationNamed(path);
    const entry = known?.entry ?? RECORDINGS_FILE.exec(path)?.groups?.entry;
    if (entry === undefined) continue;
    const file = join(directory, path);
    const key = known && { target: known.target, python: known.python };
    if (key) expectations.get(entry)?.push({ file, ...key });
    if (isGone(entry)) orphans.push({ file, key });
  }
  const entries = [...expectations].map(([name, expectationFiles]) => ({
    ...entryNamed(directory, name, cases.get(name)),
    expectationFiles,
  }));
  const links = items.filter(({ isLink }) => isLink).map(({ path }) => join(directory, path));
  return { entries, orphans, links };
}

/** Beside `A.py`, the entry `A.PY` keeps its extension in its name, so that the two share no file. */
function casesByName(paths: readonly string[]): Map<string, string> {
  const cases = new Map<string, string>();
  // Sorted backwards, `.py` comes before its other spellings.
  for (const path of paths.filter((it) => CASE_EXTENSION.test(it)).reverse()) {
    let name = path.replace(CASE_EXTENSION, "");
    while (cases.has(name)) name += path.slice(-".py".length);
    cases.set(name, path);
  }
  return cases;
}

/** Gives the format, if it can be read. A folder without the format file was filled by hand, and is in the first. */
export function checkFormat(directory: string): number {
  const file = join(directory, FORMAT_FILE);
  if (!existsSync(file)) return 1;
  const { format } = parseJson(
    z.object({ format: z.int().positive() }),
    readText(file),
    file,
    "a corpus's format file",
  );
  if (format > FORMAT) {
    throw new UsageError(
      `${directory} is in corpus format ${format}, and this descry reads only up to format ${FORMAT}. Upgrade descry.`,
    );
  }
  return format;
}

function itemsUnder(directory: string, prefix = ""): { path: string; isLink: boolean }[] {
  return readFolder(join(directory, prefix))
    .filter(({ name }) => !name.startsWith("."))
    .flatMap((item) =>
      item.isDirectory()
        ? itemsUnder(directory, `${prefix}${item.name}/`)
        : { path: prefix + item.name, isLink: item.isSymbolicLink() },
    );
}

function readFolder(folder: string) {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    throw new UsageError(`cannot read the corpus at ${folder}: ${causeOf(error)}`);
  }
}
