interface Store<Key, Result> {
  get(key: Key): Result | undefined;
  set(key: Key, result: Result): unknown;
}

function keptIn<Key, Result>(built: Store<Key, Result>, build: (key: Key) => Result): (key: Key) => Result {
  return (key) => {
    let result = built.get(key);
    if (result === undefined) {
      result = build(key);
      built.set(key, result);
    }
    return result;
  };
}

/** `build`, called once for each text. None is forgotten, so it suits names and signatures, which are few. */
export function remembered<Result, Text extends string = string>(
  build: (text: Text) => Result,
): (text: Text) => Result {
  return keptIn(new Map(), build);
}

/** `build`, called once for each part of a tree. The candidates of a shrink share nearly all of their parts. */
export function rememberedByPart<Part extends object, Result>(
  build: (part: Part) => Result,
): (part: Part) => Result {
  return keptIn(new WeakMap(), build);
}
