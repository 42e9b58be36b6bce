export function remembered<Key extends readonly (string | number)[], Result>(
  compute: (...key: Key) => Promise<Result>,
): (...key: Key) => Promise<Result> {
  const results = new Map<string, Promise<Result>>();
  return (...key) => {
    const result = results.get(`${key}`) ?? compute(...key);
    results.set(`${key}`, result);
    return result;
  };
}
