import { isAbsolute, join } from "node:path";
import { compileFunction } from "node:vm";
import type { Engine } from "../../program/target.js";
import { engineFolder, modifiedAt, packageVersion, readSource } from "./packages.js";
import { findSkulpt } from "./skulpt-files.js";

interface Skulpt {
  readonly python3: object;
  readonly build?: { readonly githash?: string };
  readonly builtinFiles: { readonly files: Record<string, string> };
  configure(options: { output(text: string): void; read(path: string): string; __future__: object }): void;
  importMainWithBody(name: string, dumpJavaScript: boolean, body: string): unknown;
}

/** `folder` is a working copy, its `dist` or a package. By default it is the package of the working folder. */
export default function loadSkulpt(folder?: string): Engine {
  const { root, bundle, libraryBundle, isWorkingCopy } = findSkulpt(engineFolder("skulpt", folder));
  // `require` would take these for ES modules inside a project of that type.
  for (const filename of [bundle, libraryBundle])
    compileFunction(readSource(filename), [], { filename }).call({});
  const skulpt: Skulpt = Reflect.get(globalThis, "Sk");

  /** Skulpt takes any exception to mean that the module is not at this path. */
  function read(path: string): string {
    if (isAbsolute(path) && path.endsWith(".py")) return readSource(path);
    // The library needs no build, so an edit to it can be tested as it is.
    const source = join(root, path);
    if (isWorkingCopy && path.startsWith("src/") && modifiedAt(source) > modifiedAt(libraryBundle))
      return readSource(source);
    const text = skulpt.builtinFiles.files[path];
    if (text === undefined) throw new Error(`Skulpt has no ${path}`);
    return text;
  }

  return {
    name: "skulpt",
    version: packageVersion("skulpt", root) ?? skulpt.build?.githash?.slice(0, 8) ?? "unknown",
    location: bundle,
    execute(script, write) {
      skulpt.configure({ output: write, read, __future__: skulpt.python3 });
      try {
        skulpt.importMainWithBody("<case>", false, script);
      } catch (error) {
        if (!String(error).startsWith("SystemExit")) throw error;
      }
    },
  };
}
