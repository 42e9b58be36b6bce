import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { BLOCK_SIZE, generateBlock } from "../../generators/blocks.js";
import { printProgram } from "../../program/print.js";
import { EVERY_PYTHON, suiteOracle } from "../oracle/support.js";
import { EXCUSES, specialNamesOf } from "./names.js";

const WITNESS = fileURLToPath(new URL("witness.py", import.meta.url));
const MOST_BLOCKS = 5000 / BLOCK_SIZE;
const BLOCKS_PER_PROCESS = 5;

describe.each(EVERY_PYTHON)("on %s", async (python) => {
  const { version } = (await suiteOracle({ python })).python;
  const { usedByPython, readByProgram } = specialNamesOf(version);

  test("the list has every special name that this version's copy of the chapter has", async () => {
    const script = "from pydoc_data.topics import topics as t; print(ascii(t['types'] + t['specialnames']))";
    const { stdout } = await execa(python, ["-c", script]);
    const known = [...usedByPython, ...readByProgram, "__future__", "__import__", "__main__"];
    const mentioned = new Set(stdout.match(/__[a-z]\w*?__/g));
    expect(mentioned.size).toBeGreaterThan(100);
    expect([...mentioned].filter((name) => !known.includes(name))).toEqual([]);
  });

  test("5,000 cases use every special name that has no excuse", { timeout: 600_000 }, async () => {
    const unused = new Set(usedByPython);
    const unread = new Set(readByProgram.filter((name) => !(name in EXCUSES)));
    for (let first = 0; first < MOST_BLOCKS && unused.size + unread.size > 0; first += BLOCKS_PER_PROCESS) {
      const cases = Array.from({ length: BLOCKS_PER_PROCESS }, (_, offset) =>
        generateBlock({ seed: 1, block: first + offset, version, unmodelled: true }),
      ).flat();
      const { stdout } = await execa(python, [WITNESS], { input: JSON.stringify(cases.map(printProgram)) });
      const seen: ReturnType<typeof specialNamesOf> = JSON.parse(stdout);
      for (const name of seen.usedByPython) unused.delete(name);
      for (const name of seen.readByProgram) unread.delete(name);
    }
    expect([...unused, ...unread]).toEqual([]);
  });
});
