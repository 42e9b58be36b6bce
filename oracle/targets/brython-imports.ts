import { statSync } from "node:fs";
import { isAbsolute } from "node:path";
import { readSource } from "./packages.js";

/** Brython keeps `sys.path` and its kin apart for each file. */
interface ImportSettings {
  path: unknown[];
  readonly meta_path: unknown[];
  readonly path_hooks: unknown[];
}

export interface BrythonImports {
  readonly builtins: { readonly None: unknown };
  readonly finders: { readonly path: unknown };
  readonly import_info: Record<string, ImportSettings>;
  /** The file that runs as `__main__`. */
  readonly script_filename: string;
  make_import_paths(filename: string): void;
  url_hook(entry: string): unknown;
}

/** Lets Brython's own path finder import from the absolute folders on `sys.path`, as it would from a server. */
export function importFromDisk(brython: BrythonImports): void {
  Object.assign(globalThis, { XMLHttpRequest: FileRequest });
  const makeSettings = brython.make_import_paths;
  const hook = (entry: string) => (isAbsolute(entry) ? brython.url_hook(entry) : brython.builtins.None);
  brython.make_import_paths = (filename) => {
    makeSettings(filename);
    const { [filename]: settings, [brython.script_filename]: main } = brython.import_info;
    if (!settings || !main) return;
    settings.path = main.path;
    settings.meta_path.push(brython.finders.path);
    settings.path_hooks.push(hook);
  };
}

/** As much of XMLHttpRequest as an import uses. It reads Python files, and never the network. */
class FileRequest {
  readyState = 0;
  status = 404;
  responseText = "";
  #file = "";

  open(_method: string, address: string): void {
    this.#file = address.replace(/\?v=\d+$/, "");
  }

  send(): void {
    const file = this.#file;
    if (!isAbsolute(file) || !file.endsWith(".py") || !isFile(file)) return;
    Object.assign(this, { readyState: 4, status: 200, responseText: readSource(file) });
  }

  getResponseHeader(): null {
    return null;
  }
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
