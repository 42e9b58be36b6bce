import { facts, messages } from "../../versions/facts.js";
import { getClassAttribute, setClassAttribute } from "../attributes/classes.js";
import { bind } from "../attributes/lookup.js";
import { badArguments, newType } from "../classes/creation.js";
import { linearise } from "../classes/mro.js";
import {
  displayName,
  moduleOf,
  setName,
  setQualifiedName,
  shortName,
  textSignatureOf,
} from "../classes/names.js";
import { setBases } from "../classes/reassignment.js";
import {
  type Args,
  Descriptor,
  EMPTY_TUPLE,
  hasType,
  isStr,
  isSubtype,
  type Kwargs,
  type Name,
  None,
  PyList,
  type PyType,
  typeName,
  typeOf,
  typeType,
  type Value,
} from "../core.js";
import { PyDict } from "../dict.js";
import { attributeError, typeError } from "../errors.js";
import { placeOf } from "../identity.js";
import { requireAlive } from "../lifetimes.js";
import { type Field, implement, UnknownText } from "../native/definitions.js";
import { noArguments, oneArgument } from "../native/signatures.js";
import { decided } from "../observer.js";
import { isTrue } from "../protocols/conversion.js";
import { classDirectory } from "../protocols/directory.js";
import { isRealInstance, isRealSubclass } from "../protocols/instance-checks.js";
import { refusal, whole } from "../refusals.js";
import { shownName } from "../reruns/internals.js";
import { otherSubclasses } from "../reruns/listings.js";
import { otherFlags } from "../reruns/numbers.js";
import { privateSize } from "../sizes.js";
import { thread } from "../thread.js";
import { ClassNamespaceProxy } from "./mapping-proxy.js";

/** type_call */
function instantiate(type: PyType, args: Args, kwargs: Kwargs): Value {
  if (type === typeType && args.length !== 3) {
    if (args.length !== 1) throw badArguments("type() takes 1 or 3 arguments");
    if (kwargs) throw badArguments(messages.typeWithKeywords());
    return typeOf(args[0] as Value);
  }
  if (!type.slots.new) throw typeError(`cannot create '${type.name}' instances`);
  const instance = type.slots.new(type, args, kwargs);
  const isOwn = facts.exactInstancesAreInitialised
    ? hasType(instance, type)
    : isSubtype(typeOf(instance), type);
  decided(isOwn ? "construct.initialised" : "construct.foreign", type);
  if (isOwn) typeOf(instance).slots.init?.(instance, args, kwargs);
  return instance;
}

/** type_init */
function initType(_: PyType, args: Args, kwargs: Kwargs): void {
  if (kwargs && args.length === 1) throw typeError("type.__init__() takes no keyword arguments");
  if (args.length !== 1 && args.length !== 3) throw typeError("type.__init__() takes 1 or 3 arguments");
}

/** check_set_special_type_attr: it can be set on a program's own class, and never deleted. */
function special(
  name: string,
  get: (type: PyType) => Value,
  set: (type: PyType, value: Value) => void,
): Field<PyType> {
  return {
    get,
    set(type, value) {
      const parts = { type: type.name, name };
      if (!type.isHeap)
        throw refusal("set.immutable-type", type, name, messages.immutableSpecialAttribute(parts));
      if (value === undefined)
        throw refusal("reassign.undeletable", type, name, messages.deleteSpecialAttribute(parts));
      set(type, value);
    },
  };
}

function readModule(type: PyType): Value {
  if (type.isHeap) decided("class.module", type, "__module__");
  return moduleOf(type);
}

function nameToAssign(type: PyType, attribute: string, value: Value): Name {
  if (!isStr(value))
    throw refusal(
      "reassign.wrong-type",
      type,
      attribute,
      `can only assign string to ${type.name}.${attribute}, not '${typeName(value)}'`,
    );
  decided("reassign.name", type, attribute);
  return value;
}

/** type_abstractmethods. `type` itself holds this descriptor under that name, and does not count. */
export function abstractMethodsOf(type: PyType): Value {
  const names = type === typeType ? undefined : type.dict.get("__abstractmethods__");
  if (names === undefined) throw attributeError("__abstractmethods__");
  return names;
}

