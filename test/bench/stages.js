import { once } from "node:events";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { BLOCK_SIZE, planBlock } from "#built/generators/blocks.js";
import { compareExecutions } from "#built/harness/compare/compare.js";
import { counterFor } from "#built/harness/counts.js";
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
  const count = (name, taken) => seconds.set(name, (seconds.get(name) ?? 0) + taken);
  const stage = (name, work) => {
    const start = performance.now();
    const result = work();
    count(name, (performance.now() - start) / 1000);
    return result;
  };

  const blocks = Math.ceil(runs / BLOCK_SIZE);
  const onRule = counterFor(new Map());
  let lines = 0;
  for (let block = 0; block < blocks; block++) {
    const planned = planBlock({ seed: SEED, block, version: python.version });
    // The oracle gets copies of its own, so that the other stages hold one case at a time, as a job does.
    const answers = planned.map((make) => oracle.run(toCase(make().program, "generated")));
    count("oracle", await secondsFor(() => Promise.all(answers)));
    for (const [at, expected] of (await Promise.all(answers)).entries()) {
      const generated = stage("generate", planned[at]);
      const { program, source } = stage("print", () => toCase(generated.program, "generated"));
      const actual = stage("runtime", () => runProgram(program, { python, onRule }));
      stage("compare", () => compareExecutions(program, expected, actual));
      lines += source.split("\n").length - 1;
    }
  }
  await oracle.close();

  const cases = blocks * BLOCK_SIZE;
  const total = [...seconds.values()].reduce((sum, part) => sum + part);
  const row = ([name, part]) => [
    name,
    `${((1000 * part) / cases).toFixed(3)} ms a case, ${Math.round((100 * part) / total)}%`,
  ];
  return [
    ...[...seconds, ["all stages", total]].map(row),
    ["mean size", `${Math.round(lines / cases)} lines`],
  ];
}

if (!isMainThread) parentPort.postMessage(await timeStages(workerData));
