import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { modifiedAt, packageVersion, readSource, scriptsIn } from "./packages.js";

const LIBRARY_BUNDLE = "skulpt-stdlib.js";
/** The folders whose scripts webpack bundles. */
const SOURCE_FOLDERS = ["src", "gen", "support/polyfills"];
/** Files that were copied or unpacked together get their times in any order. */
const COPYING_MS = 2000;

export interface SkulptFiles {
  /** The folder that would hold package.json and the sources. */
  readonly root: string;
  readonly bundle: string;
  readonly libraryBundle: string;
  /** Whether someone may have edited the sources. An installed package has them too, but only to be read. */
  readonly isWorkingCopy: boolean;
}

/** Skulpt's sources need webpack, so a build that is behind them is refused. */
export function findSkulpt(folder: string): SkulptFiles {
  const bundle = newestBundle(join(folder, "dist")) ?? newestBundle(folder);
  if (bundle === undefined) {
    throw new Error(
      `${folder} has no skulpt.min.js or skulpt.js, even in dist; build it with: npm run devbuild`,
    );
  }
  const build = dirname(bundle);
  const libraryBundle = join(build, LIBRARY_BUNDLE);
  if (!existsSync(libraryBundle))
    throw new Error(`${build} has no ${LIBRARY_BUNDLE}; build it with: npm run devbuild`);

  const root = basename(build) === "dist" ? dirname(build) : build;
  const hasSources = existsSync(join(root, "src/compile.js")) || packageVersion("skulpt", root) !== undefined;
  const isWorkingCopy = hasSources && basename(dirname(realpathSync(root))) !== "node_modules";
  const edited = isWorkingCopy ? editedSince(bundle, root) : undefined;
  if (edited) throw new Error(`${edited} is newer than ${bundle}; build it again with: npm run devbuild`);
  return { root, bundle, libraryBundle, isWorkingCopy };
}

/** `npm run build` makes the first of these, and `npm run devbuild` the second. The release has both. */
function newestBundle(folder: string): string | undefined {
  const [minified, plain] = [join(folder, "skulpt.min.js"), join(folder, "skulpt.js")];
  const newest = modifiedAt(plain) > modifiedAt(minified) + COPYING_MS ? plain : minified;
  return existsSync(newest) ? newest : undefined;
}

/** A checkout or a copy also makes a file newer, so the text in the source map decides where there is one. */
function editedSince(bundle: string, root: string): string | undefined {
  const built = modifiedAt(bundle);
  const newer = SOURCE_FOLDERS.flatMap((it) => scriptsIn(join(root, it))).filter(
    (it) => modifiedAt(it) > built,
  );
  if (newer.length === 0) return undefined;
  const bundled = sourcesIn(`${bundle}.map`);
  return newer.find((file) => {
    const text = bundled.get(relative(root, file).replaceAll(sep, "/"));
    return text === undefined ? modifiedAt(file) > built + COPYING_MS : text !== readSource(file);
  });
}

function sourcesIn(sourceMap: string): Map<string, string | undefined> {
  const { sources = [], sourcesContent = [] }: { sources?: string[]; sourcesContent?: (string | null)[] } =
    existsSync(sourceMap) ? JSON.parse(readSource(sourceMap)) : {};
  return new Map(
    sources.map((name, index) => [
      name.replace(/^webpack:\/\/[^/]*\/(?:\.\/)?/, ""),
      sourcesContent[index] ?? undefined,
    ]),
  );
}
