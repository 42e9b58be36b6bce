import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runInThisContext } from "node:vm";
import type { Engine } from "../../program/target.js";
import { findPackage } from "./packages.js";

interface Brython {
  runPythonSource(source: string, options: { id: string }): unknown;
  get_stdout(): { out: string };
  class_name(value: unknown): string;
  readonly builtins: { readonly str: { $factory(value: unknown): string } };
}

/** Brython writes standard output to the method of `console` that the stream names. */
const OUTPUT_METHOD = "descryOutput";

export default function loadBrython(): Engine {
  const { folder, version } = findPackage("brython");
  imitateBrowser();
  // Under `require`, Brython's top-level variables would not be global.
  for (const file of ["brython.js", "brython_stdlib.js"]) {
    runInThisContext(readFileSync(join(folder, file), "utf8"), { filename: file });
  }
  Object.assign(Reflect.get(globalThis, "document"), { dispatchEvent() {} });
  const brython: Brython = Reflect.get(globalThis, "__BRYTHON__");
  brython.get_stdout().out = OUTPUT_METHOD;

  return {
    name: "brython",
    version,
    execute(script, write) {
      Object.assign(console, { [OUTPUT_METHOD]: write });
      try {
        brython.runPythonSource(script, { id: "__main__" });
      } catch (error) {
        if (error instanceof Error) throw error;
        const type = brython.class_name(error);
        if (type !== "SystemExit") throw new Error(`${type}: ${brython.builtins.str.$factory(error)}`);
      }
    },
  };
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
