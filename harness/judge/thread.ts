import { createRequire } from "node:module";
import { Tinypool } from "tinypool";

export const THREAD_LIMITS = {
  // Python's recursion limit of 1000 takes about 16 MB of the host's stack.
  stackSizeMb: 64,
  maxOldGenerationSizeMb: 256,
  // The runtime's objects die young, and a roomy nursery spares most of them from being copied.
  maxYoungGenerationSizeMb: 48,
};

/**
 * One thread that is fit to hold the runtime, running a module of this package. It is replaced when it runs
 * out of memory or a task of its is aborted.
 */
export function startThread(
  module: string,
  options: { data?: unknown; tasksAtOnce?: number } = {},
): Tinypool {
  return new Tinypool({
    filename: createRequire(import.meta.url).resolve(`#built/${module}`),
    minThreads: 1,
    maxThreads: 1,
    concurrentTasksPerWorker: options.tasksAtOnce ?? 1,
    workerData: options.data,
    // Waiting on an atomic would stop the thread's event loop, which its child processes need.
    useAtomics: false,
    resourceLimits: THREAD_LIMITS,
  });
}

/** Why a task lost its thread, if it was for one of the two limits. */
export function limitPassed(error: unknown): "memory" | "time" | undefined {
  if (!(error instanceof Error)) return undefined;
  if ("code" in error && error.code === "ERR_WORKER_OUT_OF_MEMORY") return "memory";
  return error.name === "AbortError" ? "time" : undefined;
}
