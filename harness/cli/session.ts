import { setMaxListeners } from "node:events";
import { formatMinorVersion, isAtLeast, NEWEST_RELEASE, type Version } from "../../program/version.js";
import { visible } from "../compare/describe.js";
import type { Judge, JudgeOptions } from "../judge/judge.js";
import { openJudge } from "../judge/open.js";
import { EXIT, raiseStatus } from "../status.js";
import { notify } from "./output.js";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/**
 * Opens a judge for the length of one command. The signal asks the command to finish with what it has:
 * on Ctrl-C, on SIGTERM, or when nobody reads its output any more.
 */
export async function withJudge<Result>(
  options: JudgeOptions,
  command: (judge: Judge, signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const judge = await openJudge(options);
  const controller = new AbortController();
  // Every piece of work in flight listens to it.
  setMaxListeners(0, controller.signal);
  const stop = () => controller.abort();
  // A second signal means "now". Children end with this process.
  const interrupt = () => (controller.signal.aborted ? process.exit(EXIT.couldNotJudge) : stop());
  for (const name of SIGNALS) process.on(name, interrupt);
  process.stdout.once("error", stop);
  try {
    announce(judge);
    return await command(judge, controller.signal);
  } finally {
    if (controller.signal.aborted) {
      raiseStatus(EXIT.couldNotJudge);
      // A command may still be waiting for it, which would keep the process alive.
      process.stdin.destroy();
    }
    await judge.close();
  }
}

function announce({ oracleDescription, python, target, baseline, testsRuntime }: Judge): void {
  notify(`Oracle: ${oracleDescription}`);
  // Away from the folder that has the settings, "agree" would else be taken for a verdict on the user's target.
  if (testsRuntime) notify("Target: descry's own runtime");
  for (const [role, side] of Object.entries({ Target: target, Baseline: baseline })) {
    if (side?.location) notify(visible(`${role}: ${side.name} ${side.version} (${side.location})`));
  }
  const [major, minor] = python.version;
  const previous: Version = [major, minor - 1, 0];
  if (isAtLeast(previous, NEWEST_RELEASE)) {
    const version = formatMinorVersion(python.version);
    notify(`CPython ${version} is newer than descry knows, so it is treated as ${NEWEST_RELEASE}.`);
  }
}
