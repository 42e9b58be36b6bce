import { existsSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { z } from "zod";
import { causeOf, UsageError } from "../errors.js";
import { makeFolder } from "../folders.js";
import { parseJson, readText } from "../json-file.js";
import { createFile, holdsOther } from "../new-file.js";
import { readSettingsFile, type SettingsFile } from "../settings/file.js";
import { hasSettingsFile, SETTINGS_FILE } from "../settings/schema.js";

const PACKAGES = z.record(z.string(), z.unknown()).optional();
/** A dependency on a tarball or a folder, as npm, pnpm and yarn write one. */
const LOCAL_PACKAGE = /^(?:git\+file:|file:|link:|(?=[./]))(.*)/s;
const MANIFEST = z.object({ dependencies: PACKAGES, devDependencies: PACKAGES });

export interface Written {
  readonly file: string;
  /** A file that is `kept` holds something else, and was left alone. */
  readonly outcome: "created" | "extended" | "unchanged" | "kept";
}

/** The project's settings, which are empty if it has no file yet. */
export function currentSettings(): SettingsFile {
  return readSettingsFile(SETTINGS_FILE, hasSettingsFile() ? undefined : "");
}

export async function saveSettings({ tree }: SettingsFile, text: string): Promise<Written> {
  const { file } = tree;
  // Probing takes a while.
  if (currentSettings().tree.text !== tree.text)
    throw new UsageError(`${file} has changed meanwhile; run init again`);
  if (text === tree.text) return { file, outcome: "unchanged" };
  const outcome = hasSettingsFile() ? "extended" : "created";
  await writing(file, () => writeFileAtomic(file, text));
  return { file, outcome };
}

export async function saveWorkflow(file: string, text: string): Promise<Written> {
  return writing(file, async () => {
    makeFolder(dirname(file));
    if (existsSync(file)) return { file, outcome: holdsOther(file, text) ? "kept" : "unchanged" };
    return { file, outcome: createFile(file, text) ? "created" : "kept" };
  });
}

/** What package.json gives for descry. The workflow gets it from there. */
export function descryDependency(): string | undefined {
  try {
    const manifest = parseJson(MANIFEST, readText("package.json"), "package.json", "a manifest");
    const { descry } = { ...manifest.dependencies, ...manifest.devDependencies };
    return typeof descry === "string" ? descry : undefined;
  } catch (error) {
    if (error instanceof UsageError) return undefined;
    throw error;
  }
}

/** Whether a dependency is a path that a checkout of the repository would not have. */
export function isOutside(repository: string, dependency: string): boolean {
  const path = LOCAL_PACKAGE.exec(dependency)?.[1];
  if (path === undefined) return false;
  const fromTop = relative(repository, resolve(path));
  return isAbsolute(path) || fromTop.split(sep)[0] === "..";
}

/** The top of the git repository, if that is above the working folder. GitHub looks for workflows only there. */
export function repositoryAbove(): string | undefined {
  for (let folder = process.cwd(); folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, ".git"))) return folder === process.cwd() ? undefined : folder;
  }
  return undefined;
}

async function writing<Result>(file: string, write: () => Promise<Result>): Promise<Result> {
  try {
    return await write();
  } catch (error) {
    throw new UsageError(`cannot write ${file}: ${causeOf(error)}`);
  }
}
