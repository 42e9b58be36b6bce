import { createContext, runInContext, runInThisContext } from "node:vm";
import type { Engine } from "../../program/target.js";
import { type BrythonCompiler, cacheLibrary } from "./brython-cache.js";
import { findBrython, libraryFromSources } from "./brython-files.js";
import { type BrythonImports, importFromDisk } from "./brython-imports.js";
import { engineFolder, packageVersion, readSource } from "./packages.js";

interface Brython extends BrythonImports, BrythonCompiler {
  readonly implementation: readonly [major: number, minor: number, micro: number, level: string];
  curdir?: string;
  runPythonSource(source: string, options: { id: string }): unknown;
  loadBrythonPackage(modules: object): void;
  get_stdout(): { out: string };
  class_name(value: unknown): string;
  readonly builtins: { readonly None: unknown; readonly str: { $factory(value: unknown): string } };
}

/** Brython writes standard output to the method of `console` that the stream names. */
const OUTPUT_METHOD = "descryOutput";

/** `folder` is a working copy, a build folder or a package. By default it is the package of the working folder. */
export default function loadBrython(folder?: string): Engine {
  const files = findBrython(engineFolder("brython", folder));
  imitateBrowser();
  const texts = files.scripts.map((filename) => {
    // The bundle is strict as a whole, though some of its sources are not.
    const text = `"use strict";${readSource(filename)}`;
    // Under `require`, Brython's top-level variables would not be global.
    runInThisContext(text, { filename });
    return text;
  });
  const brython: Brython = Reflect.get(globalThis, "__BRYTHON__");
  if (files.libraryBundle) runInThisContext(readSource(files.libraryBundle), files.libraryBundle);
  else brython.loadBrythonPackage(libraryFromSources(files.folder));
  Object.assign(Reflect.get(globalThis, "document"), { dispatchEvent() {} });
  brython.get_stdout().out = OUTPUT_METHOD;
  // Before 3.14, only loading a page sets this, and `os` reads it.
  brython.curdir ??= "";
  importFromDisk(brython);
  cacheLibrary(brython, files.location, texts);

  return {
    name: "brython",
    version: packageVersion("brython", files.folder) ?? versionOf(brython),
    location: files.location,
    execute(script, write) {
      Object.assign(console, { [OUTPUT_METHOD]: write });
      try {
        brython.runPythonSource(script, { id: "__main__" });
      } catch (error) {
        if (error instanceof Error) throw error;
        const type = brython.class_name(error);
        if (type !== "SystemExit") throw new Error(`${type}: ${brython.builtins.str.$factory(error)}`);
      } finally {
        releaseWeakTargets();
      }
    },
  };
}

const checkpoint = createContext({}, { microtaskMode: "afterEvaluate" });

/**
 * Brython lists subclasses by WeakRef, whose targets V8 keeps until a microtask checkpoint ends. A host that blocks
 * on its input never ends one, and would keep every class of every script. A turn of the event loop would do too,
 * but would let one script's timers run inside the next.
 */
function releaseWeakTargets(): void {
  runInContext("", checkpoint);
}

function versionOf({ implementation: [major, minor, micro, level] }: Brython): string {
  return `${major}.${minor}.${micro}${level === "final" ? "" : `-${level}`}`;
}

function imitateBrowser(): void {
  Object.assign(globalThis, {
    self: globalThis,
    module: {},
    // Brython reads this global by accident while importing, and every window has it.
    name: "",
    addEventListener() {},
    // With a `file:` address, a missing module is an ImportError and nothing is fetched.
    location: new URL("file:///descry/"),
  });
  // Node 20 lacks this method, and Brython's stand-in for it breaks `import math`.
  if (!("difference" in Set.prototype)) {
    Object.defineProperty(Set.prototype, "difference", {
      value(this: Set<unknown>, other: Set<unknown>) {
        return new Set([...this].filter((item) => !other.has(item)));
      },
    });
  }
}
