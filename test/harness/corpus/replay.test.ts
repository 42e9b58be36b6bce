import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { listCorpus } from "../../../harness/corpus/layout.js";
import { replayEntries } from "../../../harness/corpus/replay.js";
import { assertCorpus } from "../../../harness/index.js";
import { suiteJudge } from "../support.js";

const CORPUS = fileURLToPath(new URL("../../corpus", import.meta.url));
const judge = await suiteJudge();

test("the runtime passes this repository's corpus", async () => {
  await expect(assertCorpus(judge, CORPUS)).resolves.toBeUndefined();
});

test.each(["3.8", "3.15"])(
  "with any Python to parse, the runtime follows the recordings of %s",
  async (recorded) => {
    const entries = listCorpus(CORPUS).entries.filter(({ name }) => /^(basics|pitfalls)\//.test(name));
    const states = new Set<string>();
    for await (const { state } of replayEntries(judge, entries, { recorded })) states.add(state);
    expect([...states]).toEqual(["agrees"]);
  },
);
