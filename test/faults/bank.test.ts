import { execa } from "execa";
import { expect, test } from "vitest";
import { edit } from "../../tools/edit.js";
import { EVERY_FAULT } from "../../tools/faults/bank.js";
import { fault, patchedSources } from "../../tools/faults/patch.js";
import { scratchFolder } from "../oracle/support.js";

test.each(EVERY_FAULT)("$name still applies to the source", (planted) => {
  expect(patchedSources([planted]).size).toBeGreaterThan(0);
});

test("a patch uses no name that its file lacks", async () => {
  const { write } = scratchFolder();
  const careless = fault(
    "careless",
    "It lacks an import",
    edit("limits.ts", "> LONGEST_SEQUENCE", "> noSuchName"),
  );
  const files = [...EVERY_FAULT, careless].flatMap((planted) =>
    [...patchedSources([planted]).values()].map((text, index) => write(`${planted.name}.${index}.mts`, text)),
  );
  // Patches are untyped and their imports are not followed, so every other error is expected.
  const { stdout } = await execa("tsc", ["--ignoreConfig", "--noEmit", "--noResolve", ...files], {
    preferLocal: true,
    reject: false,
  });
  expect(stdout.match(/.*Cannot find name.*/g)).toEqual([expect.stringMatching(/careless.*'noSuchName'/)]);
});

test("a patch whose snippet is gone is refused", () => {
  const stale = fault("stale", "Its snippet is not there", edit("core.ts", "noSuchSnippet()", ""));
  expect(() => patchedSources([stale])).toThrow("found 0");
});
