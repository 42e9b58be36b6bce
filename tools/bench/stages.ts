import { once } from "node:events";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { BLOCK_SIZE, planBlock } from "../../generators/blocks.js";
import { compareExecutions, STRICT } from "../../harness/compare/compare.js";
import { THREAD_LIMITS } from "../../harness/judge/pool.js";
import { Heartbeat } from "../../harness/worker/heartbeat.js";
import { RuntimeDriver } from "../../harness/worker/runtime-driver.js";
import { DEFAULT_TIMEOUT_SECONDS } from "../../oracle/limits.js";
import { startOracle } from "../../oracle/oracle.js";
import { toCase } from "../../program/print.js";
import { secondsFor } from "../measure.js";
import { type Row, RUNTIME_RUNS, type Settings } from "./section.js";

/** Each stage alone, one after another, in a thread like a worker's. */
export async function benchStages(settings: Settings): Promise<Row[]> {
  const thread = new Worker(new URL(import.meta.url), {
    workerData: settings,
    resourceLimits: THREAD_LIMITS,
  });
  const [rows] = await once(thread, "message");
  return rows;
}

async function timeStages({ python: executable, seed, runs = RUNTIME_RUNS }: Settings): Promise<Row[]> {
  const oracle = await startOracle({ python: executable });
  const { python } = oracle;
  const seconds = new Map<string, number>();
  const count = (name: string, taken: number) => seconds.set(name, (seconds.get(name) ?? 0) + taken);
  const stage = <Result>(name: string, work: () => Result) => {
    const start = performance.now();
    const result = work();
    count(name, (performance.now() - start) / 1000);
    return result;
  };

  const blocks = Math.ceil(runs / BLOCK_SIZE);
  const runtime = new RuntimeDriver(python, STRICT.privateDetails, DEFAULT_TIMEOUT_SECONDS, new Heartbeat());
  let lines = 0;
  for (let block = 0; block < blocks; block++) {
    const planned = planBlock({ seed, block, version: python.version });
    // The oracle gets copies of its own, so that the other stages hold one case at a time, as a worker does.
    const asked = planned.map((make) => ({ make, answer: oracle.run(toCase(make().program, "generated")) }));
    count("oracle", await secondsFor(() => Promise.all(asked.map(({ answer }) => answer))));
    for (const { make, answer } of asked) {
      const expected = await answer;
      const { program } = stage("generate", make);
      const printed = stage("print", () => toCase(program, "generated"));
      const actual = stage("runtime", () => runtime.trace(printed));
      stage("compare", () => compareExecutions(printed.program, expected, actual));
      lines += printed.source.split("\n").length - 1;
    }
  }
  await oracle.close();

  const cases = blocks * BLOCK_SIZE;
  const total = [...seconds.values()].reduce((sum, part) => sum + part);
  const row = ([name, part]: [string, number]): Row => [
    name,
    `${((1000 * part) / cases).toFixed(3)} ms a case, ${Math.round((100 * part) / total)}%`,
  ];
  return [
    ...[...seconds].map(row),
    row(["all stages", total]),
    ["mean size", `${Math.round(lines / cases)} lines`],
  ];
}

if (!isMainThread) parentPort?.postMessage(await timeStages(workerData));
