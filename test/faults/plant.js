import { cp, mkdir, mkdtemp, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { FAULTS } from "./bank.js";
import { CHECKOUT, patchedSources } from "./patch.js";

/** Strips the types from single files, as the project's own build would. */
const TRANSPILE =
  "--ignoreConfig --noCheck --noResolve --verbatimModuleSyntax --target es2023 --module esnext".split(" ");

/**
 * A temporary copy of the built package, in which some source files have other text.
 * @param {Map<string, string>} sources
 */
export async function copyWith(sources) {
  const root = await mkdtemp(join(tmpdir(), "descry-copy-"));
  const copy = (path) =>
    cp(join(CHECKOUT, path), join(root, path), {
      recursive: true,
      filter: (file) => !file.endsWith(".d.ts"),
    });
  await Promise.all(["dist", "oracle/python", "package.json"].map(copy));
  await symlink(join(CHECKOUT, "node_modules"), join(root, "node_modules"), "junction");
  for (const [path, text] of sources) {
    await mkdir(dirname(join(root, path)), { recursive: true });
    await writeFile(join(root, path), text);
  }
  await execa("tsc", [...TRANSPILE, "--rootDir", ".", "--outDir", "dist", ...sources.keys()], {
    cwd: root,
    preferLocal: true,
  });
  return {
    root,
    /** The `descry` command of the copy, to run with Node. */
    cli: join(root, "dist/harness/cli/main.js"),
    /** Imports a module of the copy, such as `runtime/run.js`. */
    load: (path) => import(pathToFileURL(join(root, "dist", path)).href),
    remove: () => rm(root, { recursive: true, force: true }),
  };
}

/**
 * A temporary copy of descry whose runtime has these faults from the bank. Build first, and `remove` it after.
 * @param {...string} names
 */
export function plant(...names) {
  const faults = names.map((name) => {
    const found = FAULTS.find((fault) => fault.name === name);
    if (!found) throw new Error(`The bank has no fault called ${name}.`);
    return found;
  });
  return copyWith(patchedSources(faults));
}