/** type_set_abstractmethods */
function setAbstractMethods(type: PyType, names: Value | undefined): void {
  if (!type.isHeap)
    throw typeError(messages.immutableType({ type: type.name, name: "'__abstractmethods__'" }));
  const isAbstract = names !== undefined && isTrue(names);
  if (names !== undefined) type.dict.set("__abstractmethods__", names);
  else if (type.dict.delete("__abstractmethods__") === undefined) throw attributeError("__abstractmethods__");
  type.isAbstract = isAbstract;
}

/** type_get_doc. A built-in type's dictionary may hold the `__doc__` descriptor of its instances instead. */
function docOf(type: PyType): Value {
  const doc = type.dict.get("__doc__") ?? None;
  return !type.isHeap && doc instanceof Descriptor
    ? new UnknownText(`${type.name}.__doc__`)
    : bind(doc, undefined, type);
}

/** The documented bits. CPython's others change as it runs, so they are arbitrary here. */
function flagsOf(type: PyType): bigint {
  const { isHeap, isFinal, isAbstract, layout } = type;
  const bits = [
    [isHeap, 9],
    [!isFinal, 10],
    [true, 12],
    [layout.collected, 14],
    [isAbstract, 20],
  ] as const;
  const flags = bits.reduce((sum, [isSet, bit]) => sum | (BigInt(isSet) << BigInt(bit)), 0n);
  return thread.choices.choose("the flags of a type", flags, (round) =>
    otherFlags(
      flags,
      bits.map(([, bit]) => bit),
      placeOf(type),
      round,
    ),
  );
}

/** type___subclasses___impl. Those of a built-in type include whatever has been imported, before or since. */
function subclassesOf(type: PyType): PyType[] {
  const known = [...type.subclasses];
  if (!type.isHeap || type.isFromLibrary)
    return thread.choices.choose("the subclasses of a built-in type", known, (round) =>
      otherSubclasses(type, round),
    );
  requireAlive(known, "__subclasses__() with a class");
  return known;
}

implement<PyType>(typeType, {
  slots: {
    new: newType,
    init: initType,
    call: instantiate,
    getAttribute: getClassAttribute,
    setAttribute: setClassAttribute,
    repr: (self) => `<class '${displayName(self)}'>`,
  },
  methods: {
    mro: noArguments((self) => new PyList(linearise(self))),
    __subclasses__: noArguments((self) => new PyList(subclassesOf(self))),
    __instancecheck__: oneArgument((self, instance) => isRealInstance(instance, self)),
    __subclasscheck__: oneArgument((self, derived) => isRealSubclass(derived, self)),
    __dir__: noArguments(classDirectory),
  },
  classMethods: { __prepare__: () => new PyDict() },
  fields: {
    __basicsize__: (self) => privateSize(self, self.layout.basicSize),
    __itemsize__: (self) => privateSize(self, self.layout.itemSize),
    __dictoffset__: (self) => privateSize(self, self.layout.dictOffset),
    __weakrefoffset__: (self) => privateSize(self, self.layout.weakOffset),
    __flags__: flagsOf,
    __base__: (self) => whole(self, "bases").base ?? None,
    __mro__: (self) => whole(self, "bases").mro ?? None,
    __dict__: (self) => new ClassNamespaceProxy(self),
    __text_signature__: (self) =>
      self.isHeap ? (textSignatureOf(self) ?? None) : new UnknownText(`${self.name}.__text_signature__`),
    __abstractmethods__: { get: abstractMethodsOf, set: setAbstractMethods },
    __bases__: special("__bases__", (self) => whole(self, "bases").bases, setBases),
    __name__: special(
      "__name__",
      (self) => self.givenName ?? shortName(self),
      (self, value) => setName(self, nameToAssign(self, "__name__", value)),
    ),
    __qualname__: special(
      "__qualname__",
      (self) => self.givenQualifiedName ?? shownName(self, self.qualifiedName),
      (self, value) => setQualifiedName(self, nameToAssign(self, "__qualname__", value)),
    ),
    __module__: special("__module__", readModule, (self, value) => {
      if (facts.classesStoreFirstLine) self.dict.delete("__firstlineno__");
      self.dict.set("__module__", value);
    }),
    __doc__: special("__doc__", docOf, (self, value) => self.dict.set("__doc__", value)),
    __type_params__: special(
      "__type_params__",
      (self) => (self.isHeap ? self.dict.get("__type_params__") : undefined) ?? EMPTY_TUPLE,
      (self, value) => self.dict.set("__type_params__", value),
    ),
  },
});
