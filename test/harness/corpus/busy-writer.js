// Adds each number from FIRST to LAST as a case with a known difference, and prints it once it is stored.
// Usage: busy-writer.js CORPUS PYTHON TARGET_NAME FIRST LAST
import { CorpusAdder, openJudge, startOracle } from "#built/harness/index.js";

const [directory, python, name, first, last] = process.argv.slice(2);
const oracle = await startOracle({ python });
const target = {
  name,
  version: "1.0",
  form: "plain",
  run: (testCase) => oracle.run({ ...testCase, source: `-${testCase.source}` }),
  close: () => oracle.close(),
};
const judge = await openJudge({ python, target });
const adder = new CorpusAdder(judge, directory);
for (let number = Number(first); number <= Number(last); number++) {
  const testCase = await judge.parse(`${number}\n`);
  await adder.add({ case: testCase, origin: name, known: { reason: "negates" } });
  console.log(number);
}
await judge.close();
