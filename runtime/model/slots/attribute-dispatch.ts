/** The slots of classes that define attribute hooks or descriptor methods. */
import { getInstanceAttribute } from "../attributes/instances.js";
import { bind, isMethodLike, lookUp } from "../attributes/lookup.js";
import { type Name, None, typeOf, types, type Value } from "../core.js";
import { suppressing } from "../errors.js";
import { SlotWrapper } from "../native/slot-wrappers.js";
import { decided } from "../observer.js";
import { call } from "../protocols/call.js";
import { thread } from "../thread.js";
import { callMethod } from "./special-methods.js";

/** slot_tp_getattr_hook */
export function dispatchGetAttribute(self: Value, name: Name): Value {
  const type = typeOf(self);
  const fallback = lookUp(type, "__getattr__");
  const primary = lookUp(type, "__getattribute__");
  if (!(primary instanceof SlotWrapper)) decided("get.getattribute", type, "__getattribute__");
  if (fallback === undefined) return callMethod(self, "__getattribute__", [name]);

  const isDefault = primary instanceof SlotWrapper && primary.wrapped === getInstanceAttribute;
  const attempt = () =>
    primary === undefined || isDefault
      ? getInstanceAttribute(self, name)
      : callHook(self, "__getattribute__", primary, name);
  let found: Value | undefined;
  try {
    found = suppressing(types.AttributeError, attempt);
  } catch (thrown) {
    decided("get.getattr-not-asked", type, "__getattr__");
    throw thrown;
  }
  if (found !== undefined) return found;
  decided("get.getattr", type, "__getattr__");
  return callHook(self, "__getattr__", fallback, name);
}

/** call_attribute */
function callHook(self: Value, hookName: string, hook: Value, name: Name): Value {
  thread.observer?.calling?.(typeOf(self), hookName);
  return call(bind(hook, self, typeOf(self)), [name]);
}

/** slot_tp_setattro */
export function dispatchSetAttribute(self: Value, name: Name, value: Value | undefined): void {
  if (value === undefined) {
    decided("delete.delattr", typeOf(self), "__delattr__");
    callMethod(self, "__delattr__", [name]);
  } else {
    decided("set.setattr", typeOf(self), "__setattr__");
    callMethod(self, "__setattr__", [name, value]);
  }
}

/** slot_tp_descr_get. Alone among special methods, `__get__` is called without being bound. */
export function dispatchDescriptorGet(self: Value, instance: Value = None, owner: Value = None): Value {
  const get = lookUp(typeOf(self), "__get__");
  if (get === undefined) return self;
  thread.observer?.calling?.(typeOf(self), "__get__");
  if (!isMethodLike(get)) decided("descriptor.unbound-get", typeOf(self), "__get__");
  return call(get, [self, instance, owner]);
}

/** slot_tp_descr_set. One slot serves both methods, so having either makes a data descriptor. */
export function dispatchDescriptorSet(self: Value, instance: Value, value: Value | undefined): void {
  if (value === undefined) callMethod(self, "__delete__", [instance]);
  else callMethod(self, "__set__", [instance, value]);
}
