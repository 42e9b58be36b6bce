/** `type.__new__`, in the stages of type_new_impl. */

import { facts, messages } from "../../versions/facts.js";
import { findAttribute, getAttribute } from "../attributes/access.js";
import { shareKeys } from "../attributes/inline-values.js";
import { encodable } from "../characters.js";
import {
  type Args,
  isStr,
  type Kwargs,
  type Name,
  None,
  objectType,
  PyCell,
  PyTuple,
  PyType,
  typeName,
  typeOf,
  types,
  typeType,
  type Value,
} from "../core.js";
import { PyDict } from "../dict.js";
import { caught, causedBy, formatError, type PyException, runtimeError, typeError } from "../errors.js";
import { watchForFinalizer } from "../lifetimes.js";
import { UnknownText } from "../native/definitions.js";
import { argumentTypeName, strArgument } from "../native/signatures.js";
import { decided } from "../observer.js";
import { call } from "../protocols/call.js";
import { repr } from "../protocols/text.js";
import { lookUpSpecial } from "../slots/special-methods.js";
import { fillSlots } from "../slots/update.js";
import { thread } from "../thread.js";
import { addNote } from "../types/exception-notes.js";
import { FunctionWrapper } from "../types/function-wrappers.js";
import { PySuper } from "../types/super.js";
import { winningMetaclass } from "./class-statement.js";
import { inheritCollectionFlags } from "./collection-flags.js";
import { type Additions, bestBase, extendLayout } from "./layout.js";
import { computeMro } from "./mro.js";
import { setName, setQualifiedName } from "./names.js";
import {
  addMemberDescriptors,
  addStorageDescriptors,
  readSlots,
  requireRoomForSlots,
} from "./slots-declaration.js";
import { inheritSubclassFlags } from "./subclass-flags.js";

/** type_new */
export function newType(metatype: PyType, args: Args, kwargs: Kwargs): Value {
  if (facts.typeNewTakesOneArgument && metatype === typeType && args.length === 1 && !kwargs) {
    return typeOf(args[0] as Value);
  }
  const [name, bases, namespace] = readArguments(metatype, args);
  for (const base of bases.items) {
    if (base instanceof PyType || findAttribute(base, "__mro_entries__") === undefined) continue;
    throw typeError("type() doesn't support MRO entry resolution; use types.new_class()");
  }
  const winner = winningMetaclass(metatype, bases.items);
  if (winner !== metatype && winner.slots.new && winner.slots.new !== newType) {
    decided("metaclass.takes-over", winner, "__new__");
    return winner.slots.new(winner, args, kwargs);
  }
  const type = createType(winner, name, bases, namespace);
  announceNames(type);
  announceSubclass(type, kwargs);
  return type;
}

function readArguments(metatype: PyType, args: Args): [Name, PyTuple, PyDict] {
  if (args.length !== 3) {
    if (facts.typeNewTakesOneArgument && metatype === typeType)
      throw badArguments("type() takes 1 or 3 arguments");
    throw badArguments(`type.__new__() takes exactly 3 arguments (${args.length} given)`);
  }
  const [name, bases, namespace] = args as [Value, Value, Value];
  if (!isStr(name)) decided("class.arguments", typeType);
  strArgument("type.__new__() argument 1", name);
  if (!(bases instanceof PyTuple)) {
    throw badArguments(`type.__new__() argument 2 must be tuple, not ${argumentTypeName(bases)}`);
  }
  if (!(namespace instanceof PyDict))
    throw badArguments(
      messages.namespaceNotDict({ given: argumentTypeName(namespace), givenType: typeName(namespace) }),
    );
  return [name as Name, bases, namespace];
}

export function badArguments(message: string): PyException {
  decided("class.arguments", typeType);
  return typeError(message);
}

