import { serialize } from "node:v8";
import { workerData } from "node:worker_threads";
import { SetupError } from "../../oracle/setup-error.js";
import type { Case } from "../../program/case.js";
import { type Costs, runOne } from "../../program/driver.js";
import type { CaseOptions } from "../judge/judge.js";
import type { BatchRequest } from "./batch.js";
import { findCulprits } from "./culprits.js";
import type { Fatality } from "./heartbeat.js";
import { openSides, type WorkerData } from "./setup.js";
import type { Stretch } from "./shared-halt.js";
import type { Sides } from "./sides.js";
import { compare, compareEveryStep, compareTogether, screen } from "./single-case.js";

// The entry point of a worker: a thread with an oracle, a target and the runtime of its own.

type OneCase = CaseOptions & { readonly testCase: Case };

const TASKS = {
  identify: (sides: Sides, _: undefined) => sides.identity,
  parse: (sides: Sides, bytes: Uint8Array) => sides.oracle.parse(bytes),
  compare: (sides: Sides, { testCase, ...options }: OneCase) => compare(sides, testCase, options),
  compareEveryStep: (sides: Sides, { testCase, ...options }: OneCase) =>
    compareEveryStep(sides, testCase, options),
  screen,
  findCulprits,
  compareTogether: (sides: Sides, { cases, ...options }: CaseOptions & { cases: readonly Case[] }) =>
    compareTogether(sides, cases, options),
  // Only a campaign needs the generators, which take a while to load.
  runBatch: async (sides: Sides, request: BatchRequest) =>
    (await import("./batch.js")).runBatch(sides, request),
  findSharedHalt: async (sides: Sides, stretch: Stretch) =>
    (await import("./shared-halt.js")).findSharedHalt(sides, stretch),
  observe(sides: Sides, testCase: Case) {
    const { steps, halt } = sides.runtime.trace(testCase);
    return halt ? { steps, halt } : { steps };
  },
  ask: (
    { oracle }: Sides,
    { testCase, manner }: { testCase: Case; manner: number | "unspecialised" | undefined },
  ) => {
    const driver =
      manner === "unspecialised" ? oracle.unspecialised("plain") : oracle.driver("plain", manner);
    return runOne(driver, testCase, { alone: true });
  },
  vary: (sides: Sides, { testCase, privateDetails }: { testCase: Case; privateDetails: boolean }) =>
    sides.runtime.variants(testCase, undefined, privateDetails),
  explain: (
    sides: Sides,
    { testCase, line, mostSteps }: { testCase: Case; line: number; mostSteps?: number },
  ) => sides.runtime.explain(testCase, line, mostSteps),
  close: (sides: Sides, _: undefined) => sides.close(),
};

export type Tasks = typeof TASKS;

export interface Order {
  readonly name: keyof Tasks;
  readonly input: unknown;
  readonly fatalities: readonly Fatality[];
}

/** An error loses its class on the way to another thread, so the one that users are meant to see is a result. */
export type Outcome =
  // A thread drops a message that is too deep for its stack, and would wait for ever. `deserialize` throws instead.
  | { readonly result: Uint8Array; readonly costs: Costs }
  | { readonly setupError: ConstructorParameters<typeof SetupError> };

const [, data]: [unknown, WorkerData] = workerData;
let opening: Promise<Sides> | undefined;

export default async function perform({ name, input, fatalities }: Order): Promise<Outcome> {
  try {
    opening ??= openSides(data);
    const sides = await opening;
    if (fatalities.length > sides.runtime.fatalities.length) sides.runtime.fatalities = fatalities;
    return { result: serialize(await TASKS[name](sides, input as never)), costs: sides.costs };
  } catch (error) {
    if (error instanceof SetupError) return { setupError: [error.message, error.details] };
    throw error;
  }
}
