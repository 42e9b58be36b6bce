import { setMaxListeners } from "node:events";
import { findingsOf } from "../../harness/campaign/findings.js";
import { casesOf, recipeFor, slicesBetween } from "../../harness/campaign/plan.js";
import type { Finding } from "../../harness/campaign/result.js";
import { Symptoms } from "../../harness/campaign/symptoms.js";
import { Triage } from "../../harness/campaign/triage.js";
import { agreement } from "../../harness/compare/compare.js";
import type { Strictness } from "../../harness/compare/comparison.js";
import type { Judge } from "../../harness/judge/judge.js";
import { findCulprits } from "../../harness/worker/culprits.js";
import { failuresIn, judgeEveryStep } from "../../harness/worker/every-step.js";
import { Heartbeat } from "../../harness/worker/heartbeat.js";
import { Round } from "../../harness/worker/round.js";
import { RuntimeDriver } from "../../harness/worker/runtime-driver.js";
import { MODEL_STEPS, Sides } from "../../harness/worker/sides.js";
import { compare, compareEveryStep, compareTogether, screen } from "../../harness/worker/single-case.js";
import { DEFAULT_TIMEOUT_SECONDS } from "../../oracle/limits.js";
import type { Oracle } from "../../oracle/oracle.js";
import type { Case } from "../../program/case.js";
import { type Driver, NO_COSTS } from "../../program/driver.js";
import type { Execution } from "../../program/observation.js";
import { toCase } from "../../program/print.js";
import { FAIR, type ObservedCase, type Runtime } from "../observed-cases.js";

/**
 * One campaign, to be run against many faulty runtimes. Each is an outside target: descry sees only its executions,
 * and has a sound runtime as its model. What no fault changes, the cases and CPython's answers, is worked out once.
 */
export async function plannedCampaign(oracle: Oracle, seed: number, runs: number) {
  const { python } = oracle;
  const model = modelOf(oracle, FAIR);
  const recipe = recipeFor({ python, strictness: FAIR }, { seed });
  const planned = [...slicesBetween(0, runs)].flatMap((slice) => casesOf(recipe, slice));
  const observed = await Promise.all(
    planned.map(async ({ run, make }) => {
      const testCase = make();
      const { steps: modelled, trace, settledSteps } = model.trace(testCase, { mostSteps: MODEL_STEPS });
      return { run, testCase, modelled, trace, settledSteps, expected: await oracle.run(testCase) };
    }),
  );

  return async (faulty: Runtime): Promise<Finding[]> => {
    const execute = ({ program }: Case) => faulty(program, { python, mostSteps: MODEL_STEPS });
    const sides = sidesFor(oracle, execute, FAIR);
    const symptoms = new Symptoms();
    for (const { run, testCase, ...known } of observed) {
      const first = { ...known, actual: execute(testCase) };
      if (agreement(first.expected, first.actual, FAIR)) continue;
      const { rounds } = await judgeEveryStep(sides, testCase, { first });
      for (const failure of failuresIn(rounds)) symptoms.add({ ...failure, run, isRegression: false });
    }
    const judge = judgeInThisThread(sides);
    const { signal } = new AbortController();
    setMaxListeners(0, signal);
    const triage = new Triage(judge, { known: [], shrink: true, signal });
    const faults = await triage.sort(symptoms.list(), []);
    return findingsOf(faults, { judge, recipe, shrink: true, minimising: triage.minimising.bind(triage) });
  };
}

/** Whether descry would put any step of the case down to CPython, were the faulty runtime its target. */
export async function isBlamedOnOracle(
  oracle: Oracle,
  faulty: Runtime,
  { program, python, expected }: ObservedCase,
  strictness: Strictness,
): Promise<boolean> {
  const execute = (testCase: Case) => faulty(testCase.program, { python, mostSteps: MODEL_STEPS });
  const testCase = toCase(program, "generated");
  // With no model to vouch for CPython, its unspecialised self is always asked.
  const run = { expected, actual: execute(testCase), modelled: [], trace: [], settledSteps: 0 };
  const round = new Round(sidesFor(oracle, execute, strictness), testCase, run, {});
  await round.verdict();
  return round.contradictions.length > 0;
}

function modelOf({ python }: Oracle, { privateDetails }: Strictness): RuntimeDriver {
  return new RuntimeDriver(python, privateDetails, DEFAULT_TIMEOUT_SECONDS, new Heartbeat());
}

function sidesFor(oracle: Oracle, execute: (testCase: Case) => Execution, strictness: Strictness): Sides {
  const { python, description: oracleDescription } = oracle;
  const target = { name: "planted", version: "", form: "plain" } as const;
  const driver: Driver = { run: (cases) => cases.map(async (it) => execute(it)), async close() {} };
  const identity = { python, oracleDescription, target, testsRuntime: false, strictness };
  return new Sides(identity, oracle, modelOf(oracle, strictness), driver, undefined);
}

/** It has only what sorting failures into findings calls for. */
function judgeInThisThread(sides: Sides): Judge {
  const judge: Partial<Judge> = {
    ...sides.identity,
    options: { jobs: 1, timeout: DEFAULT_TIMEOUT_SECONDS },
    workers: 1,
    costs: NO_COSTS,
    parse: (source) => sides.oracle.parse(Buffer.from(source)),
    compare: (testCase, options = {}) => compare(sides, testCase, options),
    compareEveryStep: (testCase, options = {}) => compareEveryStep(sides, testCase, options),
    screen: (trial) => screen(sides, trial),
    compareTogether: (cases, options = {}) => compareTogether(sides, cases, options),
    findCulprits: (victim) => findCulprits(sides, victim),
    observe: async (testCase) => sides.runtime.trace(testCase),
    explain: (...request) => sides.runtime.explain(...request),
  };
  return judge as Judge;
}
