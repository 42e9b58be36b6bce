// Compares the runtime with CPython on CPython's own tests of classes, cut into scripts for this run only.
import { basename } from "node:path";
import { program } from "commander";
import { execa } from "execa";
import type { Verdict } from "../../harness/compare/comparison.js";
import { inCheckout } from "../checkout.js";
import { startDescry } from "../descry.js";
import { inScratchFolder } from "../scratch.js";

interface CheckedFile {
  readonly file: string;
  readonly verdict: Verdict;
  readonly reason?: string;
}

/** The methods that are known to differ, and why. */
const EXCUSED = new Map([
  [
    "test_descr.SharedKeyTests.test_subclasses",
    "it compares the sizes of dictionaries, which the runtime does not know",
  ],
]);

program
  .argument("[modules...]", "modules of the `test` package", ["test_descr"])
  .option("--python <executable>", "CPython 3.9 or later, with its `test` package", "python3")
  .option("--keep <folder>", "write the scripts to this existing folder and leave them there")
  .parse();
const { python, keep } = program.opts<{ python: string; keep?: string }>();

report(await (keep ? check(keep) : inScratchFolder(check)));

async function check(folder: string): Promise<CheckedFile[]> {
  await execa(python, [inCheckout("tools/cpython-suite/cut.py"), folder, ...program.processedArgs[0]]);
  // Some methods are beyond the runtime, so the status says nothing.
  const { stdout, stderr } = await startDescry(["check", folder, "--json", "--python", python]);
  if (stdout === "") throw new Error(stderr);
  return JSON.parse(stdout).cases;
}

function report(cases: readonly CheckedFile[]): void {
  for (const { file, verdict, reason } of cases.filter((entry) => entry.verdict !== "agree")) {
    const method = basename(file, ".py");
    const why = reason ?? EXCUSED.get(method);
    console.log(`${method}: ${verdict}${why ? `: ${why}` : ""}`);
    if (verdict !== "unsupported" && !EXCUSED.has(method)) process.exitCode = 1;
  }
  const count = (verdict: Verdict) => cases.filter((entry) => entry.verdict === verdict).length;
  const inside = cases.length - count("unsupported");
  console.log(
    `\n${count("agree")} agree, of ${inside} methods that the runtime runs and ${cases.length} in all`,
  );
}
