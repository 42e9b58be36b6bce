import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";

const { resolve } = createRequire(import.meta.url);

export interface InstalledPackage {
  readonly folder: string;
  readonly version: string;
}

/** Looks in the user's project first, so that they test their own copy even when descry runs through npx. */
export function findPackage(name: string): InstalledPackage {
  let manifest: string;
  try {
    manifest = resolve(`${name}/package.json`, { paths: [process.cwd(), import.meta.dirname] });
  } catch {
    throw new Error(`it is not installed; run: npm install --save-dev ${name}`);
  }
  return { folder: dirname(manifest), version: JSON.parse(readFileSync(manifest, "utf8")).version };
}
