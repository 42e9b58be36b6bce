/** `build`, called once for each text. None is forgotten, so it suits names and signatures, which are few. */
export function remembered<Result>(build: (text: string) => Result): (text: string) => Result {
  const built = new Map<string, Result>();
  return (text) => {
    let result = built.get(text);
    if (result === undefined) {
      result = build(text);
      built.set(text, result);
    }
    return result;
  };
}
