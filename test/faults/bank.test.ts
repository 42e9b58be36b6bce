import { expect, test } from "vitest";
import { FAULTS } from "./bank.js";
import { edit, fault, patchedSources } from "./patch.js";

test.each(FAULTS)("$name still applies to the source", (planted) => {
  expect(patchedSources([planted]).size).toBeGreaterThan(0);
});

test("a patch whose snippet is gone is refused", () => {
  const stale = fault("stale", "Its snippet is not there", edit("core.ts", "noSuchSnippet()", ""));
  expect(() => patchedSources([stale])).toThrow("found 0");
});
