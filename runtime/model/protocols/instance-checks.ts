import { facts, messages } from "../../versions/facts.js";
import { findAttribute, getAttribute } from "../attributes/access.js";
import {
  type Args,
  hasType,
  isSubtype,
  PyTuple,
  PyType,
  typeOf,
  types,
  typeType,
  type Value,
} from "../core.js";
import { type PyException, typeError } from "../errors.js";
import { nested } from "../limits.js";
import { decided } from "../observer.js";
import { lookUpSpecial } from "../slots/special-methods.js";
import { call } from "./call.js";
import { isTrue } from "./conversion.js";

/** PyObject_IsInstance. An exact match is never put to `__instancecheck__`. */
export function isInstance(instance: Value, classInfo: Value): boolean {
  if (typeOf(instance) !== classInfo)
    return check(instance, classInfo, "__instancecheck__", isInstance, isRealInstance);
  decided("instance-check.exact", typeOf(instance));
  return true;
}

/** PyObject_IsSubclass */
export function isSubclass(derived: Value, classInfo: Value): boolean {
  return check(derived, classInfo, "__subclasscheck__", isSubclass, isRealSubclass);
}

type Check = (subject: Value, classInfo: Value) => boolean;

function check(subject: Value, classInfo: Value, hookName: string, again: Check, byDefault: Check): boolean {
  if (typeOf(classInfo) === typeType) return byDefault(subject, classInfo);
  const isUnion = typeOf(classInfo) === types.UnionType && facts.unionsAreUnpacked;
  const options = isUnion ? getAttribute(classInfo, "__args__") : classInfo;
  if (options instanceof PyTuple) {
    decided("instance-check.tuple", options.type);
    return nested(() => options.items.some((option) => again(subject, option)));
  }
  const hook = lookUpSpecial(classInfo, hookName);
  if (hook === undefined) return byDefault(subject, classInfo);
  decided("instance-check.hook", typeOf(classInfo), hookName);
  return isTrue(call(hook, [subject]));
}

/** object_isinstance, which believes `__class__` if the real type does not match. */
export function isRealInstance(instance: Value, type: Value): boolean {
  if (type instanceof PyType && hasType(instance, type)) return true;
  if (!(type instanceof PyType) && !claimedBases(type)) throw notAClass(type, messages.badInstanceCheck());
  const claimed = findAttribute(instance, "__class__");
  if (claimed === undefined) {
    decided("instance-check.no-class", typeOf(instance), "__class__");
    return false;
  }
  if (!(type instanceof PyType)) return claimsToDerive(claimed, type);
  if (claimed === typeOf(instance) || !(claimed instanceof PyType)) return false;
  decided("instance-check.claimed-class", claimed);
  return isSubtype(claimed, type);
}

/** recursive_issubclass */
export function isRealSubclass(derived: Value, type: Value): boolean {
  if (derived instanceof PyType && type instanceof PyType) return isSubtype(derived, type);
  if (!claimedBases(derived)) throw notAClass(derived, "issubclass() arg 1 must be a class");
  if (!claimedBases(type)) throw notAClass(type, messages.badSubclassCheck());
  return claimsToDerive(derived, type);
}

function notAClass(value: Value, message: string): PyException {
  decided("instance-check.not-a-class", typeOf(value));
  return typeError(message);
}

/** abstract_get_bases: anything with a tuple of `__bases__` passes for a class. */
function claimedBases(value: Value): Args | undefined {
  const bases = findAttribute(value, "__bases__");
  if (!(bases instanceof PyTuple)) return undefined;
  if (!(value instanceof PyType)) decided("instance-check.claimed-bases", typeOf(value), "__bases__");
  return bases.items;
}

/** abstract_issubclass */
function claimsToDerive(derived: Value, type: Value): boolean {
  return (
    derived === type ||
    nested(() => claimedBases(derived)?.some((base) => claimsToDerive(base, type)) ?? false)
  );
}
