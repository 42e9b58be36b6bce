import { DEFAULT_TIMEOUT_SECONDS } from "../../oracle/limits.js";
import type { Oracle } from "../../oracle/oracle.js";
import type { Case } from "../../program/case.js";
import type { Execution } from "../../program/observation.js";
import type { Target } from "../../program/target.js";
import { compareExecutions, STRICT } from "../compare/compare.js";
import { isUnsound, type Strictness } from "../compare/comparison.js";
import { VERSION } from "../version.js";
import type { CaseOptions, Judge, JudgeOptions } from "./judge.js";
import { Pool } from "./pool.js";
import { runTarget } from "./run-target.js";
import { RuntimeThread } from "./runtime-thread.js";

const RUNTIME = "runtime";

/** Starts an oracle and a target. The caller closes the judge, which closes both. */
export async function openJudge(options: JudgeOptions = {}): Promise<Judge> {
  const { target: spec = RUNTIME, jobs = 1, timeout: timeoutSeconds = DEFAULT_TIMEOUT_SECONDS } = options;
  const openRuntime = async () => new RuntimeThread(timeoutSeconds);
  // The runtime's thread starts first, so that it loads while this one loads execa and waits for Python.
  const runtimes = new Pool(await openRuntime(), openRuntime, jobs);
  const opened: { close(): Promise<void> }[] = [runtimes];
  const close = async () => void (await Promise.all(opened.map((pool) => pool.close())));

  let firstOracle: Oracle;
  let oracles: Pool<Oracle>;
  let other: { identity: Target; pool: Pool<Target> } | undefined;
  try {
    const { startOracle } = await import("../../oracle/oracle.js");
    const openOracle = () => startOracle({ python: options.python, timeoutSeconds });
    firstOracle = await openOracle();
    oracles = new Pool(firstOracle, openOracle, jobs);
    opened.push(oracles);
    if (spec !== RUNTIME) {
      const openOther = () =>
        typeof spec === "string" ? openNamed(spec, timeoutSeconds) : Promise.resolve(spec);
      const identity = await openOther();
      other = { identity, pool: new Pool(identity, openOther, typeof spec === "string" ? jobs : 1) };
      opened.push(other.pool);
    }
  } catch (error) {
    await close();
    throw error;
  }

  const { python } = firstOracle;
  const { name, version, form } = other?.identity ?? { name: RUNTIME, version: VERSION, form: "plain" };
  const { messages = false, privateDetails = false } = options;
  const strictness: Strictness = other ? { messages, privateDetails } : STRICT;
  const runModel = ({ program }: Case, { python: build = python, coverage }: CaseOptions = {}) =>
    runtimes.use((runtime) => runtime.run(program, build, coverage));

  const compare = async (
    testCase: Case,
    modelled: Promise<Execution> | Execution,
    given: CaseOptions = {},
  ) => {
    const [expected, actual] = await Promise.all([
      given.recorded ?? oracles.use((oracle) => oracle.run(testCase, form)),
      other ? other.pool.use((target) => runTarget(target, testCase)) : modelled,
      modelled,
    ]);
    const { program } = testCase;
    const plain = compareExecutions(program, expected, actual, { strictness, variants: [] });
    if (!plain.variants) return plain;
    const task = { program, python: given.python ?? python, privateDetails: strictness.privateDetails };
    const variants = [await runtimes.use((runtime) => runtime.vary(task))];
    return compareExecutions(program, expected, actual, { strictness, variants });
  };

  return {
    options: { ...options, jobs, timeout: timeoutSeconds },
    python,
    oracleDescription: firstOracle.description,
    target: { name: options.targetName ?? name, version, form },
    testsRuntime: !other,
    strictness,
    parse: (source) =>
      oracles.use((it) => it.parse(typeof source === "string" ? Buffer.from(source) : source)),
    compare: (testCase, given) => compare(testCase, runModel(testCase, given), given),
    async compareIfSound(testCase) {
      const model = await runModel(testCase);
      return isUnsound(model) ? undefined : compare(testCase, model);
    },
    observe: (testCase) => runModel(testCase),
    explain: ({ program }, line) => runtimes.use((runtime) => runtime.explain({ program, python, line })),
    close,
  };
}

async function openNamed(spec: string, timeoutSeconds: number): Promise<Target> {
  const { openTarget } = await import("../../oracle/targets/open.js");
  return openTarget(spec, { timeoutSeconds });
}
