import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { makeFolder } from "../../harness/folders.js";
import { builtModule, scratchFolder } from "../oracle/support.js";

const { folder, write } = scratchFolder();

test("a file in the way is an error", () => {
  expect(() => makeFolder(write("file", ""))).toThrow("EEXIST");
});

test("a working folder that has been deleted is an error, not a hang", async () => {
  const cwd = join(folder, "soon/gone");
  makeFolder(cwd);
  const script = `
    import { rmdirSync } from "node:fs";
    import { makeFolder } from ${JSON.stringify(builtModule("harness/folders.js"))};
    rmdirSync(process.cwd());
    makeFolder("a/b");`;
  const options = { cwd, reject: false, timeout: 30_000 };
  const { stderr } = await execa(process.execPath, ["--input-type=module", "-e", script], options);
  expect(stderr).toContain("ENOENT");
});
