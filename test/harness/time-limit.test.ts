import { afterEach, expect, test, vi } from "vitest";
import { TimeLimit } from "../../harness/campaign/time-limit.js";

afterEach(() => void vi.useRealTimers());

test("shrinking stops while there is still time to confirm what was shrunk", () => {
  vi.useFakeTimers();
  const time = new TimeLimit(400, undefined);
  vi.advanceTimersByTime(300_000);
  const { shrinking, confirming } = time.startShrinking();
  const endedAfter = (seconds) => {
    vi.advanceTimersByTime(seconds * 1000);
    return [shrinking.aborted, confirming.aborted];
  };
  expect(endedAfter(80)).toEqual([false, false]);
  expect(endedAfter(10)).toEqual([true, false]);
  expect(endedAfter(10)).toEqual([true, true]);
});
