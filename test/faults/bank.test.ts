import { expect, test } from "vitest";
import { edit } from "../../tools/edit.js";
import { FAULTS } from "../../tools/faults/bank.js";
import { fault, patchedSources } from "../../tools/faults/patch.js";

test.each(FAULTS)("$name still applies to the source", (planted) => {
  expect(patchedSources([planted]).size).toBeGreaterThan(0);
});

test("a patch whose snippet is gone is refused", () => {
  const stale = fault("stale", "Its snippet is not there", edit("core.ts", "noSuchSnippet()", ""));
  expect(() => patchedSources([stale])).toThrow("found 0");
});
