import { statedIn } from "./rule.js";

/** Reading, setting and deleting attributes. */
export const ATTRIBUTE_RULES = {
  ...statedIn(
    { section: "Invoking Descriptors", cFunction: "_PyObject_GenericGetAttrWithDict" },
    {
      "get.data-descriptor": {
        summary: "data descriptor on {holder} wins over the instance dictionary",
        situation: "an attribute is read through a data descriptor",
        rarity: "common",
      },
      "get.hides-instance": {
        summary:
          "the instance dictionary has {name} too, but {holder} has a data descriptor with __get__, which comes first",
        situation: "a data descriptor has to win over a value in the instance dictionary",
        rarity: "rare",
      },
      "get.instance": {
        summary: "the instance dictionary has {name}, and no class does",
        situation: "an attribute is read from the instance dictionary",
        rarity: "common",
      },
      "get.instance-shadows": {
        summary:
          "the instance dictionary wins over {holder}, whose {name} is not a data descriptor with __get__",
        situation: "the instance dictionary hides a class attribute",
        rarity: "notable",
      },
      "get.non-data-descriptor": {
        summary: "non-data descriptor on {holder} is used, as the instance has no {name}",
        situation: "a method or other non-data descriptor is read from an instance",
        rarity: "common",
      },
      "get.class-value": {
        summary: "the value on {holder} is used, as the instance has no {name}",
        situation: "a class attribute is read from an instance",
        rarity: "common",
      },
      "get.missing": {
        summary: "neither the instance nor any class in the MRO of {type} has {name}",
        situation: "neither an instance nor its class has the attribute that is read",
        rarity: "common",
        refuses: true,
      },
    },
  ),
  ...statedIn(
    { section: "Customizing attribute access", cFunction: "slot_tp_getattr_hook" },
    {
      "get.getattribute": {
        summary: "__getattribute__ on {holder} takes over the whole lookup",
        situation: "__getattribute__ takes over a lookup",
        rarity: "notable",
      },
      "get.getattr": {
        summary: "the lookup raised AttributeError, so __getattr__ on {holder} answers",
        situation: "a lookup raises AttributeError and falls back on __getattr__",
        rarity: "notable",
      },
      "get.getattr-not-asked": {
        summary: "only AttributeError leads to __getattr__ on {holder}, so this error goes on its way",
        situation: "a lookup raises another error than AttributeError, which __getattr__ does not answer",
        rarity: "rare",
      },
    },
  ),
  ...statedIn(
    { section: "Instance methods", cFunction: "method_getattro" },
    {
      "get.method-own": {
        summary: "a bound method has {name} from its own type",
        situation: "{name} is read from a bound method",
        rarity: "common",
        isPerName: true,
      },
      "get.method-forwards": {
        summary: "a bound method reads {name} from its function",
        situation: "a bound method passes a read on to its function",
        rarity: "notable",
      },
      "method.equal": {
        summary: "two bound methods are equal if their functions are equal and their objects are identical",
        situation: "bound methods are compared, by their functions and the identity of their objects",
        rarity: "rare",
        cFunction: "method_richcompare",
      },
      "method.hash": {
        summary: "the hash of a bound method comes from its function's hash and its object's identity",
        situation: "a bound method is hashed, by its function and the identity of its object",
        rarity: "rare",
        cFunction: "method_hash",
      },
    },
  ),
  ...statedIn(
    { section: "Customizing module attribute access", cFunction: "module_getattro" },
    {
      "get.module-getattr": {
        summary: "the module has no {name}, so the __getattr__ in its dictionary answers",
        situation: "a module falls back on the __getattr__ in its dictionary",
        rarity: "rare",
      },
    },
  ),
  ...statedIn(
    { section: "Class instances", cFunction: "subtype_dict" },
    {
      "get.dictionary": {
        summary: "__dict__ is the real, writable dictionary in which the object keeps its attributes",
        situation: "an object's __dict__ is used as a real dictionary",
        rarity: "notable",
      },
    },
  ),
  ...statedIn(
    { section: "The standard type hierarchy", cFunction: "getset_get" },
    {
      "get.built-in-field": {
        summary: "{type} gives all its instances the attribute {name}",
        situation: "the built-in attribute {type}.{name} is read",
        rarity: "common",
        isPerName: true,
      },
    },
  ),
  ...statedIn(
    { section: "Invoking Descriptors", cFunction: "type_getattro" },
    {
      "class-get.metaclass-data-descriptor": {
        summary: "data descriptor on the metaclass {holder} wins over the class's own MRO",
        situation: "an attribute of a class is read through a data descriptor on its metaclass",
        rarity: "notable",
      },
      "class-get.hides-own": {
        summary:
          "the class has {name} too, but the metaclass {holder} has a data descriptor with __get__, which comes first",
        situation: "a data descriptor on the metaclass has to win over the class's own attribute",
        rarity: "rare",
      },
      "class-get.descriptor": {
        summary: "descriptor on {holder} is read with no instance, and with {type} as its owner",
        situation: "a descriptor is read from a class, with no instance",
        rarity: "common",
      },
      "class-get.value": {
        summary: "the value on {holder} is the first {name} in the class's MRO",
        situation: "a plain attribute is read from a class",
        rarity: "common",
      },
      "class-get.metaclass-descriptor": {
        summary:
          "the class has no {name}, so the non-data descriptor on the metaclass {holder} is used, with {type} as its owner",
        situation: "a descriptor on the metaclass is read from a class, with the metaclass as its owner",
        rarity: "notable",
      },
      "class-get.metaclass-value": {
        summary: "the value on the metaclass {holder} is used, as the class has no {name}",
        situation: "a value on the metaclass is read from a class",
        rarity: "notable",
      },
      "class-get.missing": {
        summary: "neither the MRO of {type} nor that of its metaclass has {name}",
        situation: "neither a class nor its metaclass has the attribute that is read",
        rarity: "common",
        refuses: true,
      },
      "class-get.hides-metaclass": {
        summary:
          "the class's own {name} wins, as that of the metaclass {holder} is not a data descriptor with __get__",
        situation: "a class's own attribute hides one of its metaclass that is not a data descriptor",
        rarity: "rare",
      },
    },
  ),
  ...statedIn(
    { section: "Invoking Descriptors", cFunction: "_PyObject_GenericSetAttrWithDict" },
    {
      "set.data-descriptor": {
        summary: "data descriptor on {holder} takes the assignment",
        situation: "a data descriptor takes an assignment",
        rarity: "common",
      },
      "set.instance": {
        summary: "{name} is stored in the instance dictionary, as no data descriptor claims it",
        situation: "an attribute is stored in the instance dictionary",
        rarity: "common",
      },
      "set.no-dictionary": {
        summary: "{type} instances have no dictionary, and no data descriptor takes {name}",
        situation: "an attribute is set on an instance that has no dictionary",
        rarity: "notable",
        refuses: true,
      },
      "delete.data-descriptor": {
        summary: "data descriptor on {holder} takes the deletion",
        situation: "a data descriptor takes a deletion",
        rarity: "common",
      },
      "delete.instance": {
        summary: "{name} is removed from the instance dictionary",
        situation: "an attribute is deleted from the instance dictionary",
        rarity: "common",
      },
      "delete.missing": {
        summary: "the object's own dictionary has no {name}, and deletion does not inherit",
        situation: "an attribute is deleted that the object itself does not have",
        rarity: "notable",
        refuses: true,
      },
      "delete.no-dictionary": {
        summary: "{type} instances have no dictionary, and no data descriptor deletes {name}",
        situation: "an attribute is deleted from an instance that has no dictionary",
        rarity: "notable",
        refuses: true,
      },
    },
  ),
  ...statedIn(
    { section: "Custom classes", cFunction: "type_setattro" },
    {
      "set.class": {
        summary:
          "{name} is stored in the class's own dictionary, as no data descriptor on the metaclass claims it",
        situation: "an attribute is set on a class",
        rarity: "common",
      },
      "delete.class": {
        summary: "{name} is removed from the class's own dictionary",
        situation: "an attribute is deleted from a class",
        rarity: "common",
      },
      "set.immutable-type": {
        summary: "the built-in type {type} cannot be changed",
        situation: "a built-in type is changed",
        rarity: "notable",
        refuses: true,
      },
    },
  ),
  ...statedIn(
    { section: "Customizing attribute access", cFunction: "slot_tp_setattro" },
    {
      "set.setattr": {
        summary: "__setattr__ on {holder} takes over the assignment",
        situation: "__setattr__ takes over an assignment",
        rarity: "notable",
      },
      "delete.delattr": {
        summary: "__delattr__ on {holder} takes over the deletion",
        situation: "__delattr__ takes over a deletion",
        rarity: "notable",
      },
    },
  ),
  ...statedIn(
    { cFunction: "hackcheck" },
    {
      "set.bypass": {
        summary:
          "{name} of one built-in type cannot be applied to a {type} object, whose own built-in base overrides it",
        situation:
          "object.__setattr__ or __delattr__ is applied to a class, or another object whose built-in type has its own",
        rarity: "rare",
        refuses: true,
      },
    },
  ),
  ...statedIn(
    { section: "The standard type hierarchy", cFunction: "getset_set" },
    {
      "set.built-in-field": {
        summary: "{type} lets {name} be changed on its instances, and checks the value",
        situation: "the built-in attribute {type}.{name} is assigned or deleted",
        rarity: "common",
        isPerName: true,
      },
      "set.read-only": {
        summary: "{name} of {type} objects is read-only",
        situation: "a read-only attribute of a built-in type is assigned or deleted",
        rarity: "notable",
        refuses: true,
      },
    },
  ),
  ...statedIn(
    { section: "Implementing Descriptors", cFunction: "slot_tp_descr_set" },
    {
      "descriptor.missing-method": {
        summary:
          "{type} has no {name}, but either of __set__ and __delete__ makes a data descriptor, which takes both assignment and deletion",
        situation: "a data descriptor has only one of __set__ and __delete__, and lacks {name}",
        rarity: "rare",
        refuses: true,
      },
      "descriptor.unbound-get": {
        summary: "__get__ on {holder} is called as it is found on the type, without being bound",
        situation: "__get__ is not a plain function, and has to be called without being bound",
        rarity: "rare",
        cFunction: "slot_tp_descr_get",
      },
    },
  ),
  ...statedIn(
    { cFunction: "descr_check" },
    {
      "descriptor.wrong-type": {
        summary: "the built-in descriptor {name} binds only to {type} and its subtypes",
        situation: "a built-in descriptor or method is applied to a type that does not derive from its own",
        rarity: "rare",
        refuses: true,
      },
    },
  ),
  ...statedIn(
    { section: "Invoking Descriptors", cFunction: "super_getattro" },
    {
      "super.found": {
        summary: "super finds {name} on {holder}, further along the MRO of {type}",
        situation: "super() finds an attribute further along the MRO",
        rarity: "common",
      },
      "super.sibling": {
        summary:
          "super follows the MRO of the object's class {type}, which leads to {holder}, though that is no base of the class that super was given",
        situation: "super() has to go on along the MRO of the instance, to a sibling of its class",
        rarity: "rare",
      },
      "super.from-class": {
        summary: "super was given the class {type}, so {name} is bound to it with no instance",
        situation: "super() is given a class as its object, and binds to that class with no instance",
        rarity: "notable",
      },
      "super.own": {
        summary: "super has no later class to ask for {name}, so it looks at itself",
        situation: "super() finds nothing further along the MRO",
        rarity: "notable",
      },
      "super.claimed-class": {
        summary: "super believes __class__, which says {type}",
        situation: "super() has to believe __class__",
        rarity: "rare",
        cFunction: "supercheck",
      },
      "super.unrelated": {
        summary: "super refuses an object that is neither an instance nor a subclass of {type}",
        situation: "super() is given an unrelated object",
        rarity: "rare",
        refuses: true,
        cFunction: "supercheck",
      },
      "super.checked": {
        summary:
          "super checks that its object belongs to {type} by real inheritance, and asks no __subclasscheck__ or __instancecheck__",
        situation: "super() checks its object against its class, which takes no call of a hook",
        rarity: "common",
        cFunction: "supercheck",
      },
      "super.unbound": {
        summary: "with no object, or None for one, super of {type} is unbound",
        situation: "super() is given no object, or None, and is left unbound",
        rarity: "notable",
        cFunction: "super_init",
      },
      "super.implicit": {
        summary:
          "super() takes its class, {type}, from the __class__ cell, and its object from the first argument, whatever its name",
        situation:
          "super() has no arguments, and takes the first argument of its function, whatever its name",
        rarity: "common",
        cFunction: "super_init",
      },
    },
  ),
  ...statedIn(
    { section: "__slots__", cFunction: "PyMember_GetOne" },
    {
      "member.read": {
        summary: "the slot {name} holds a value",
        situation: "a slot is read",
        rarity: "common",
      },
      "member.write": {
        summary: "the slot {name} is written",
        situation: "a slot is written",
        rarity: "common",
        cFunction: "PyMember_SetOne",
      },
      "member.empty": {
        summary: "the slot {name} is empty, so reading or deleting it is an error",
        situation: "an empty slot is read or deleted",
        rarity: "notable",
        refuses: true,
      },
    },
  ),
  ...statedIn(
    { section: "Invoking Descriptors", cFunction: "property_descr_get" },
    {
      "property.accessor": {
        summary: "the property calls its {name}",
        situation: "a property calls its {name}",
        rarity: "common",
      },
      "property.missing-accessor": {
        summary: "the property has no {name}, but is a data descriptor all the same",
        situation: "a property has no {name}",
        rarity: "notable",
        refuses: true,
      },
      "property.name": {
        summary: "a property has the name that it was told, or else that of its present getter",
        situation: "a property's __name__ has to come from __set_name__, or else from its getter",
        rarity: "notable",
        cFunction: "property_set_name",
      },
      "property.copy": {
        summary: "{name} makes a copy of the property that keeps its other accessors",
        situation: "getter, setter or deleter copies a property",
        rarity: "notable",
        cFunction: "property_copy",
      },
    },
  ),
  ...statedIn(
    { section: "Class method objects", cFunction: "cm_descr_get" },
    {
      "classmethod.bound": {
        summary: "classmethod binds what it wraps to the class",
        situation: "a classmethod is bound to its class",
        rarity: "common",
      },
      "classmethod.chained": {
        summary: "classmethod passes the class to the __get__ of what it wraps",
        situation: "a classmethod passes its class to the descriptor that it wraps",
        rarity: "common",
        needs: "classMethodChains",
      },
    },
  ),
  ...statedIn(
    { section: "Static method objects", cFunction: "sm_descr_get" },
    {
      "staticmethod.unwrapped": {
        summary: "staticmethod gives what it wraps, unbound",
        situation: "a staticmethod is read",
        rarity: "common",
      },
    },
  ),
  ...statedIn(
    { section: "__slots__", cFunction: "weakref___new__" },
    {
      "weak-reference.refused": {
        summary: "{type} instances have no __weakref__ slot, so they cannot be weakly referenced",
        situation: "an object with no __weakref__ slot is weakly referenced",
        rarity: "rare",
        refuses: true,
      },
    },
  ),
};
