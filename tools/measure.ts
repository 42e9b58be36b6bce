export async function timed<Result>(
  work: () => Result | Promise<Result>,
): Promise<{ result: Result; seconds: number }> {
  const start = performance.now();
  const result = await work();
  return { result, seconds: (performance.now() - start) / 1000 };
}

export async function secondsFor(work: () => unknown): Promise<number> {
  return (await timed(work)).seconds;
}

export async function medianSecondsFor(repeats: number, work: () => unknown): Promise<number> {
  const times = [];
  while (times.length < repeats) times.push(await secondsFor(work));
  return median(times);
}

export function median(numbers: readonly number[]): number {
  const sorted = numbers.toSorted((a, b) => a - b);
  const [low = Number.NaN, high = low] = sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1);
  return (low + high) / 2;
}

export function whole(number: number): string {
  return Math.round(number).toLocaleString("en-US");
}
