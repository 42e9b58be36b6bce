/** `list[int]` and `int | None`. */

import { findAttribute, getAttribute, setAttribute } from "../model/attributes/access.js";
import { getInstanceAttribute } from "../model/attributes/instances.js";
import {
  type Args,
  Ellipsis,
  EMPTY_TUPLE,
  type Name,
  None,
  NotImplemented,
  PyList,
  PyObject,
  PyTuple,
  PyType,
  textOf,
  tuple,
  tupleOf,
  types,
  typeType,
  type Value,
} from "../model/core.js";
import { suppressing, typeError, Unsupported } from "../model/errors.js";
import { implement } from "../model/native/definitions.js";
import { expectPositional, noArguments, oneArgument } from "../model/native/signatures.js";
import { call } from "../model/protocols/call.js";
import { equalityOnly, hash, isEqual } from "../model/protocols/comparison.js";
import { isInstance, isSubclass } from "../model/protocols/instance-checks.js";
import { repr, str } from "../model/protocols/text.js";
import { facts } from "../versions/facts.js";
import { PySet } from "./set-algebra.js";

class GenericAlias extends PyObject {
  readonly args: PyTuple;

  constructor(
    type: PyType,
    readonly origin: Value,
    args: Value,
    /** `*tuple[int]` */
    readonly isStarred = false,
  ) {
    super(type);
    this.args = args instanceof PyTuple ? args : tuple(args);
  }
}

class Union extends PyObject {
  constructor(readonly args: PyTuple) {
    super(types.UnionType);
  }
}

/** ga_iternext: the only item of `list[int]`. The iterator's own type is not modelled, so only `*` gets this far. */
export function starredAlias(value: Value): Value | undefined {
  if (!(value instanceof GenericAlias) || value.type !== types.GenericAlias) return undefined;
  return value.type.slots.iter && new GenericAlias(value.type, value.origin, value.args, true);
}

/** ga_repr_item */
function show(item: Value): string {
  if (item === Ellipsis) return "...";
  if (item instanceof GenericAlias) return repr(item);
  const name = findAttribute(item, "__qualname__");
  const module = name === undefined ? None : (findAttribute(item, "__module__") ?? None);
  if (name === undefined || module === None) return repr(item);
  return textOf(module) === "builtins" ? str(name) : `${str(module)}.${str(name)}`;
}

function showArgument(item: Value): string {
  const isList = facts.aliasesShowListsOfTypes && item instanceof PyList && item.type === types.list;
  return isList ? `[${item.items.map(show).join(", ")}]` : show(item);
}

function optionsOf(value: Value): Args | undefined {
  if (value instanceof Union) return value.args.items;
  if (value === None) return [types.NoneType];
  return value instanceof PyType || value instanceof GenericAlias ? [value] : undefined;
}

/** _Py_union_type_or */
function unite(left: Value, right: Value): Value {
  const [first, second] = [optionsOf(left), optionsOf(right)];
  if (!first || !second) {
    if (facts.unionsAreFromTyping && (left instanceof Union || right instanceof Union))
      throw new Unsupported("typing.Union");
    return NotImplemented;
  }
  const all = [...first, ...second].filter(facts.unionsAreFromTyping ? firstByHash() : isFirstByIdentity);
  return all.length === 1 ? (all[0] as Value) : new Union(tupleOf(all));
}

function isFirstByIdentity(option: Value, index: number, all: Value[]): boolean {
  return all.findIndex((other) => isSameOption(other, option)) === index;
}

/** unionbuilder_add_single_unchecked */
function firstByHash(): (option: Value) => boolean {
  const hashable = new PySet(types.set);
  const others: Value[] = [];
  return (option) => {
    const isHashable = suppressing(types.BaseException, () => hash(option)) !== undefined;
    if (isHashable ? hashable.elements.has(option) : others.some((other) => isEqual(other, option)))
      return false;
    if (isHashable) hashable.add(option);
    else others.push(option);
    return true;
  };
}

function isSameOption(a: Value, b: Value): boolean {
  return a === b || (a instanceof GenericAlias && b instanceof GenericAlias && isEqual(a, b));
}

const OWN_ATTRIBUTES = "__origin__ __args__ __parameters__ __mro_entries__ __reduce__ __reduce_ex__".split(
  " ",
);

/** ga_getattro */
function getAliasAttribute(self: GenericAlias, name: Name): Value {
  const isOwn = [...OWN_ATTRIBUTES, ...facts.attributesThatAliasesKeep].includes(String(name));
  return isOwn ? getInstanceAttribute(self, name) : getAttribute(self.origin, name);
}

const refuse = (check: string) =>
  oneArgument(() => {
    throw typeError(`${check}() argument 2 cannot be a parameterized generic`);
  });

implement<GenericAlias>(types.GenericAlias, {
  slots: {
    new: (type, args, kwargs) =>
      new GenericAlias(type, ...(expectPositional("GenericAlias", args, kwargs, 2, 2) as [Value, Value])),
    repr: ({ origin, args, isStarred }) =>
      `${isStarred ? "*" : ""}${show(origin)}[${args.items.map(showArgument).join(", ") || "()"}]`,
    hash: ({ origin, args }) => hash(origin) ^ hash(args),
    compare: equalityOnly(
      GenericAlias,
      (a, b) => a.isStarred === b.isStarred && isEqual(a.origin, b.origin) && isEqual(a.args, b.args),
    ),
    getAttribute: getAliasAttribute,
    call(self, args, kwargs) {
      const instance = call(self.origin, args, kwargs);
      suppressing(types.Exception, () => setAttribute(instance, "__orig_class__", self));
      return instance;
    },
    or: unite,
  },
  methods: {
    __mro_entries__: oneArgument(({ origin }) => tuple(origin)),
    __reduce__: noArguments(({ type, origin, args, isStarred }) => {
      if (isStarred) throw new Unsupported("reducing a starred alias");
      return tuple(type, tuple(origin, args));
    }),
    __instancecheck__: refuse("isinstance"),
    __subclasscheck__: refuse("issubclass"),
  },
  fields: {
    __origin__: ({ origin }) => origin,
    __args__: ({ args }) => args,
    __unpacked__: ({ isStarred }) => isStarred,
    __typing_unpacked_tuple_args__: ({ origin, args, isStarred }) =>
      isStarred && origin === types.tuple ? args : None,
    __parameters__: () => EMPTY_TUPLE,
  },
});

implement<Union>(types.UnionType, {
  slots: {
    repr: ({ args }) =>
      args.items.map((option) => (option === types.NoneType ? "None" : show(option))).join(" | "),
    hash: ({ args }) => args.items.reduce<bigint>((sum, option) => sum ^ hash(option), 0n),
    compare: equalityOnly(
      Union,
      ({ args: a }, { args: b }) =>
        a.items.length === b.items.length &&
        a.items.every((option) => b.items.some((other) => isSameOption(option, other))),
    ),
    or: unite,
  },
  methods: {
    __instancecheck__: oneArgument(({ args }, instance) => isInstance(instance, args)),
    __subclasscheck__: oneArgument(({ args }, derived) => {
      if (!(derived instanceof PyType)) throw typeError("issubclass() arg 1 must be a class");
      return isSubclass(derived, args);
    }),
  },
  fields: { __args__: ({ args }) => args, __parameters__: () => EMPTY_TUPLE },
});

implement(typeType, { slots: { or: unite } });

// The measured table decides which types really have it.
const parameterise = oneArgument<PyType>((type, args) => new GenericAlias(types.GenericAlias, type, args));
for (const type of Object.values(types))
  implement(type, { classMethods: { __class_getitem__: parameterise } });
