import { availableParallelism } from "node:os";
import { openMainBlock } from "../../program/main-block.js";
import type { Target } from "../../program/target.js";
import { SETTINGS } from "../settings/schema.js";
import type { WorkerSetup } from "../worker/setup.js";
import type { Judge, JudgeOptions } from "./judge.js";
import { type LentTarget, lend } from "./lent-target.js";
import { Pool } from "./pool.js";

/** A worker's thread, and the processes that it feeds, fill about this many. */
const CORES_PER_WORKER = 2;

/** Starts an oracle and a target. The caller closes the judge, which closes both. */
export async function openJudge(options: JudgeOptions = {}): Promise<Judge> {
  const { jobs = SETTINGS.jobs.default, timeout = SETTINGS.timeout.default } = options;
  const lent: LentTarget[] = [];
  const forWorkers = async (target: string | Target | undefined) => {
    if (typeof target !== "object") return target;
    const loan = await lend(target);
    lent.push(loan);
    return loan.address;
  };
  const setup: WorkerSetup = {
    ...options,
    target: await forWorkers(options.target),
    baseline: await forWorkers(options.baseline),
    timeoutSeconds: timeout,
    processes: Math.min(jobs, CORES_PER_WORKER),
  };
  const pool = new Pool(setup, Math.ceil(jobs / CORES_PER_WORKER));
  const close = async () => void (await Promise.all([pool, ...lent].map((each) => each.close())));

  const identity = await pool.call("identify", undefined).catch(async (error) => {
    await close();
    throw error;
  });
  return {
    ...identity,
    options: { ...options, jobs, timeout },
    get workers() {
      return pool.size;
    },
    allowExtraWorker() {
      // Where there are more cores, it would take some that were not given. An odd core has a worker already.
      if (jobs >= availableParallelism()) pool.size = Math.floor(jobs / CORES_PER_WORKER) + 1;
    },
    get costs() {
      return pool.costs;
    },
    async parse(source) {
      const parsed = await pool.call(
        "parse",
        typeof source === "string" ? new TextEncoder().encode(source) : source,
      );
      return "program" in parsed ? openMainBlock(parsed) : parsed;
    },
    compare: (testCase, given = {}) => pool.call("compare", { testCase, ...given }),
    compareEveryStep: (testCase, given = {}) => pool.call("compareEveryStep", { testCase, ...given }),
    screen: (trial) => pool.call("screen", trial),
    compareTogether: (cases, given = {}) => pool.call("compareTogether", { cases, ...given }),
    findCulprits: (victim) => pool.call("findCulprits", victim),
    findSharedHalt: (stretch) => pool.call("findSharedHalt", stretch),
    runBatch: (request) => pool.call("runBatch", request),
    observe: (testCase) => pool.call("observe", testCase),
    ask: (testCase, manner) => pool.call("ask", { testCase, manner }),
    vary: (testCase, privateDetails) => pool.call("vary", { testCase, privateDetails }),
    explain: (testCase, line, mostSteps) => pool.call("explain", { testCase, line, mostSteps }),
    close,
  };
}
