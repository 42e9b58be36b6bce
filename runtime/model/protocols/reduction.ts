/** How `object` takes an instance apart for `copy` and `pickle`. CPython leaves some of that to `copyreg`. */

import { facts, messages } from "../../versions/facts.js";
import { cutAt } from "../../versions/widths.js";
import { attributeName, findAttribute, getAttribute } from "../attributes/access.js";
import {
  None,
  objectType,
  PyList,
  PyObject,
  PyTuple,
  type PyType,
  tuple,
  typeName,
  typeOf,
  type Value,
} from "../core.js";
import { PyDict } from "../dict.js";
import { type PyException, runtimeError, typeError, valueError } from "../errors.js";
import { BuiltInFunction, type MethodDescriptor } from "../native/functions.js";
import { decided } from "../observer.js";
import { refusal } from "../refusals.js";
import { lookUpSpecial } from "../slots/special-methods.js";
import { call, callAttribute } from "./call.js";
import { getIterator } from "./iteration.js";

/** object___reduce_ex___impl. The class decides whether `__reduce__` is overridden, but the instance's is called. */
export function reduceWithProtocol(self: Value, protocol: number, copyreg: Value): Value {
  const reducer = findAttribute(self, "__reduce__");
  const type = typeOf(self);
  if (reducer === undefined || getAttribute(type, "__reduce__") === objectType.dict.get("__reduce__"))
    return reduceByDefault(self, protocol, copyreg);
  decided("reduce.override", type, "__reduce__");
  return call(reducer);
}

/** _common_reduce */
export function reduceByDefault(self: Value, protocol: number, copyreg: Value): Value {
  if (protocol >= 2) return reduceToNewObject(self, copyreg);
  decided("reduce.reconstructor", typeOf(self));
  return callAttribute(copyreg, "_reduce_ex", self, BigInt(protocol));
}

/** reduce_newobj */
function reduceToNewObject(self: Value, copyreg: Value): PyTuple {
  if (!typeOf(self).slots.new) throw cannotPickle(typeOf(self));
  const [args, keywords] = newArgumentsOf(self);
  const hasKeywords = args && keywords && keywords.size > 0;
  decided(hasKeywords ? "reduce.new-keywords" : "reduce.new-object", typeOf(self));
  const maker = getAttribute(copyreg, hasKeywords ? "__newobj_ex__" : "__newobj__");
  const given = hasKeywords
    ? tuple(typeOf(self), args, keywords)
    : tuple(typeOf(self), ...(args?.items ?? []));
  const hasItems = self instanceof PyList || self instanceof PyDict;
  const state = stateOf(self, copyreg, !args && !hasItems);
  if (hasItems) decided("reduce.items", typeOf(self));
  const listItems = self instanceof PyList ? getIterator(self) : None;
  const dictItems = self instanceof PyDict ? getIterator(callAttribute(self, "items")) : None;
  return tuple(maker, given, state, listItems, dictItems);
}

/** _PyObject_GetNewArguments */
function newArgumentsOf(self: Value): [args?: PyTuple, keywords?: PyDict] {
  const pair = tupleFromHook(self, "__getnewargs_ex__");
  if (!pair) return [tupleFromHook(self, "__getnewargs__")];
  const [args = None, keywords = None] = pair.items;
  const isPair = pair.items.length === 2;
  if (isPair && args instanceof PyTuple && keywords instanceof PyDict) return [args, keywords];
  decided("special.wrong-result", typeOf(self), "__getnewargs_ex__");
  if (!isPair)
    throw valueError(`__getnewargs_ex__ should return a tuple of length 2, not ${pair.items.length}`);
  const [place, kind, given] =
    args instanceof PyTuple ? ["second", "dict", keywords] : ["first", "tuple", args];
  throw typeError(
    `${place} item of the tuple returned by __getnewargs_ex__ must be a ${kind}, not '${typeName(given)}'`,
  );
}

function tupleFromHook(self: Value, name: string): PyTuple | undefined {
  const hook = lookUpSpecial(self, name, "reduce.new-arguments");
  if (hook === undefined) return undefined;
  const result = call(hook);
  if (result instanceof PyTuple) return result;
  throw refusal(
    "special.wrong-result",
    typeOf(self),
    name,
    `${name} should return a tuple, not '${typeName(result)}'`,
  );
}

/** object_getstate. Unlike most special methods, `__getstate__` is read from the instance. */
export function stateOf(self: Value, copyreg: Value, mustBeWhole = false): Value {
  const hook = (facts.objectHasGetState ? getAttribute : findAttribute)(self, "__getstate__");
  if (hook === undefined || isDefaultHook(hook, self)) return defaultState(self, copyreg, mustBeWhole);
  decided("state.hook", typeOf(self), "__getstate__");
  return call(hook);
}

function isDefaultHook(hook: Value, self: Value): boolean {
  const original = objectType.dict.get("__getstate__") as MethodDescriptor | undefined;
  return hook instanceof BuiltInFunction && hook.run === original?.run && hook.self === self;
}

/** object_getstate_default. The state must be whole when neither arguments nor items say what else there is. */
export function defaultState(self: Value, copyreg: Value, mustBeWhole = false): Value {
  const type = typeOf(self);
  if (mustBeWhole && type.layout.itemSize > 0)
    throw refusal("reduce.opaque", type, "", messages.cannotPickleItems({ type: type.name }));
  const attributes = self instanceof PyObject && self.dict?.size ? self.dict : None;
  const names = slotNamesOf(type, copyreg);
  if (mustBeWhole && hasHiddenFields(type, names.items.length)) throw cannotPickle(type);
  const slots = filledSlots(self, names);
  decided(slots.size > 0 ? "state.slots" : "state.dictionary", type);
  return slots.size > 0 ? tuple(attributes, slots) : attributes;
}

/** _PyType_GetSlotNames */
function slotNamesOf(type: PyType, copyreg: Value): PyList {
  const cached = type.dict.get("__slotnames__");
  if (cached !== undefined) decided("state.cached-names", type, "__slotnames__");
  const names = cached ?? callAttribute(copyreg, "_slotnames", type);
  if (names instanceof PyList) return names;
  if (names === None) return new PyList([]);
  throw typeError(
    cached === undefined
      ? "copyreg._slotnames didn't return a list or None"
      : `${type.name}.__slotnames__ should be a list or None, not ${typeName(names)}`,
  );
}

function hasHiddenFields({ layout }: PyType, slotCount: number): boolean {
  const holdsDict = layout.dictOffset !== 0 && !layout.hasManagedDict;
  const words = Number(holdsDict) + Number(layout.weakOffset > 0) + slotCount;
  return layout.basicSize > objectType.layout.basicSize + words * facts.wordSize;
}

/** Each slot is read as a program would read it, so an override or `__getattr__` may answer. */
function filledSlots(self: Value, names: PyList): PyDict {
  const slots = new PyDict();
  const count = names.items.length;
  for (let index = 0; index < count; index++) {
    const name = attributeName(names.items[index] as Value);
    const value = findAttribute(self, name);
    if (value !== undefined) slots.set(name, value);
    if (names.items.length !== count) throw runtimeError(messages.slotNamesChanged());
  }
  return slots;
}

function cannotPickle(type: PyType): PyException {
  return refusal("reduce.opaque", type, "", `cannot pickle '${cutAt(type.name, 200)}' object`);
}
