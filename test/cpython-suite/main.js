// Compares the runtime with CPython on CPython's own tests of classes, cut into scripts for this run only.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { program } from "commander";
import { execa } from "execa";

program
  .argument("[modules...]", "modules of the `test` package", ["test_descr"])
  .option("--python <executable>", "CPython 3.9 or later, with its `test` package", "python3")
  .option("--keep <folder>", "write the scripts to this existing folder and leave them there")
  .parse();
const { python, keep } = program.opts();
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

const folder = keep ?? mkdtempSync(join(tmpdir(), "descry-suite-"));
try {
  await execa(python, [here("cut.py"), folder, ...program.processedArgs[0]]);
  const cli = [here("../../dist/harness/cli/main.js"), "check", folder, "--json", "--python", python];
  const { stdout } = await execa(process.execPath, cli, { reject: false, stderr: "inherit" });
  report(JSON.parse(stdout).cases);
} finally {
  if (!keep) rmSync(folder, { recursive: true });
}

function report(cases) {
  for (const { file, verdict, reason } of cases.filter((entry) => entry.verdict !== "agree")) {
    console.log(`${basename(file, ".py")}: ${verdict}${reason ? `: ${reason}` : ""}`);
  }
  const count = (verdict) => cases.filter((entry) => entry.verdict === verdict).length;
  const inside = cases.length - count("unsupported");
  console.log(
    `\n${count("agree")} agree, of ${inside} methods that the runtime runs and ${cases.length} in all`,
  );
}
