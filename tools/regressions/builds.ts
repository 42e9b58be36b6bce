import { mkdir, readFile, symlink, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { join as joinWords } from "shlex";
import { inCheckout } from "../checkout.js";
import { applyEdit } from "../edit.js";
import { PEERS, required, targetOf } from "../peers.js";
import type { EnginePatch, LauncherPatch, Regression } from "./regression.js";

/** Makes a build in a folder that does not exist yet, and gives what `--target` takes. */
export type Build = (folder: string) => Promise<string>;

export interface PlantedRegression extends Omit<Regression<unknown>, "patch"> {
  readonly build: Build;
}

export interface Builds {
  readonly original: Build;
  /** Made as the regressions are, with no patch. It shows that the way of planting them changes nothing. */
  readonly unchanged: Build;
  readonly regressions: readonly PlantedRegression[];
}

export function launchedBuilds(
  peer: "micropython" | "pypy",
  bank: readonly Regression<LauncherPatch>[],
): Builds {
  const buildWith = (patch: LauncherPatch) => async (folder: string) => {
    await mkdir(folder);
    return launcherFor(required(PEERS[peer].variable), join(folder, "patch.py"), patch);
  };
  return {
    original: async () => targetOf(peer),
    unchanged: buildWith(""),
    regressions: bank.map(({ patch, ...about }) => ({ ...about, build: buildWith(patch) })),
  };
}

/** Writes the patch to `file`, and gives the target that runs it. */
export async function launcherFor(executable: string, file: string, patch: LauncherPatch): Promise<string> {
  await writeFile(file, patch);
  return `${joinWords([executable, inCheckout("tools/regressions/launcher.py"), file])} {file}`;
}

/** Of each package, the bundle that can be read and edited, and the standard library. */
const ENGINE_FILES = {
  brython: { bundle: "brython.js", library: "brython_stdlib.js" },
  skulpt: { bundle: "dist/skulpt.js", library: "dist/skulpt-stdlib.js" },
};

export function engineBuilds(
  peer: keyof typeof ENGINE_FILES,
  bank: readonly Regression<EnginePatch>[],
): Builds {
  const { bundle, library } = ENGINE_FILES[peer];
  const installed = (file: string) => inCheckout("node_modules", peer, file);
  const buildWith = (change: (source: string) => string) => async (folder: string) => {
    await mkdir(folder);
    await writeFile(join(folder, basename(bundle)), change(await readFile(installed(bundle), "utf8")));
    for (const file of [library, "package.json"])
      await symlink(installed(file), join(folder, basename(file)));
    return `${peer}:${folder}`;
  };
  const copy = buildWith((source) => source);
  return {
    original: copy,
    unchanged: copy,
    regressions: bank.map(({ patch: [from, to], ...about }) => ({
      ...about,
      build: buildWith((source) =>
        applyEdit(source, { file: bundle, from, to }, `The regression ${about.name}`),
      ),
    })),
  };
}
