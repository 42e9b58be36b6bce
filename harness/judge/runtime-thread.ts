import { MessageChannel, receiveMessageOnPort } from "node:worker_threads";
import type { Execution, Halt, Observation } from "../../program/observation.js";
import type { Program } from "../../program/syntax.js";
import type { PythonBuild } from "../../program/version.js";
import type { Explanation } from "../../runtime/explain/explanation.js";
import { addCounts } from "../counts.js";
import type { Coverage } from "./judge.js";
import type { ExplainTask, RunReply, RunTask, VariantsTask } from "./runtime-tasks.js";
import { limitPassed, startThread, THREAD_LIMITS } from "./thread.js";

/** The runtime in a thread of its own, where time and memory can be limited. It takes one task at a time. */
export class RuntimeThread {
  private readonly thread = startThread("harness/judge/runtime-tasks.js");
  private loaded: Promise<void> | undefined = this.load();

  constructor(private readonly timeoutSeconds: number) {}

  async run(program: Program, python: PythonBuild, coverage?: Coverage): Promise<Execution> {
    const task: RunTask = {
      program,
      python,
      timeoutSeconds: this.timeoutSeconds,
      coverage: coverage && new Map(),
    };
    const reply = await this.perform<RunReply>("run", task).catch((error) => {
      if (!limitPassed(error)) throw error;
      return this.runWitnessed(task);
    });
    if (coverage && reply.coverage) addCounts(coverage, reply.coverage);
    return reply.execution;
  }

  async vary(task: VariantsTask): Promise<Execution[]> {
    return this.perform<Execution[]>("vary", task).catch((error) => {
      if (!limitPassed(error)) throw error;
      return [];
    });
  }

  async explain(task: ExplainTask): Promise<Explanation | undefined> {
    return this.perform<Explanation | undefined>("explain", task).catch((error) => {
      if (!limitPassed(error)) throw error;
      return undefined;
    });
  }

  close(): Promise<void> {
    return this.thread.destroy();
  }

  /** Confirms in a fresh thread that the case passes a limit, and finds the step at which it does. */
  private async runWitnessed(task: RunTask): Promise<RunReply> {
    const { port1: inbox, port2: witness } = new MessageChannel();
    try {
      return await this.perform<RunReply>("run", { ...task, witness });
    } catch (error) {
      const limit = limitPassed(error);
      if (!limit) throw error;
      const steps: Observation[] = [];
      for (let sent = receiveMessageOnPort(inbox); sent; sent = receiveMessageOnPort(inbox)) {
        steps.push(sent.message);
      }
      const line = task.program.steps[steps.length]?.line;
      const halt: Halt =
        limit === "time"
          ? { kind: "timeout", reason: `still running after ${this.timeoutSeconds} s`, line }
          : {
              kind: "crash",
              reason: `used more than ${THREAD_LIMITS.maxOldGenerationSizeMb} MB of memory`,
              line,
            };
      return { execution: { steps, halt } };
    } finally {
      inbox.close();
    }
  }

  private async perform<Reply>(
    name: "run" | "vary" | "explain",
    task: RunTask | VariantsTask | ExplainTask,
  ): Promise<Reply> {
    this.loaded ??= this.load();
    await this.loaded;
    const transferList = "witness" in task && task.witness ? [task.witness] : [];
    const deadline = busyDeadline(this.timeoutSeconds);
    try {
      return await this.thread.run(task, { name, transferList, signal: deadline.signal });
    } catch (error) {
      this.loaded = undefined;
      throw error;
    } finally {
      deadline.cancel();
    }
  }

  private load(): Promise<void> {
    // A thread that cannot load fails again, and is reported, with the task that needs it.
    return this.thread.run(undefined, { name: "ready" }).catch(() => {});
  }
}

/**
 * A runtime that hangs keeps a core busy. So the deadline waits until this process has also had that much
 * processor time, and a loaded machine cannot bring it about.
 */
function busyDeadline(seconds: number): { signal: AbortSignal; cancel(): void } {
  const controller = new AbortController();
  const start = process.cpuUsage();
  const check = () => {
    const { user, system } = process.cpuUsage(start);
    const millisecondsLeft = seconds * 1000 - (user + system) / 1000;
    if (millisecondsLeft > 0) timer = setTimeout(check, millisecondsLeft);
    else controller.abort();
  };
  let timer = setTimeout(check, seconds * 1000);
  return { signal: controller.signal, cancel: () => clearTimeout(timer) };
}
