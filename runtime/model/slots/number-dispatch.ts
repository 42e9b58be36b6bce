import { facts } from "../../versions/facts.js";
import { findAttribute } from "../attributes/access.js";
import { isSubtype, NotImplemented, type PyType, typeOf, type Value } from "../core.js";
import { decided } from "../observer.js";
import { compare } from "../protocols/comparison.js";
import { isTrue } from "../protocols/conversion.js";
import type { BinarySlot, BinarySlotName } from "./slots.js";
import { callMethod, callMethodIfAny } from "./special-methods.js";

/**
 * SLOT1BINFULL. When both operands' classes are written in Python they share this one slot, so it must
 * decide between the method and its reflection itself.
 */
export function binaryDispatcher(slot: BinarySlotName): BinarySlot {
  const method = `__${slot}__`;
  const reflection = `__r${slot}__`;

  return function dispatch(left, right, modulus): Value {
    const leftType = typeOf(left);
    const rightType = typeOf(right);
    const asksLeft = leftType.slots[slot] === dispatch;
    const extra = modulus === undefined ? [] : [modulus];
    if (modulus !== undefined && !facts.ternaryPowerReflects) {
      return asksLeft ? callMethod(left, method, [right, modulus]) : NotImplemented;
    }

    let asksRight = leftType !== rightType && rightType.slots[slot] === dispatch;
    if (asksLeft) {
      const isSubclass = asksRight && isSubtype(rightType, leftType);
      if (isSubclass && overrides(rightType, leftType, reflection)) {
        decided("arithmetic.subclass-first", rightType, reflection);
        const result = callMethodIfAny(right, reflection, [left, ...extra]);
        if (result !== NotImplemented) return result;
        asksRight = false;
      } else if (isSubclass) {
        decided("arithmetic.subclass-inherits", rightType, reflection);
      }
      decided("arithmetic.left", leftType, method);
      const result = callMethodIfAny(left, method, [right, ...extra]);
      if (result === NotImplemented && leftType === rightType)
        decided("arithmetic.same-type", leftType, reflection);
      if (result !== NotImplemented || typeOf(left) === typeOf(right)) return result;
    }
    if (!asksRight) return NotImplemented;
    decided("arithmetic.reflected", rightType, reflection);
    return callMethodIfAny(right, reflection, [left, ...extra]);
  };
}

/** method_is_overloaded, which reads the classes as any program would, metaclass hooks and all. */
function overrides(subclass: PyType, base: PyType, name: string): boolean {
  const own: Value | undefined = findAttribute(subclass, name);
  if (own === undefined) return false;
  const inherited = findAttribute(base, name);
  return inherited === undefined || (inherited !== own && isTrue(compare(inherited, "!=", own)));
}
