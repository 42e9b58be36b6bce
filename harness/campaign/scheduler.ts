import { BLOCK_SIZE } from "../../generators/blocks.js";
import { unlessAborted } from "../abort.js";
import type { Judge } from "../judge/judge.js";
import type { BatchRequest, BatchResult } from "../worker/batch.js";
import type { Slice } from "./plan.js";

/** The length of a typical case, in characters. */
const CASE_SIZE = 4500;
const SMALLEST_BATCH = 5;
/** While the processes work through some cases, more must be ready, and others are being compared. */
const BATCHES_PER_WORKER = 3;
/** Cases that are under way take memory. */
const MOST_CASES_PER_WORKER = 600;

/** A batch is overdue once it has taken this many times as long as any that has finished. */
const SLACK = 3;

interface Schedule {
  readonly slices: Iterator<Slice>;
  readonly request: Omit<BatchRequest, "slice">;
  /** Hears each result as it comes. */
  onResult(result: BatchResult, slice: Slice): void;
  /** Aborted when the search is to end. It is asked afresh, since that depends on the results. */
  ending(): AbortSignal;
  /** Bounds the wait, once the search has ended, for a batch that seems to hang. */
  overtime(): AbortSignal;
}

/**
 * Keeps the workers supplied, and yields the results in the order of the cases. A batch that is held up by a hang
 * does not hold up the rest. If the search is ended early, the batches that are under way are dropped,
 * unless they are overdue: a hang must get as far as the timeout to be reported.
 */
export async function* runBatches(judge: Judge, schedule: Schedule): AsyncGenerator<BatchResult> {
  const { slices, request, onResult, ending, overtime } = schedule;
  const queue: { result?: BatchResult }[] = [];
  /** When each batch that is under way was submitted. */
  const running = new Map<Promise<unknown>, number>();
  let slowest = 0;
  let casesUnderWay = 0;
  let left: Slice | undefined = slices.next().value;

  for (;;) {
    const { batchSize, mostCases } = sizesFor(judge);
    while (left && casesUnderWay < mostCases && !ending().aborted) {
      const slice: Slice = { from: left.from, to: Math.min(left.to, left.from + batchSize) };
      left = slice.to < left.to ? { from: slice.to, to: left.to } : slices.next().value;
      const entry: (typeof queue)[number] = {};
      const batch = judge.runBatch({ ...request, slice }).then((result) => {
        entry.result = result;
        casesUnderWay -= slice.to - slice.from;
        slowest = Math.max(slowest, performance.now() - (running.get(batch) ?? 0));
        running.delete(batch);
        if (queue.includes(entry)) onResult(result, slice);
      });
      // The race below throws it, unless the search has ended by then.
      batch.catch(() => {});
      queue.push(entry);
      running.set(batch, performance.now());
      casesUnderWay += slice.to - slice.from;
    }
    if (running.size === 0 || ending().aborted) break;
    await unlessAborted(ending(), () => Promise.race(running.keys()));
    for (let head = queue[0]?.result; head; head = queue[0]?.result) {
      queue.shift();
      yield head;
    }
  }
  const overdue = [...running].filter(
    ([, start]) => slowest > 0 && performance.now() - start > SLACK * slowest,
  );
  if (overdue.length > 0) await unlessAborted(overtime(), () => Promise.all(overdue.map(([batch]) => batch)));
  for (const { result } of queue.splice(0)) if (result) yield result;
}

function sizesFor({ costs, workers }: Judge): { batchSize: number; mostCases: number } {
  const wanted = costs.batchSize === undefined ? BLOCK_SIZE : Math.ceil(costs.batchSize / CASE_SIZE);
  const batchSize = Math.max(SMALLEST_BATCH, Math.min(wanted, BLOCK_SIZE));
  const mostCases = Math.min(MOST_CASES_PER_WORKER, BATCHES_PER_WORKER * Math.max(wanted, batchSize));
  return { batchSize, mostCases: workers * mostCases };
}
