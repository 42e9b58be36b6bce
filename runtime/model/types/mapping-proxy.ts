import { facts } from "../../versions/facts.js";
import { listedNamespace } from "../classes/listed-namespace.js";
import {
  None,
  NotImplemented,
  PyList,
  PyObject,
  PyTuple,
  type PyType,
  typeName,
  typeOf,
  types,
  type Value,
} from "../core.js";
import { typeError } from "../errors.js";
import { implement } from "../native/definitions.js";
import { noArguments, parseArguments, positional } from "../native/signatures.js";
import { arithmetic } from "../protocols/arithmetic.js";
import { callAttribute } from "../protocols/call.js";
import { compare, hash } from "../protocols/comparison.js";
import { contains, getItem, length } from "../protocols/containers.js";
import { getIterator } from "../protocols/iteration.js";
import { repr, strObject } from "../protocols/text.js";
import { whole } from "../refusals.js";

/** A live, read-only view of a mapping. It is how a class keeps writes to its namespace in its own hands. */
export class MappingProxy extends PyObject {
  constructor(readonly mapping: Value) {
    super(types.mappingproxy);
  }

  /** The mapping, for an operation that shows all of its keys. */
  get listed(): Value {
    return this.mapping;
  }

  /** The mapping, for an operation on one key. */
  askedFor(_key: Value): Value {
    return this.mapping;
  }
}

export class ClassNamespaceProxy extends MappingProxy {
  constructor(private readonly owner: PyType) {
    super(owner.dict);
  }

  override get listed(): Value {
    return listedNamespace(whole(this.owner, "names"));
  }

  override askedFor(key: Value): Value {
    const { owner } = this;
    // A class that lacks some names can still give those that it has.
    return typeof key === "string" && owner.lacks && owner.dict.has(key)
      ? owner.dict
      : whole(owner, "names").dict;
  }
}

function unwrap(value: Value): Value {
  return value instanceof MappingProxy ? value.listed : value;
}

function forward(name: string) {
  return noArguments<MappingProxy>(({ listed }) => callAttribute(listed, name));
}

implement<MappingProxy>(types.mappingproxy, {
  slots: {
    new(_, args, kwargs) {
      const [mapping] = parseArguments("mappingproxy", "mapping", args, kwargs) as [Value];
      if (!typeOf(mapping).slots.getItem || mapping instanceof PyList || mapping instanceof PyTuple) {
        throw typeError(`mappingproxy() argument must be a mapping, not ${typeName(mapping)}`);
      }
      return new MappingProxy(mapping);
    },
    repr: ({ listed }) => `mappingproxy(${repr(listed)})`,
    str: ({ listed }) => strObject(listed),
    hash: ({ mapping }) => hash(mapping),
    compare({ mapping }, other, operator) {
      const isOrdering = operator !== "==" && operator !== "!=";
      return isOrdering && facts.mappingProxyHasNoOrder ? NotImplemented : compare(mapping, operator, other);
    },
    iter: ({ listed }) => getIterator(listed),
    length: ({ listed }) => length(listed),
    getItem: (self, key) => getItem(self.askedFor(key), key),
    contains: (self, key) => contains(self.askedFor(key), key),
    or: (left, right) => arithmetic(unwrap(left), "|", unwrap(right)),
    ior() {
      throw typeError("'|=' is not supported by mappingproxy; use '|' instead");
    },
  },
  methods: {
    get: positional(1, 2, (self, key, fallback = None) =>
      callAttribute(self.askedFor(key), "get", key, fallback),
    ),
    keys: forward("keys"),
    values: forward("values"),
    items: forward("items"),
    copy: forward("copy"),
    __reversed__: forward("__reversed__"),
  },
});
