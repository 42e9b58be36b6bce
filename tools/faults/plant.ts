import { cp, mkdir, mkdtemp, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { inCheckout } from "../checkout.js";
import { mainOf } from "../descry.js";
import type { Runtime } from "../observed-cases.js";
import { EVERY_FAULT } from "./bank.js";
import { type Fault, patchedSources } from "./patch.js";

/** Strips the types from single files, as the project's own build would. */
const TRANSPILE =
  "--ignoreConfig --noCheck --noResolve --verbatimModuleSyntax --target es2023 --module esnext".split(" ");

export interface Copy {
  readonly root: string;
  /** Its `descry` command, to run with Node. */
  readonly cli: string;
  /** Imports one of its modules, such as `runtime/run.js`. */
  load<Module>(path: string): Promise<Module>;
  remove(): Promise<void>;
}

/** A temporary copy of the built package, in which some source files have other text. */
export async function copyWith(sources: ReadonlyMap<string, string>): Promise<Copy> {
  const root = await mkdtemp(join(tmpdir(), "descry-copy-"));
  const copy = (path: string) =>
    cp(inCheckout(path), join(root, path), {
      recursive: true,
      filter: (file) => !file.endsWith(".d.ts"),
    });
  await Promise.all(["dist", "oracle/python", "package.json"].map(copy));
  await symlink(inCheckout("node_modules"), join(root, "node_modules"), "junction");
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
    cli: mainOf(root),
    load: (path) => import(pathToFileURL(join(root, "dist", path)).href),
    remove: () => rm(root, { recursive: true, force: true }),
  };
}

/** A temporary copy of descry whose runtime has these faults from the bank. Build first, and `remove` it after. */
export function plant(...names: string[]): Promise<Copy> {
  return copyWith(patchedSources(names.map(faultCalled)));
}

/** Two faults cannot, if one rewrites the code that the other looks for. */
export function canBePlanted(names: readonly string[]): boolean {
  const faults = names.map(faultCalled);
  try {
    patchedSources(faults);
    return true;
  } catch {
    return false;
  }
}

function faultCalled(name: string): Fault {
  const found = EVERY_FAULT.find((fault) => fault.name === name);
  if (!found) throw new Error(`The bank has no fault called ${name}.`);
  return found;
}

export async function runtimeWith(...names: string[]): Promise<Runtime> {
  const copy = await plant(...names);
  return (await copy.load<{ runProgram: Runtime }>("runtime/run.js").finally(copy.remove)).runProgram;
}
