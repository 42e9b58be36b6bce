import { getHeapStatistics } from "node:v8";

/** A table that grows needs room for its old cells and its new ones at once. */
const SHARE_OF_HEAP = 0.5;
const SHARE_OF_TIMEOUT = 0.7;

/**
 * For `RunOptions.passedLimit`, from the start of a run. A program that is too much for the runtime then ends as
 * `unsupported`, and `timeout` and `crash` are left for a runtime that has stopped making progress.
 */
export function runtimeBudget(timeoutSeconds: number): () => string | undefined {
  const deadline = performance.now() + 1000 * timeoutSeconds * SHARE_OF_TIMEOUT;
  // What earlier runs left behind is not this run's doing.
  let leastUsed = Number.POSITIVE_INFINITY;
  return () => {
    if (performance.now() > deadline) return "time";
    const { used_heap_size: used, heap_size_limit: limit } = getHeapStatistics();
    leastUsed = Math.min(leastUsed, used);
    return used - leastUsed > limit * SHARE_OF_HEAP ? "memory" : undefined;
  };
}
