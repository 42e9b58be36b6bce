import { readFileSync } from "node:fs";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { startOracle } from "../../oracle/oracle.js";
import { AVOIDED } from "../../program/avoided.js";
import { runOne } from "../../program/driver.js";
import { isAtLeast, type Release, type Version } from "../../program/version.js";
import { EVERY_PYTHON, read } from "../oracle/support.js";

const PAGE = readFileSync(new URL("../../docs/cpython-faults.md", import.meta.url), "utf8");
const FAULT = /^### (.+)\n\n```python\n([^`]+)```\n\n- \*\*Prints\*\* `(.+?)` instead of `(.+?)`(.+)\.$/gm;

const faults = [...PAGE.matchAll(FAULT)].map((match) => {
  const [, title = "", source = "", wrong = "", right = "", versions = ""] = match;
  const isOfOptimiser = match.index < PAGE.indexOf("## Other wrong answers");
  return { title, source, wrong, right, versions, isOfOptimiser };
});

/** `versions` has ranges such as "from 3.11, gone in 3.12" and "from 3.14". */
function isAmong(version: Version, versions: string): boolean {
  return [...versions.matchAll(/from ([\d.]+)(?:, gone in ([\d.]+))?/g)].some(
    ([, from, gone]) => isAtLeast(version, from as Release) && !(gone && isAtLeast(version, gone as Release)),
  );
}

test("the page has all that generation avoids, and each claim about what is printed is read", () => {
  expect(Object.keys(AVOIDED).filter((hazard) => !PAGE.includes(`\`${hazard}\``))).toEqual([]);
  expect(faults).toHaveLength(PAGE.split("- **Prints**").length - 1);
});

test.for(EVERY_PYTHON)(
  "%s has the faults that the page says, and none of its optimisers' when unspecialised",
  async (python) => {
    const oracle = await startOracle({ python });
    onTestFinished(oracle.close);
    const run = (source: string) =>
      execa(python, ["-S", "-c", source], { reject: false, env: { PYTHON_JIT: "1" } });
    const hasJit = (await run("import sys; print(sys._jit.is_enabled())")).stdout === "True";
    for (const { title, source, wrong, right, versions, isOfOptimiser } of faults) {
      if (versions.includes("JIT") && !hasJit) continue;
      const isExpected = isAmong(oracle.python.version, versions);
      expect((await run(source)).stdout === wrong, title).toBe(isExpected);
      if (!isExpected || !isOfOptimiser) continue;
      const { steps } = await runOne(oracle.unspecialised("plain"), await read(oracle, source));
      expect(steps.at(-1)?.output, title).toBe(`${right}\n`);
    }
  },
);
