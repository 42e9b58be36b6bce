/** `__reduce__` and its kin on the built-in types. They name `copyreg` and the built-in functions. */

import { attributeName, findAttribute, getAttribute, setAttribute } from "../model/attributes/access.js";
import { instanceDict } from "../model/attributes/instances.js";
import {
  type Args,
  type Descriptor,
  intOf,
  None,
  objectType,
  PyList,
  type PyObject,
  type PyType,
  tuple,
  tupleOf,
  types,
  type Value,
} from "../model/core.js";
import { PyDict } from "../model/dict.js";
import { type PyException, typeError } from "../model/errors.js";
import { implement } from "../model/native/definitions.js";
import { type BuiltInFunction, isMethod } from "../model/native/functions.js";
import { noArguments, oneArgument } from "../model/native/signatures.js";
import type { BoundSlotWrapper } from "../model/native/slot-wrappers.js";
import { decided } from "../model/observer.js";
import { asSize } from "../model/protocols/conversion.js";
import { type IndexIterator, toArray } from "../model/protocols/iteration.js";
import { defaultState, reduceByDefault, reduceWithProtocol, stateOf } from "../model/protocols/reduction.js";
import type { PyMethod } from "../model/types/method.js";
import { toCInt } from "../values/numbers.js";
import { facts } from "../versions/facts.js";
import { builtIns, importModule } from "./modules.js";

const copyreg = () => importModule("copyreg");
const builtIn = (name: string) => builtIns().get(name) ?? None;

implement<Value>(objectType, {
  methods: {
    __reduce__: noArguments((self) => reduceByDefault(self, 0, copyreg())),
    __reduce_ex__: oneArgument((self, protocol) => reduceWithProtocol(self, toCInt(protocol), copyreg())),
    __getstate__: noArguments((self) => defaultState(self, copyreg())),
  },
});

function reduces<Self extends PyObject>(type: PyType, reduce: (self: Self) => Value): void {
  const method = noArguments<Self>((self) => {
    decided("reduce.built-in", type, "__reduce__");
    return reduce(self);
  });
  implement(type, { methods: { __reduce__: method } });
}

/** An object that calling its type makes again. */
const byCall = ({ type }: PyObject, args: Args, state?: Value) =>
  tuple(type, tupleOf(args), ...(state === undefined ? [] : [state]));

/** An object that reading an attribute gives again. */
const byName = (owner: Value, name: Value) => tuple(builtIn("getattr"), tuple(owner, name));

const fieldsOf = (self: Value, ...names: string[]) => names.map((name) => getAttribute(self, name));

reduces(types.NotImplementedType, () => "NotImplemented");
reduces(types.ellipsis, () => "Ellipsis");
reduces(types.SimpleNamespace, (self) => byCall(self, [], instanceDict(self)));
for (const type of [types.range, types.slice])
  reduces(type, (self) => byCall(self, fieldsOf(self, "start", "stop", "step")));
for (const type of [types.set, types.frozenset]) {
  reduces(type, (self) => {
    const elements = new PyList(toArray(self));
    const state = facts.objectHasGetState ? stateOf(self, copyreg()) : findAttribute(self, "__dict__");
    return byCall(self, [elements], state ?? None);
  });
}

reduces<PyMethod>(types.method, ({ callable, self }) => byName(self, getAttribute(callable, "__name__")));
reduces<BoundSlotWrapper>(types["method-wrapper"], ({ descriptor, self }) => byName(self, descriptor.name));
reduces<BuiltInFunction>(types.builtin_function_or_method, (callee) =>
  isMethod(callee) ? byName(callee.self, callee.name) : callee.name,
);
for (const type of [
  types.method_descriptor,
  types.classmethod_descriptor,
  types.wrapper_descriptor,
  types.member_descriptor,
]) {
  reduces<Descriptor>(type, ({ owner, name }) => byName(owner, name));
}

/** iter_setstate and reversed_setstate */
const moveIterator = oneArgument<IndexIterator>((self, state) => {
  const index = intOf(state);
  if (index === undefined) throw typeError("an integer is required");
  self.moveTo(asSize(index));
  return None;
});

for (const type of [types.iterator, types.reversed]) {
  reduces<IndexIterator>(type, (self) => {
    const maker = type === types.iterator ? builtIn("iter") : self.type;
    const index = self.position();
    return index === undefined ? tuple(maker, tuple(tuple())) : tuple(maker, tuple(self.sequence), index);
  });
  implement(type, { methods: { __setstate__: moveIterator } });
}

/** An exception's dictionary, or a copy of it with those of the entries that are set. */
function dictionaryWith(
  { dict }: PyException,
  entries: Record<string, Value | undefined>,
): PyDict | undefined {
  const extra = Object.entries(entries).filter((entry): entry is [string, Value] => entry[1] !== undefined);
  if (extra.length === 0) return dict;
  const state = dict?.copy() ?? new PyDict();
  for (const [name, value] of extra) state.set(name, value);
  return state;
}

/** AttributeError_getstate, which leaves `obj` out because it seldom can be pickled. */
const attributeErrorState = (self: PyException) =>
  dictionaryWith(self, { name: self.fields.name, args: self.args }) as PyDict;

reduces<PyException>(types.BaseException, (self) => byCall(self, self.args.items, self.dict));
reduces<PyException>(types.AttributeError, (self) =>
  byCall(self, self.args.items, attributeErrorState(self)),
);
reduces<PyException>(types.ImportError, (self) =>
  byCall(self, self.args.items, dictionaryWith(self, { name: self.fields.name, path: self.fields.path })),
);
reduces<PyException>(types.OSError, (self) => {
  const { filename, filename2 } = self.fields;
  const { items } = self.args;
  if (items.length !== 2 || filename === undefined) return byCall(self, items, self.dict);
  return byCall(self, [...items, filename, ...(filename2 === undefined ? [] : [None, filename2])], self.dict);
});

implement<PyException>(types.AttributeError, { methods: { __getstate__: noArguments(attributeErrorState) } });
implement<PyException>(types.BaseException, {
  methods: {
    __setstate__: oneArgument((self, state) => {
      decided("state.restored", self.type, "__setstate__");
      if (state === None) return None;
      if (!(state instanceof PyDict)) throw typeError("state is not a dictionary");
      for (const { key, value } of state.entries()) setAttribute(self, attributeName(key), value);
      return None;
    }),
  },
});
