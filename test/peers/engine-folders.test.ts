import {
  appendFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  utimesSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { findBrython } from "../../oracle/targets/brython-files.js";
import { findSkulpt } from "../../oracle/targets/skulpt-files.js";
import { folderOf } from "../harness/corpus/support.js";
import { builtModule } from "../oracle/support.js";
import { PACKAGES } from "./support.js";

interface Run {
  readonly folder?: string;
  readonly cwd?: string;
  readonly env?: Record<string, string>;
}

/** An engine changes the globals of its process, so each gets its own. */
async function runOn(engine: string, script: string, { folder, ...options }: Run = {}) {
  const host = `
    const [url, script, folder] = process.argv.slice(1);
    try {
      const { execute, version, location } = (await import(url)).default(folder);
      let output = "";
      execute(script, (text) => (output += text));
      console.log(JSON.stringify({ version, location, output }));
    } catch (error) {
      console.log(JSON.stringify({ error: error.message }));
    }`;
  const args = [builtModule(`oracle/targets/${engine}.js`).href, script, ...(folder ? [folder] : [])];
  const { stdout } = await execa(process.execPath, ["--input-type=module", "-e", host, ...args], options);
  return JSON.parse(stdout);
}

function makeNewer(file: string): void {
  const later = new Date(Date.now() + 60_000);
  utimesSync(file, later, later);
}

describe.each(["brython", "skulpt"])("%s", (engine) => {
  test("is the working folder's copy, and never another project's", async () => {
    const project = folderOf({ "src/a.py": "" });
    const options = { cwd: join(project, "src"), env: { NODE_PATH: PACKAGES } };
    expect((await runOn(engine, "1", options)).error).toContain(`--target ${engine}:DIR`);
    symlinkSync(PACKAGES, join(project, "node_modules"));
    expect(await runOn(engine, "print(__name__)", options)).toMatchObject({
      location: expect.stringContaining(join(project, "node_modules", engine)),
      output: "__main__\n",
    });
  });

  test("says what a folder lacks", async () => {
    const folder = folderOf();
    expect((await runOn(engine, "1", { folder })).error).toContain(`${folder} has no ${engine}.`);
    expect((await runOn(engine, "1", { folder: join(folder, "typo") })).error).toContain(
      "there is no folder",
    );
  });

  test("imports from a folder on sys.path, and so do the modules there", async () => {
    const modules = folderOf({
      "base.py": "\ufeffword = 'é'\r\n",
      "tools/__init__.py": "from . import part\n",
      "tools/part.py": "from base import word\n",
    });
    const script = `import sys
sys.path.insert(0, ${JSON.stringify(modules)})
import tools
print(tools.part.word)
try:
    import missing
except ImportError:
    print("missing")
`;
    expect((await runOn(engine, script)).output).toBe("é\nmissing\n");
  });
});

test("Brython lets go of a script's classes, even if its host never waits", async () => {
  const host = `
    const { execute } = (await import(process.argv[1])).default();
    for (let run = 0; run < 20; run++) execute("class Left(Exception): pass", () => {});
    gc();
    execute("print([it.__name__ for it in Exception.__subclasses__()].count('Left'))", console.log);`;
  const url = builtModule("oracle/targets/brython.js").href;
  const { stdout } = await execa(process.execPath, ["--expose-gc", "--input-type=module", "-e", host, url]);
  expect(Number.parseInt(stdout, 10)).toBeLessThan(5);
});

describe("a working copy of Brython", () => {
  const bundle = readFileSync(join(PACKAGES, "brython/brython.js"), "utf8");

  test("runs its sources and its library as they are now, whatever the bundles and the cache hold", async () => {
    const folder = folderOf({
      "scripts/core_scripts.py": "core_scripts = [\n  'brython_builtins', # 'unused',\n  'version_info'\n]\n",
      "www/src/brython_builtins.js": bundle,
      "www/src/version_info.js": "__BRYTHON__.implementation = [3, 99, 1, 'dev', 0]",
      "www/src/brython.js": "throw new Error('stale')",
      "www/src/brython_stdlib.js": "throw new Error('stale')",
      "www/src/libs/native.js": "__BRYTHON__.addToImported('native', { n: 1 })",
      "www/src/Lib/tools/part.py": "from native import n\n",
    });
    const env = { XDG_CACHE_HOME: folderOf() };
    const run = () => runOn("brython", "from tools.part import n\nprint(n)", { folder, env });
    const first = { version: "3.99.1-dev", location: join(folder, "www/src"), output: "1\n" };
    expect([await run(), await run()]).toEqual([first, first]);
    expect(readdirSync(join(env.XDG_CACHE_HOME, "descry/brython"))).toHaveLength(2);
    appendFileSync(join(folder, "www/src/Lib/tools/part.py"), "n += 1\n");
    expect((await run()).output).toBe("2\n");
  });

  test("is refused if its bundle is behind sources that cannot be loaded", () => {
    const folder = folderOf({ "py2js.js": "", "brython_stdlib.js": "", "brython.js": "" });
    expect(findBrython(folder).location).toBe(join(folder, "brython.js"));
    makeNewer(join(folder, "py2js.js"));
    expect(() => findBrython(folder)).toThrow("py2js.js is not built into brython.js");
  });
});

describe("a working copy of Skulpt", () => {
  function workingCopy(): string {
    const folder = folderOf({ "package.json": '{"name": "skulpt", "version": "9.0.0", "type": "module"}' });
    const paths = ["dist/skulpt.min.js", "dist/skulpt.min.js.map", "dist/skulpt-stdlib.js", "src/type.js"];
    for (const path of [...paths, "src/lib/string.js"]) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      cpSync(join(PACKAGES, "skulpt", path), join(folder, path));
    }
    return folder;
  }

  test("runs its build, with any edits to its library", async () => {
    const folder = workingCopy();
    appendFileSync(join(folder, "src/lib/added.py"), "n = 1\n");
    makeNewer(join(folder, "src/lib/added.py"));
    expect(await runOn("skulpt", "import added\nprint(added.n)", { folder })).toEqual({
      version: "9.0.0",
      location: join(folder, "dist/skulpt.min.js"),
      output: "1\n",
    });
  });

  test("is refused once a source differs from what was built, and not for its date alone", () => {
    const folder = workingCopy();
    makeNewer(join(folder, "src/type.js"));
    expect(findSkulpt(folder).isWorkingCopy).toBe(true);
    appendFileSync(join(folder, "src/type.js"), "// edited\n");
    makeNewer(join(folder, "src/type.js"));
    for (const given of [folder, join(folder, "dist")])
      expect(() => findSkulpt(given)).toThrow("type.js is newer");
  });

  test("runs a development build that is newer than the minified one", () => {
    const folder = folderOf({ "skulpt.min.js": "", "skulpt.js": "", "skulpt-stdlib.js": "" });
    makeNewer(join(folder, "skulpt.js"));
    expect(findSkulpt(folder).bundle).toBe(join(folder, "skulpt.js"));
  });
});
