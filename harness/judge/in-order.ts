/** Works on up to `window` items at once, and yields the results in the order of the items. */
export async function* inOrder<Item, Result>(
  items: Iterable<Item>,
  window: number,
  work: (item: Item) => Promise<Result>,
): AsyncGenerator<Result> {
  const started: Promise<Result>[] = [];
  for (const item of items) {
    const result = work(item);
    // A rejection is thrown when its turn comes, or dropped if the caller has stopped by then.
    result.catch(() => {});
    started.push(result);
    const oldest = started.length >= window ? started.shift() : undefined;
    if (oldest) yield await oldest;
  }
  for (const result of started) yield await result;
}
