import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { assertCorpus } from "../../../harness/index.js";
import { suiteJudge } from "../support.js";

const CORPUS = fileURLToPath(new URL("../../corpus", import.meta.url));
const judge = await suiteJudge();

test("the runtime passes this repository's corpus", async () => {
  await expect(assertCorpus(judge, CORPUS)).resolves.toBeUndefined();
});
