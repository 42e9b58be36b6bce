import { types, type Value } from "../model/core.js";
import { causedBy, isError, runtimeError, valueError } from "../model/errors.js";
import { at } from "../model/identity.js";
import { implement } from "../model/native/definitions.js";
import { BuiltInIterator } from "../model/protocols/iteration.js";

export class GeneratorObject extends BuiltInIterator {
  constructor(
    readonly qualifiedName: string,
    advance: () => Value | undefined,
  ) {
    super(types.generator, asGenerator(advance));
  }
}

/** gen_send_ex2. An exception ends a generator for good, and StopIteration may not escape from it. */
function asGenerator(advance: () => Value | undefined): () => Value | undefined {
  let state: "waiting" | "running" | "finished" = "waiting";
  return () => {
    if (state === "running") throw valueError("generator already executing");
    if (state === "finished") return undefined;
    state = "running";
    try {
      const item = advance();
      state = item === undefined ? "finished" : "waiting";
      return item;
    } catch (thrown) {
      state = "finished";
      throw isError(thrown, types.StopIteration)
        ? causedBy(thrown, runtimeError("generator raised StopIteration"))
        : thrown;
    }
  };
}

implement<GeneratorObject>(types.generator, {
  slots: { repr: (self) => `<generator object ${self.qualifiedName} ${at(self)}>` },
  fields: {
    __name__: ({ qualifiedName }) => qualifiedName.slice(qualifiedName.lastIndexOf(".") + 1),
    __qualname__: (self) => self.qualifiedName,
  },
});
