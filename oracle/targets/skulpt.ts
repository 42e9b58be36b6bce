import { createRequire } from "node:module";
import type { Engine } from "../../program/target.js";
import { findPackage } from "./packages.js";

interface Skulpt {
  readonly python3: object;
  readonly builtinFiles: { readonly files: Record<string, string> };
  configure(options: { output(text: string): void; read(path: string): string; __future__: object }): void;
  importMainWithBody(name: string, dumpJavaScript: boolean, body: string): unknown;
}

export default function loadSkulpt(): Engine {
  const { folder, version } = findPackage("skulpt");
  createRequire(import.meta.url)(folder);
  const skulpt: Skulpt = Reflect.get(globalThis, "Sk");

  function read(path: string): string {
    const text = skulpt.builtinFiles.files[path];
    if (text === undefined) throw new Error(`Skulpt has no ${path}`);
    return text;
  }

  return {
    name: "skulpt",
    version,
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
