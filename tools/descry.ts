import { join } from "node:path";
import { execa, type ResultPromise } from "execa";
import type { CampaignResult } from "../harness/campaign/result.js";
import { EXIT } from "../harness/status.js";
import { CHECKOUT } from "./checkout.js";
import { timed } from "./measure.js";

export interface Place {
  /** The working folder. */
  readonly cwd?: string;
  /** A built copy of descry. By default this one. */
  readonly build?: string | undefined;
}

export type Running = ResultPromise<{ reject: false }>;

export function mainOf(build: string): string {
  return join(build, "dist/harness/cli/main.js");
}

export function startDescry(args: readonly string[], { cwd, build = CHECKOUT }: Place = {}): Running {
  return execa(process.execPath, [mainOf(build), ...args], { cwd, reject: false });
}

/** Runs the command line, and rejects unless it passes. */
export async function descry(args: readonly string[], place?: Place): Promise<void> {
  const ended = await startDescry(args, place);
  if (ended.failed) throw new Error(ended.message);
}

/** What a command with `--json` printed. It may have found differences, but must have been able to judge. */
export async function resultOf<Result = CampaignResult>(running: Running): Promise<Result> {
  const ended = await running;
  if (ended.failed && ended.exitCode !== EXIT.differs) throw new Error(ended.message);
  return JSON.parse(ended.stdout);
}

export interface TimedCampaign {
  readonly result: CampaignResult;
  /** Start-up included. */
  readonly seconds: number;
  readonly passed: boolean;
}

/** Runs `descry fuzz` with these options. */
export async function timedCampaign(options: readonly string[], place: Place): Promise<TimedCampaign> {
  const running = startDescry(["fuzz", ...options, "--json"], place);
  const { result, seconds } = await timed(() => resultOf(running));
  return { result, seconds, passed: !(await running).failed };
}
