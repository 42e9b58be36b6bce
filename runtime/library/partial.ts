/** `functools.partial`, after _functoolsmodule.c. */
import { getAttribute } from "../model/attributes/access.js";
import { builtInDictField } from "../model/attributes/instances.js";
import {
  None,
  PyObject,
  type PyTuple,
  type PyType,
  tuple,
  tupleOf,
  types,
  type Value,
} from "../model/core.js";
import { PyDict } from "../model/dict.js";
import { typeError } from "../model/errors.js";
import { implement } from "../model/native/definitions.js";
import { call, isCallable } from "../model/protocols/call.js";
import { repr, str } from "../model/protocols/text.js";
import { PyMethod } from "../model/types/method.js";
import { showOnce } from "../values/sequences.js";
import { facts } from "../versions/facts.js";
import { keywordsFrom } from "./binding.js";

/** How `functools` names a class in a `repr`. */
export function importableName(type: PyType): string {
  return ["__module__", "__qualname__"].map((key) => str(getAttribute(type, key))).join(".");
}

export function showKeywords(keywords: PyDict): string[] {
  return Array.from(keywords.entries(), ({ key, value }) => `${str(key)}=${repr(value)}`);
}

/** partial_repr */
function showPartial({ type, callee, args, keywords }: Partial): string {
  const named = showKeywords(keywords);
  const name = facts.partialReprIsQualified ? importableName(type) : type.name;
  return `${name}(${[...[callee, ...args.items].map(repr), ...named].join(", ")})`;
}

class Partial extends PyObject {
  constructor(
    type: PyType,
    readonly callee: Value,
    readonly args: PyTuple,
    readonly keywords: PyDict,
  ) {
    super(type);
  }

  keywordsWith(more: Iterable<readonly [Value, Value]> = []): PyDict {
    const all = this.keywords.copy();
    for (const [name, value] of more) all.set(name, value);
    return all;
  }
}

implement<Partial>(types.partial, {
  slots: {
    new(type, [callee, ...args], kwargs) {
      if (callee === undefined) throw typeError("type 'partial' takes at least one argument");
      if (!isCallable(callee)) throw typeError("the first argument must be callable");
      if (callee instanceof Partial && callee.type === types.partial && !callee.dict) {
        return new Partial(
          type,
          callee.callee,
          tuple(...callee.args.items, ...args),
          callee.keywordsWith(kwargs),
        );
      }
      return new Partial(type, callee, tupleOf(args), PyDict.of(kwargs));
    },
    call: (self, args, kwargs) =>
      call(self.callee, [...self.args.items, ...args], keywordsFrom(self.keywordsWith(kwargs))),
    descriptorGet: (self, instance = None) =>
      instance === None || !facts.partialBinds ? self : new PyMethod(self, instance),
    repr: (self) => showOnce(self, "...", () => showPartial(self)),
  },
  fields: {
    func: (self) => self.callee,
    args: (self) => self.args,
    keywords: (self) => self.keywords,
    __dict__: builtInDictField(),
  },
});
