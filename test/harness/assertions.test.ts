import { expect, test } from "vitest";
import { assertConforms } from "../../harness/assertions.js";
import { faultyPython, suiteJudge } from "./support.js";

const judge = await suiteJudge();
const otherJudge = await suiteJudge({ target: await faultyPython((source) => source) });

test("a shard without a seed is refused, as on the command line", async () => {
  const shard = { index: 1, count: 2 };
  await expect(assertConforms(judge, { runs: 2, shard })).rejects.toThrow("a shard needs a seed");
});

test.each([
  ['{"features": ["slot"]}', "there is no feature 'slot'. Did you mean slots"],
  ['{"without": ["__slots__"]}', "there is no feature '__slots__'. Did you mean slots"],
  ['{"features": "slots"}', "as a list"],
  ['{"features": ["slots"], "without": ["slots"]}', "no feature is left"],
])("%s is refused with the cause, whatever the target", async (json, message) => {
  for (const each of [judge, otherJudge])
    await expect(assertConforms(each, { runs: 2, ...JSON.parse(json) })).rejects.toThrow(message);
});
