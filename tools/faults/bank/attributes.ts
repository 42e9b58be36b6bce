import { edit } from "../../edit.js";
import { fault } from "../patch.js";

export const ATTRIBUTE_FAULTS = [
  fault(
    "instance-dict-beats-data-descriptor",
    "The instance dictionary is read before any descriptor",
    edit(
      "attributes/instances.ts",
      "hasGetter(inherited) && isDataDescriptor(inherited)",
      "hasGetter(inherited) && isDataDescriptor(inherited) && !self.dict?.has(name)",
    ),
  ),
  fault(
    "delete-only-is-not-data",
    "Only __set__ makes a data descriptor",
    edit(
      "attributes/lookup.ts",
      "typeOf(attribute).slots.descriptorSet !== undefined",
      'findInMro(typeOf(attribute), "__set__") !== undefined',
    ),
  ),
  fault(
    "set-only-hides-instance-value",
    "A data descriptor wins a read though it has no __get__",
    edit(
      "attributes/instances.ts",
      "hasGetter(inherited) && isDataDescriptor(inherited)",
      "isDataDescriptor(inherited)",
    ),
  ),
  fault(
    "none-counts-as-missing",
    "None in the instance dictionary is taken for absence",
    edit(
      "attributes/instances.ts",
      "if (own !== undefined)",
      'if (own !== undefined && typeName(own) !== "NoneType")',
    ),
  ),
  fault(
    "class-beats-metaclass-data-descriptor",
    "A class's own MRO is read before its metaclass",
    edit(
      "attributes/classes.ts",
      "&& isDataDescriptor(fromMetatype)",
      '&& isDataDescriptor(fromMetatype) && String(name).startsWith("__")',
    ),
  ),
  fault(
    "metaclass-function-beats-class",
    "Any descriptor on the metaclass wins over the class",
    edit(
      "attributes/classes.ts",
      "&& isDataDescriptor(fromMetatype)",
      '&& (isDataDescriptor(fromMetatype) || !String(name).startsWith("__"))',
    ),
  ),
  fault(
    "instance-sees-metaclass",
    "An instance falls back on the attributes of its class's metaclass",
    edit(
      "attributes/instances.ts",
      'decided("get.missing", type, name);',
      "const above = type.type.isHeap && type.type.dict.get(name); if (above && !String(name).startsWith('__')) return bind(above, type, type.type);",
    ),
  ),
  fault(
    "get-receives-defining-class",
    "__get__ on a class is given the class that holds the descriptor",
    edit(
      "attributes/classes.ts",
      "bind(own, undefined, type)",
      "bind(own, undefined, type.mro.items.find((holder) => holder.isHeap && holder.dict.has(name)) ?? type)",
    ),
  ),
  fault(
    "getattr-catches-every-error",
    "__getattr__ answers after any exception",
    edit("slots/attribute-dispatch.ts", "suppressing(types.AttributeError,", "suppressing(types.Exception,"),
  ),
  fault(
    "getattr-skipped-after-descriptor-error",
    "__getattr__ answers only when no class has the name",
    edit(
      "slots/attribute-dispatch.ts",
      "if (fallback === undefined)",
      "if (fallback === undefined || lookUp(type, name) !== undefined)",
    ),
  ),
  fault(
    "setattr-hook-skipped-for-slots",
    "A store to a slot bypasses __setattr__",
    edit(
      "slots/attribute-dispatch.ts",
      'decided("set.setattr", typeOf(self), "__setattr__");',
      "const slot = lookUp(typeOf(self), name); if (slot?.type === types.member_descriptor) return slot.type.slots.descriptorSet(slot, self, value);",
    ),
  ),
  fault(
    "builtin-function-binds",
    "A built-in function in a class binds like a Python function",
    edit(
      "attributes/instances.ts",
      "return bindNonData(inherited, self, type);",
      'return typeName(inherited) === "builtin_function_or_method" && name !== "__new__" ? new PyMethod(inherited, self) : bindNonData(inherited, self, type);',
    ),
  ),
  fault(
    "super-follows-own-mro",
    "super searches the MRO of its first argument, not the object's",
    edit("types/super.ts", "selfClass.mro.items.slice(position + 1)", "thisClass.mro.items.slice(1)"),
  ),
  fault(
    "super-binds-to-start-class",
    "A classmethod reached through super gets the class named in the call",
    edit(
      "types/super.ts",
      "undefined : self, selfClass)",
      'undefined : self, String(name).startsWith("__") ? selfClass : thisClass)',
    ),
  ),
  fault(
    "super-passes-class-as-instance",
    "super(B, C) passes C to __get__ as if it were an instance",
    edit("types/super.ts", "self === selfClass ? undefined : self", "self"),
  ),
  fault(
    "property-copy-drops-setter",
    "property.getter forgets the other accessors",
    edit("types/property.ts", 'pick("setter")', 'accessor === "getter" ? None : pick("setter")'),
  ),
  fault(
    "deleting-empty-slot-succeeds",
    "Deleting a slot does not check that it holds anything",
    edit("classes/slots-declaration.ts", "if (isEmptyDelete) throw attributeError(name);", ""),
  ),
];
