/** Settles as `work` does, or with nothing as soon as the signal is aborted. */
export function unlessAborted<Result>(
  signal: AbortSignal | undefined,
  work: () => Promise<Result>,
): Promise<Result | undefined> {
  if (signal?.aborted) return Promise.resolve(undefined);
  return new Promise((resolve, reject) => {
    const giveUp = () => resolve(undefined);
    signal?.addEventListener("abort", giveUp, { once: true });
    work()
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener("abort", giveUp));
  });
}

/** Yields the items until the signal is aborted, and does not wait for the one that is then under way. */
export async function* untilAborted<Item>(
  signal: AbortSignal | undefined,
  items: AsyncIterator<Item>,
): AsyncGenerator<Item> {
  for (;;) {
    const next = await unlessAborted(signal, () => items.next());
    if (!next || next.done) return;
    yield next.value;
  }
}
