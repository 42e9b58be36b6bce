import { createHash } from "node:crypto";
import { mkdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import writeFileAtomic from "write-file-atomic";

interface Translation {
  readonly imports: object;
  to_js(): string;
}

type Source = string | { readonly src: string; readonly filename: string };

export interface BrythonCompiler {
  py2js(source: Source, ...context: unknown[]): Translation;
}

/** How Brython names the files of its standard library. */
const LIBRARY_FILE = /^VFS\./;

/**
 * Keeps the JavaScript that Brython makes of its standard library, as Brython itself does in a browser.
 * Translating `functools` and what it imports takes ten times as long as starting, and every crash means a new start.
 */
export function cacheLibrary(
  brython: BrythonCompiler,
  location: string,
  engineTexts: readonly string[],
): void {
  const translate = brython.py2js;
  let engine: string | undefined;
  brython.py2js = (source, ...context) => {
    if (typeof source === "string" || !LIBRARY_FILE.test(source.filename))
      return translate(source, ...context);
    engine ??= digestOf(engineTexts);
    // An edit to a working copy replaces its files in the cache, and adds none.
    const name = digestOf([location, source.filename]);
    const digest = digestOf([engine, source.src]);
    const stored = load(name);
    if (stored?.digest === digest) return { imports: stored.imports, to_js: () => stored.js };
    const translation = translate(source, ...context);
    store(name, { digest, imports: translation.imports, js: translation.to_js() });
    return translation;
  };
}

interface Stored {
  readonly digest: string;
  readonly imports: object;
  readonly js: string;
}

function load(name: string): Stored | undefined {
  try {
    return JSON.parse(readFileSync(cacheFile(name), "utf8"));
  } catch {
    return undefined;
  }
}

function store(name: string, stored: Stored): void {
  try {
    mkdirSync(dirname(cacheFile(name)), { recursive: true });
    writeFileAtomic.sync(cacheFile(name), JSON.stringify(stored), { fsync: false });
  } catch {
    // Without a cache, Brython is only slower.
  }
}

function cacheFile(name: string): string {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "descry", "brython", `${name}.json`);
}

function digestOf(texts: readonly string[]): string {
  return createHash("sha256").update(texts.join("\0")).digest("hex");
}
