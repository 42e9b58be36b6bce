import { once } from "node:events";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { BLOCK_SIZE, generateBlock } from "#built/generators/blocks.js";
import { featuresOf } from "#built/generators/features.js";
import { compareExecutions } from "#built/harness/compare/compare.js";
import { THREAD_LIMITS } from "#built/harness/judge/thread.js";
import { startOracle } from "#built/oracle/oracle.js";
import { toCase } from "#built/program/print.js";
import { runProgram } from "#built/runtime/run.js";
import { SEED, secondsFor } from "./measure.js";

/** Each stage alone, one after another, in a thread like a job's. */
export async function benchStages(settings) {
  const thread = new Worker(new URL(import.meta.url), {
    workerData: settings,
    resourceLimits: THREAD_LIMITS,
  });
  const [rows] = await once(thread, "message");
  return rows;
}

async function timeStages({ python: executable, runs }) {
  const oracle = await startOracle({ python: executable });
  const { python } = oracle;
  const seconds = new Map();
  const stage = async (name, work) => {
    let result;
    const taken = await secondsFor(async () => {
      result = await work();
    });
    seconds.set(name, (seconds.get(name) ?? 0) + taken);
    return result;
  };

  const blocks = Math.ceil(runs / BLOCK_SIZE);
  const coverage = new Map();
  let lines = 0;
  for (let block = 0; block < blocks; block++) {
    const programs = await stage("generate", () =>
      generateBlock({ seed: SEED, block, version: python.version }),
    );
    const cases = await stage("print", () => programs.map((program) => toCase(program, "generated")));
    const expected = await stage("oracle", () => Promise.all(cases.map((testCase) => oracle.run(testCase))));
    const actual = await stage("runtime", () =>
      cases.map(({ program }) => runProgram(program, { python, coverage })),
    );
    await stage("compare", () =>
      cases.map(({ program }, at) => compareExecutions(program, expected[at], actual[at])),
    );
    await stage("count features", () => cases.map(({ program }) => featuresOf(program)));
    for (const { source } of cases) lines += source.split("\n").length - 1;
  }
  await oracle.close();

  const count = blocks * BLOCK_SIZE;
  const total = [...seconds.values()].reduce((sum, part) => sum + part);
  const row = ([name, part]) => [
    name,
    `${((1000 * part) / count).toFixed(3)} ms a case, ${Math.round((100 * part) / total)}%`,
  ];
  return [
    ...[...seconds, ["all stages", total]].map(row),
    ["mean size", `${Math.round(lines / count)} lines`],
  ];
}

if (!isMainThread) parentPort.postMessage(await timeStages(workerData));
