import { join } from "node:path";
import { expect, test } from "vitest";
import { descry } from "../harness/support.js";
import { PYTHON } from "../oracle/support.js";
import { PEERS } from "./support.js";

const FOLDER = join(import.meta.dirname, "../verdicts/differs-on-micropython");
const FILES = ["class-dict-mentioned-in-main", "hook-order-after-a-set", "name-that-once-held-a-class-dict"];
const micropython = PEERS.find(({ name }) => name === "micropython")?.spec;

test.skipIf(!micropython)("a private or unstable value nearby hides no fault of MicroPython", async () => {
  const files = FILES.map((name) => join(FOLDER, `${name}.py`));
  const { stdout } = await descry(["check", ...files, "--python", PYTHON, "--target", micropython ?? ""]);
  expect(stdout.match(/: differ$/gm)).toHaveLength(FILES.length);
});
