import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

/** The folder that was asked for, or else the package that the working folder's project has installed. */
export function engineFolder(name: string, chosen: string | undefined): string {
  if (chosen === undefined) return installedPackage(name);
  const folder = resolve(chosen);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`there is no folder ${folder}`);
  return folder;
}

/** Node's own search goes on to NODE_PATH and global folders, where it may find a copy that nobody meant. */
function installedPackage(name: string): string {
  for (let project = process.cwd(); ; project = dirname(project)) {
    const folder = join(project, "node_modules", name);
    if (existsSync(folder)) return folder;
    if (project === dirname(project)) break;
  }
  throw new Error(
    `it is not installed in ${process.cwd()}; for a working copy give --target ${name}:DIR, ` +
      `or for the release run: npm install --save-dev ${name}`,
  );
}

/** The version in a folder's package.json, unless that belongs to some other project. */
export function packageVersion(name: string, folder: string): string | undefined {
  const file = join(folder, "package.json");
  const manifest = existsSync(file) ? JSON.parse(readSource(file)) : {};
  return manifest.name === name ? manifest.version : undefined;
}

export function readSource(file: string): string {
  return new TextDecoder().decode(readFileSync(file));
}

/** In milliseconds. A missing file is older than any other. */
export function modifiedAt(file: string): number {
  return statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? Number.NEGATIVE_INFINITY;
}

/** The JavaScript files directly in a folder, if there is such a folder. */
export function scriptsIn(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => /^[^.].*\.js$/.test(name)).map((name) => join(folder, name));
}
