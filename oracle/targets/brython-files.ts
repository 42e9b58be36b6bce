import { existsSync, readdirSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { modifiedAt, readSource, scriptsIn } from "./packages.js";

const BUNDLES = ["brython.js", "brython.min.js"];
const LIBRARY_BUNDLE = "brython_stdlib.js";
const FIRST_SOURCE = "brython_builtins.js";
/** Where the code is in a package or build folder, a working copy, its `www`, and the package from PyPI. */
const CODE_FOLDERS = [".", "www/src", "src", "data"];
/** What Brython's make_VFS.py leaves out. */
const NOT_IN_LIBRARY = ["test", "site-packages", "__pycache__"];

export interface BrythonFiles {
  readonly folder: string;
  /** The bundle, or the folder of the sources. */
  readonly location: string;
  /** The engine itself, in the order in which it loads. */
  readonly scripts: readonly string[];
  /** The standard library as a script, unless its sources are here. */
  readonly libraryBundle?: string;
}

/** Prefers sources to bundles: Brython's repository holds both, and an edit reaches the bundles only by a build. */
export function findBrython(root: string): BrythonFiles {
  const folder = CODE_FOLDERS.map((path) => join(root, path)).find((it) =>
    [FIRST_SOURCE, ...BUNDLES].some((name) => existsSync(join(it, name))),
  );
  if (folder === undefined)
    throw new Error(`${root} has no brython.js, and no www/src with Brython's sources`);

  const hasLibrarySources = ["Lib", "libs"].every((name) => existsSync(join(folder, name)));
  const libraryBundle = hasLibrarySources ? undefined : join(folder, LIBRARY_BUNDLE);
  if (libraryBundle && !existsSync(libraryBundle)) throw new Error(`${folder} has no ${LIBRARY_BUNDLE}`);

  const hasSources = existsSync(join(folder, FIRST_SOURCE));
  const sources = hasSources ? sourcesInOrder(folder) : undefined;
  if (sources) return { folder, location: folder, scripts: sources, libraryBundle };

  const bundle = BUNDLES.map((name) => join(folder, name)).find(existsSync);
  const isNewer = (file: string) =>
    ![...BUNDLES, LIBRARY_BUNDLE].includes(basename(file)) && modifiedAt(file) > modifiedAt(bundle ?? "");
  const newer = existsSync(join(folder, "py2js.js")) ? scriptsIn(folder).find(isNewer) : undefined;
  if (bundle === undefined || newer !== undefined) {
    throw new Error(
      `${newer ?? folder} is not built into brython.js, and there is no scripts/core_scripts.py to give the order of the sources; ` +
        "build it with scripts/make_dist.py",
    );
  }
  return { folder, location: bundle, scripts: [bundle], libraryBundle };
}

/** The list that Brython's own build reads. Before 3.14 it was inside make_dist.py. */
function sourcesInOrder(folder: string): string[] | undefined {
  for (const name of ["core_scripts.py", "make_dist.py"]) {
    const file = join(folder, "../../scripts", name);
    const text = existsSync(file) ? readSource(file).replace(/#.*/g, "") : "";
    const names = /\b(?:core_scripts|sources) = \[([^\]]*)\]/.exec(text)?.[1]?.match(/[\w./-]+/g);
    if (names) return names.map((it) => join(folder, `${it}.js`));
  }
  return undefined;
}

/** A module in Brython's virtual file system. The list of imports serves only the browser's cache. */
type LibraryModule = [extension: string, source: string, imports: string[], isPackage: boolean];

/** The standard library from its sources, as make_VFS.py would bundle it. A file is read when it is imported. */
export function libraryFromSources(folder: string): Record<string, LibraryModule> {
  const modules: Record<string, LibraryModule> = {};
  const add = (name: string, file: string, isPackage: boolean) => {
    const module: LibraryModule = [extname(file), "", [], isPackage];
    modules[name] = Object.defineProperty(module, 1, { get: () => readLibrarySource(file) });
  };
  const addFolder = (path: string, prefix: string) => {
    for (const item of readdirSync(path, { withFileTypes: true })) {
      const file = join(path, item.name);
      const [, stem] = /^(.+)(?<!\.brython|^__init__)\.(?:py|js)$/.exec(item.name) ?? [];
      if (stem !== undefined) add(prefix + stem, file, false);
      else if (item.isDirectory() && !NOT_IN_LIBRARY.includes(item.name)) {
        add(prefix + item.name, join(file, "__init__.py"), true);
        addFolder(file, `${prefix}${item.name}.`);
      }
    }
  };
  for (const name of ["libs", "Lib"]) addFolder(join(folder, name), "");
  return modules;
}

function readLibrarySource(file: string): string {
  if (!existsSync(file)) return "";
  const source = readSource(file).replaceAll("\r\n", "\n");
  return file.endsWith(".js") ? source.replaceAll('"use strict";\n', "") : source;
}
