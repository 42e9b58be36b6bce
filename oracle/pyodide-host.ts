/** A process that runs the worker in Pyodide. Its arguments are those that a native Python would get. */

import { readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { isMainThread, Worker } from "node:worker_threads";
import type { Request } from "./processes/protocol.js";
import { readLines, writeAll } from "./processes/serving.js";

/** With less, recursion through a hook overflows the host's stack before Python notices. */
const STACK_MEBIBYTES = 256;
const WORKER_FOLDER = "/descry";
/** Where the folders of people's files appear. */
const MOUNTS_FOLDER = "/files";

/** Emscripten's view of the interpreter's memory. It is replaced when the memory grows. */
interface Memory {
  readonly _module: { readonly HEAPU8: Uint8Array };
}

if (isMainThread) {
  new Worker(new URL(import.meta.url), {
    argv: process.argv.slice(2),
    resourceLimits: { stackSizeMb: STACK_MEBIBYTES },
  })
    .on("error", (error) => console.error(String(error)))
    .on("exit", (status) => process.exit(status));
} else {
  await serve(process.argv.slice(2));
}

async function serve([entry = "", ...args]: string[]): Promise<void> {
  const { loadPyodide } = await import("pyodide");
  const settings = Object.entries(process.env).filter(([name]) => name.startsWith("PYTHON"));
  const pyodide = await loadPyodide({ env: Object.fromEntries(settings) as Record<string, string> });
  pyodide.setStdin({ stdin: () => null });
  pyodide.setStdout({ write: (bytes: Uint8Array) => writeAll(1, bytes) });
  pyodide.setStderr({ write: (bytes: Uint8Array) => writeAll(2, bytes) });
  pyodide.mountNodeFS(WORKER_FOLDER, dirname(entry));
  const handle: (line: string) => void = pyodide.runPython(`
import sys
sys.dont_write_bytecode = True
sys.argv[1:] = ${JSON.stringify(args)}
sys.path.insert(0, "${WORKER_FOLDER}")
${readFileSync(entry, "utf8")}
server.handle`);

  // WebAssembly has no fork, but between requests the whole interpreter is one array, which can be put back.
  const memory = pyodide as unknown as Memory;
  const pristine = memory._module.HEAPU8.slice();
  const folder = pyodide.FS.cwd();
  let lastWasIsolated = false;
  for (const line of readLines()) {
    const request: Request = JSON.parse(line);
    const { isolated } = request;
    if (isolated || lastWasIsolated) {
      memory._module.HEAPU8.set(pristine);
      pyodide.FS.chdir(folder);
    }
    lastWasIsolated = isolated;
    handle(
      "path" in request && request.path ? JSON.stringify({ ...request, path: mount(request.path) }) : line,
    );
  }

  function mount(file: string): string {
    const place = `${MOUNTS_FOLDER}/${encodeURIComponent(dirname(file))}`;
    if (!pyodide.FS.analyzePath(place).exists) pyodide.mountNodeFS(place, dirname(file));
    return `${place}/${basename(file)}`;
  }
}
