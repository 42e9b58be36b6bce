import { types, type Value } from "../model/core.js";
import { at } from "../model/identity.js";
import { implement } from "../model/native/definitions.js";
import { BuiltInIterator } from "../model/protocols/iteration.js";

export class GeneratorObject extends BuiltInIterator {
  constructor(
    readonly qualifiedName: string,
    advance: () => Value | undefined,
  ) {
    super(types.generator, advance);
  }
}

implement<GeneratorObject>(types.generator, {
  slots: { repr: (self) => `<generator object ${self.qualifiedName} ${at(self)}>` },
  fields: {
    __name__: ({ qualifiedName }) => qualifiedName.slice(qualifiedName.lastIndexOf(".") + 1),
    __qualname__: (self) => self.qualifiedName,
  },
});
