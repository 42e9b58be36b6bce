/** `type.__getattribute__`, `type.__setattr__` and `type.__delattr__`. */

import { messages } from "../../versions/facts.js";
import { type Name, type PyType, typeOf, types, type Value } from "../core.js";
import { attributeError, typeError } from "../errors.js";
import { watchForFinalizer } from "../lifetimes.js";
import { decided } from "../observer.js";
import { repr } from "../protocols/text.js";
import { slotsFedBy } from "../slots/definitions.js";
import { refreshSlots } from "../slots/update.js";
import { setInstanceAttribute } from "./instances.js";
import { bind, findInMro, hasGetter, isDataDescriptor, lookUp } from "./lookup.js";

/** type_getattro: as for an instance, with the class's own MRO in the place of the instance dictionary. */
export function getClassAttribute(type: PyType, name: Name): Value {
  const metatype = type.type;
  const fromMetatype = lookUp(metatype, name);
  if (fromMetatype !== undefined && hasGetter(fromMetatype) && isDataDescriptor(fromMetatype)) {
    if (typeOf(fromMetatype) !== types.getset_descriptor && findInMro(type, String(name)) !== undefined)
      decided("class-get.hides-own", metatype, name);
    decided("class-get.metaclass-data-descriptor", metatype, name);
    return bind(fromMetatype, type, metatype);
  }
  const own = lookUp(type, name);
  if (own !== undefined) {
    if (fromMetatype !== undefined && metatype.isHeap) decided("class-get.hides-metaclass", metatype, name);
    decided(hasGetter(own) ? "class-get.descriptor" : "class-get.value", type, name);
    return bind(own, undefined, type);
  }
  if (fromMetatype !== undefined) {
    decided(
      hasGetter(fromMetatype) ? "class-get.metaclass-descriptor" : "class-get.metaclass-value",
      metatype,
      name,
    );
    return bind(fromMetatype, type, metatype);
  }
  decided("class-get.missing", type, name);
  throw attributeError(messages.noClassAttribute({ type: type.name, name }));
}

/** type_setattro */
export function setClassAttribute(type: PyType, name: Name, value: Value | undefined): void {
  if (!type.isHeap) {
    decided("set.immutable-type", type, name);
    throw typeError(messages.immutableType({ type: type.name, name: repr(name) }));
  }
  const exact = String(name);
  setInstanceAttribute(type, exact, value);
  if (slotsFedBy(exact).length === 0) decided("class.modified", type, exact);
  else decided(value === undefined ? "slots.deleted" : "slots.assigned", type, exact);
  refreshSlots(type, exact);
  if (exact === "__del__") watchForFinalizer(type);
}