function createType(metatype: PyType, name: Name, givenBases: PyTuple, namespace: PyDict): PyType {
  const base = bestBase(givenBases.items);
  const bases = givenBases.items.length > 0 ? (givenBases as PyTuple<PyType>) : new PyTuple([objectType]);
  const dict = namespace.copy();
  const additions = readSlots(String(name), dict, base, bases.items);

  const type = new PyType(metatype, String(name), base, true);
  setName(type, name);
  type.bases = bases;
  type.dict = dict;
  type.layout = extendLayout(base.layout, additions);
  type.slots = {};
  decided("class.created", type);
  if (!dict.keys().every(isStr)) decided("class.other-keys", type);
  takeNames(type, name);
  requireRoomForSlots(base, additions);
  wrapImplicitly(type, "__new__", types.staticmethod);
  wrapImplicitly(type, "__init_subclass__", types.classmethod);
  wrapImplicitly(type, "__class_getitem__", types.classmethod);
  fillCell(dict, "__classcell__", type);
  if (facts.classDictCell) fillCell(dict, "__classdictcell__", dict);
  makeReady(type, base, additions);
  return type;
}

/** type_new_set_module, type_new_set_ht_name and type_new_set_doc */
function takeNames(type: PyType, name: Name): void {
  const module = thread.frame?.globals.get("__name__");
  if (module !== undefined) type.dict.setDefault("__module__", module);
  const given = type.dict.delete("__qualname__") ?? name;
  if (!isStr(given)) throw typeError(`type __qualname__ must be a str, not ${typeName(given)}`);
  setQualifiedName(type, given);
  const doc = type.dict.get("__doc__");
  if (isStr(doc) && !(doc instanceof UnknownText)) type.firstDoc = encodable(String(doc)).split("\0")[0];
}

/** type_new_staticmethod and type_new_classmethod, which wrap plain functions only. */
function wrapImplicitly(type: PyType, name: string, wrapperType: PyType): void {
  const method = type.dict.get(name);
  if (method === undefined || typeOf(method) !== types.function) return;
  decided("class.implicit-wrapper", type, name);
  type.dict.set(name, new FunctionWrapper(wrapperType, method));
}

/** type_new_set_classcell */
function fillCell(dict: PyDict, name: string, contents: Value): void {
  const cell = dict.delete(name);
  if (cell === undefined) return;
  if (!(cell instanceof PyCell))
    throw formatError(types.TypeError, () => `${name} must be a nonlocal cell, not ${repr(typeOf(cell))}`);
  cell.contents = contents;
}

/** PyType_Ready. The order of its stages shows in the class's `__dict__`, and in what `mro()` can see. */
function makeReady(type: PyType, base: PyType, additions: Additions): void {
  if (facts.sharedStorageDescriptors) addStorageDescriptors(type, additions);
  if (facts.mroPrecedesDescriptors) computeMro(type);
  addMemberDescriptors(type, base);
  addStorageDescriptors(type, additions);
  if (!facts.mroPrecedesDescriptors) computeMro(type);
  type.dict.setDefault("__doc__", None);
  if (type.dict.has("__eq__") && !type.dict.has("__hash__")) {
    decided("hash.disabled-by-eq", type, "__eq__");
    type.dict.set("__hash__", None);
  }
  for (const parent of type.bases.items) parent.subclasses.add(type);
  fillSlots(type, base);
  inheritSubclassFlags(type, base);
  inheritCollectionFlags(type);
  shareKeys(type);
  watchForFinalizer(type);
  thread.observer?.created?.(type);
}

/** type_new_set_names */
function announceNames(type: PyType): void {
  for (const { key, value } of type.dict.copy().entries()) {
    const hook = lookUpSpecial(value, "__set_name__");
    if (hook === undefined) continue;
    decided("class.set-name", typeOf(value), "__set_name__");
    try {
      call(hook, [type, key]);
    } catch (thrown) {
      const error = caught(thrown);
      decided("class.set-name-failed", typeOf(value), "__set_name__");
      const note = `Error calling __set_name__ on '${typeName(value)}' instance ${repr(key)} in '${type.name}'`;
      if (facts.setNameErrorsGainNote) throw addNote(error, note);
      throw causedBy(error, runtimeError(note));
    }
  }
}

/** type_new_init_subclass */
function announceSubclass(type: PyType, kwargs: Kwargs): void {
  decided("class.init-subclass", type, "__init_subclass__");
  call(getAttribute(PySuper.of(type, type), "__init_subclass__"), [], kwargs);
}
