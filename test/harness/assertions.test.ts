import { expect, test } from "vitest";
import { assertConforms } from "../../harness/assertions.js";
import { suiteJudge } from "./support.js";

const judge = await suiteJudge();

test("a shard without a seed is refused, as on the command line", async () => {
  const shard = { index: 1, count: 2 };
  await expect(assertConforms(judge, { runs: 2, shard })).rejects.toThrow("a shard needs a seed");
});
