import { startOracle } from "../../oracle/oracle.js";
import { SetupError } from "../../oracle/setup-error.js";
import { RUNTIME, UNSPECIALISED } from "../../oracle/targets/spec.js";
import type { StartedTarget } from "../../oracle/targets/started.js";
import { formatBuild } from "../../program/version.js";
import { STRICT } from "../compare/compare.js";
import type { JudgeIdentity, JudgeOptions } from "../judge/judge.js";
import { borrow, type TargetAddress } from "../judge/lent-target.js";
import { VERSION } from "../version.js";
import { FIRST_TO_SPECIALISE, specialises } from "./blame.js";
import { Heartbeat } from "./heartbeat.js";
import { Sides } from "./sides.js";

export interface WorkerSetup extends Omit<JudgeOptions, "target" | "baseline"> {
  readonly target: string | TargetAddress | undefined;
  readonly baseline: string | TargetAddress | undefined;
  readonly timeoutSeconds: number;
  /** How many scripts each target may run at once. */
  readonly processes: number;
}

export interface WorkerData extends WorkerSetup {
  readonly heartbeat: Heartbeat["cells"];
}

/** Starts everything side by side. If anything fails to start, the rest is closed. */
export async function openSides(data: WorkerData): Promise<Sides> {
  const { target: spec = RUNTIME, timeoutSeconds, messages = false, privateDetails = false } = data;
  const testsCPython = spec === UNSPECIALISED;
  const starting = [
    startOracle({ python: data.python, timeoutSeconds }),
    startOther(testsCPython ? undefined : spec, data),
    startOther(data.baseline, data),
  ] as const;
  const loading = import("./runtime-driver.js");
  const results = await Promise.allSettled(starting);
  const failure = results.find((result) => result.status === "rejected");
  if (failure) {
    const started = results.flatMap((result) => (result.status === "fulfilled" ? (result.value ?? []) : []));
    await Promise.all(started.map((side) => ("identity" in side ? side.driver : side).close()));
    throw failure.reason;
  }

  const [oracle, other, otherBaseline] = await Promise.all(starting);
  const { python, description: oracleDescription } = oracle;
  if (testsCPython && !specialises(python)) {
    await Promise.all([oracle.close(), otherBaseline?.driver.close()]);
    throw new SetupError(
      `CPython ${formatBuild(python)} specialises no attribute or call, so both sides would be the same; give --python ${FIRST_TO_SPECIALISE} or later`,
    );
  }
  const strictness = other || otherBaseline ? { messages, privateDetails } : STRICT;
  const { RuntimeDriver } = await loading;
  const runtime = new RuntimeDriver(
    python,
    strictness.privateDetails,
    timeoutSeconds,
    new Heartbeat(data.heartbeat),
  );
  const ownTarget: StartedTarget = {
    identity: { name: RUNTIME, version: VERSION, form: "plain" },
    driver: runtime,
  };
  const unspecialised: StartedTarget = {
    identity: { name: UNSPECIALISED, version: formatBuild(python), form: "plain" },
    driver: oracle.unspecialised("plain"),
  };
  const target = other ?? (testsCPython ? unspecialised : ownTarget);
  const baseline = data.baseline === RUNTIME ? ownTarget : otherBaseline;
  const identity: JudgeIdentity = {
    python,
    oracleDescription,
    target: { ...target.identity, name: data.targetName ?? target.identity.name },
    baseline: baseline?.identity,
    testsRuntime: target === ownTarget,
    testsCPython,
    strictness,
  };
  return new Sides(identity, oracle, runtime, target.driver, baseline?.driver);
}

async function startOther(
  spec: WorkerSetup["target"],
  setup: WorkerSetup,
): Promise<StartedTarget | undefined> {
  if (spec === undefined || spec === RUNTIME) return undefined;
  if (typeof spec === "object") return borrow(spec);
  return (await import("../../oracle/targets/open.js")).startTarget(spec, setup);
}
