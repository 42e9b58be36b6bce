import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { split } from "shlex";
import type { ExportFormat } from "../../harness/export/draft.js";
import { builtModule } from "../oracle/support.js";

export interface TestFile {
  readonly file: string;
  readonly format: ExportFormat;
}

interface Outcome {
  readonly stdout: string;
  readonly failed: boolean;
}

// An engine has no exit status. Skulpt's unittest prints its result, and Brython's is made to raise.
const SKULPT_PASSED = "passed: 1 failed: 0";
const BRYTHON_MAIN = `result = unittest.main(exit=False).result
    assert result.testsRun == 1 and result.wasSuccessful()
`;

/** Whether each exported test passes when it is run as its project would run it. `spec` is as for `--target`. */
export async function passesOn(spec: string, tests: readonly TestFile[]): Promise<boolean[]> {
  const outcomes = spec.includes("{file}") ? await runCommand(spec, tests) : await runEngine(spec, tests);
  return tests.map(({ file, format }, at) => {
    const { failed, stdout } = outcomes[at] as Outcome;
    if (format === "exp") return stdout === readFileSync(`${file}.exp`, "utf8");
    return !failed && (spec !== "skulpt" || format === "assert" || stdout.includes(SKULPT_PASSED));
  });
}

async function runCommand(spec: string, tests: readonly TestFile[]): Promise<Outcome[]> {
  const [executable = ""] = split(spec);
  const outcomes = [];
  for (const { file } of tests) {
    const env = { PYTHONUTF8: "1" };
    outcomes.push(
      await execa(executable, [file], { env, reject: false, stripFinalNewline: false, timeout: 20_000 }),
    );
  }
  return outcomes;
}

async function runEngine(engine: string, tests: readonly TestFile[]): Promise<Outcome[]> {
  const files = tests.map(({ file, format }) => {
    if (format !== "unittest" || engine !== "brython") return file;
    writeFileSync(
      `${file}.brython`,
      readFileSync(file, "utf8").replace(/unittest\.main\(\)\n$/, BRYTHON_MAIN),
    );
    return `${file}.brython`;
  });
  const loader = `${builtModule(`oracle/targets/${engine}.js`)}`;
  const { stdout } = await execa(process.execPath, [
    join(import.meta.dirname, "run-scripts.js"),
    loader,
    ...files,
  ]);
  return JSON.parse(stdout.split("\n").at(-1) ?? "");
}
