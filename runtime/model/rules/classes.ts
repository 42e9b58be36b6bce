import { statedIn } from "./rule.js";

/** Making classes and instances, and changing them afterwards. */
export const CLASS_RULES = {
  ...statedIn(
    { section: "Determining the appropriate metaclass", cFunction: "_PyType_CalculateMetaclass" },
    {
      "metaclass.keyword": {
        summary:
          "the class statement takes {type}, from its metaclass keyword, as a candidate for the type of the class",
        situation: "a class statement names its metaclass with the metaclass keyword",
        rarity: "notable",
        cFunction: "builtin___build_class__",
      },
      "metaclass.requested": {
        summary: "{type} is the metaclass, as it derives from that of every base",
        situation: "the metaclass that was asked for becomes the type of a class",
        rarity: "common",
      },
      "metaclass.derived": {
        summary: "{type} is the metaclass, as a base brings it and it derives from all the others",
        situation: "a base brings a more derived metaclass",
        rarity: "notable",
      },
      "metaclass.conflict": {
        summary: "no candidate for the metaclass derives from all the others",
        situation: "the metaclasses of the bases conflict",
        rarity: "rare",
        refuses: true,
      },
      "metaclass.callable": {
        summary: "a metaclass that is not a type is simply called",
        situation: "the metaclass is not a type",
        rarity: "rare",
        cFunction: "builtin___build_class__",
      },
      "metaclass.takes-over": {
        summary: "type.__new__ hands over to the __new__ of the more derived {type}",
        situation: "type.__new__ hands over to a more derived metaclass",
        rarity: "rare",
        cFunction: "type_new",
      },
    },
  ),
  ...statedIn(
    { section: "Resolving MRO entries", cFunction: "update_bases" },
    {
      "class.mro-entries": {
        summary: "a base that is not a class is replaced by its __mro_entries__",
        situation: "a base that is not a class has to be replaced by its __mro_entries__",
        rarity: "rare",
      },
    },
  ),
  ...statedIn(
    { section: "Preparing the class namespace", cFunction: "builtin___build_class__" },
    {
      "class.prepare": {
        summary: "__prepare__ is read from {type}, the metaclass that won",
        situation: "__prepare__ of the metaclass makes the namespace",
        rarity: "notable",
      },
      "class.custom-namespace": {
        summary: "the class body runs in the {type} that __prepare__ returned",
        situation: "a class body runs in a mapping from __prepare__",
        rarity: "notable",
      },
    },
  ),
  ...statedIn(
    { section: "Creating the class object", cFunction: "type_new" },
    {
      "class.arguments": {
        summary: "type() takes one object, or else a string, a tuple and a dict",
        situation: "type() is given arguments of the wrong number or kind",
        rarity: "notable",
        refuses: true,
      },
      "class.created": {
        summary:
          "{type} is made from its bases and a copy of its namespace, whose values are stored without being read or called",
        situation: "a class is created",
        rarity: "common",
      },
      "class.other-keys": {
        summary: "the namespace of {type} may have keys that are not strings",
        situation: "the namespace of a class has a key that is not a string",
        rarity: "rare",
      },
      "class.module": {
        summary: "the __module__ of {type} is whatever its namespace holds, of any type",
        situation: "the __module__ of a class is read, which may be any value in its namespace",
        rarity: "notable",
        cFunction: "type_module",
      },
      "class.implicit-wrapper": {
        summary: "{name} is a plain function, so {type} wraps it as a class or static method",
        situation: "a class defines {name}, which becomes a class or static method by itself",
        rarity: "common",
      },
      "class.cell": {
        summary: "the __class__ cell must hold the class that was made",
        situation: "a class fills its __class__ cell",
        rarity: "common",
        cFunction: "builtin___build_class__",
      },
      "class.set-name": {
        summary: "__set_name__ on {holder} is told its owner and name",
        situation: "a class is defined with an attribute that has __set_name__",
        rarity: "notable",
        cFunction: "type_new_set_names",
      },
      "class.set-name-failed": {
        summary: "an error in __set_name__ fails the class",
        situation: "__set_name__ raises",
        rarity: "rare",
        cFunction: "type_new_set_names",
      },
    },
  ),
  ...statedIn(
    { section: "Customizing class creation", cFunction: "type_new_init_subclass" },
    {
      "class.init-subclass": {
        summary: "the next __init_subclass__ after {type} in its MRO is called",
        situation: "a subclass is defined whose bases have __init_subclass__",
        rarity: "routine",
      },
    },
  ),
  ...statedIn(
    { section: "Custom classes", cFunction: "mro_implementation" },
    {
      "mro.single-base": {
        summary: "the MRO of {type} is itself, then that of its one base",
        situation: "a class has one base",
        rarity: "routine",
      },
      "mro.merge": {
        summary: "the MRO of {type} is the C3 merge of those of its bases",
        situation: "the MRO is the C3 merge of several bases",
        rarity: "common",
        cFunction: "pmerge",
      },
      "mro.inconsistent": {
        summary: "the C3 merge is stuck: every remaining head comes later in another line",
        situation: "the bases have no consistent MRO",
        rarity: "rare",
        refuses: true,
        cFunction: "pmerge",
      },
      "mro.duplicate-base": {
        summary: "a base is listed twice",
        situation: "a base is listed twice",
        rarity: "rare",
        refuses: true,
        cFunction: "check_duplicates",
      },
      "mro.metaclass": {
        summary: "the metaclass {type} is asked for the MRO",
        situation: "the MRO is up to the mro() of a metaclass",
        rarity: "routine",
        cFunction: "mro_invoke",
      },
      "mro.invalid": {
        summary: "what mro() returns for {type} must be classes whose layouts fit it",
        situation: "mro() returns something that cannot be an MRO",
        rarity: "rare",
        refuses: true,
        cFunction: "mro_check",
      },
    },
  ),
  ...statedIn(
    { section: "__slots__", cFunction: "best_base" },
    {
      "layout.invalid-base": {
        summary: "{type} is not acceptable as a base",
        situation: "a base cannot be subclassed",
        rarity: "notable",
        refuses: true,
      },
      "layout.later-base": {
        summary: "{type} has the largest layout, so it is __base__ though it is not first",
        situation: "a later base has the largest layout",
        rarity: "notable",
      },
      "layout.conflict": {
        summary: "the layout of {type} neither extends nor is extended by that of an earlier base",
        situation: "two bases each add slots or other storage, so that their layouts conflict",
        rarity: "rare",
        refuses: true,
      },
    },
  ),
  ...statedIn(
    { section: "__slots__", cFunction: "type_new_slots" },
    {
      "slots.declared": {
        summary: "__slots__ lists all the storage that is added to that of {type}",
        situation: "a class declares __slots__",
        rarity: "common",
      },
      "slots.invalid": {
        summary: "__slots__ may hold only identifiers, and __dict__ or __weakref__ only if {type} lacks it",
        situation: "__slots__ has an item that it may not have",
        rarity: "rare",
        refuses: true,
      },
      "slots.private": {
        summary: "the private name {name} in __slots__ is mangled, as it is in the class body",
        situation: "a private name in __slots__ is mangled",
        rarity: "rare",
      },
      "slots.other-base": {
        summary:
          "{type} has no dictionary but another base has, so the class gets one whatever its __slots__",
        situation: "a class with __slots__ gets a dictionary from another base than its main one",
        rarity: "rare",
      },
      "slots.class-variable": {
        summary: "the slot {name} would overwrite a class variable",
        situation: "a slot has the name of a class variable",
        rarity: "rare",
        refuses: true,
      },
      "slots.variable-size": {
        summary: "{type} instances vary in size, which leaves no fixed place for slots",
        situation: "a subclass of {type}, whose instances vary in size, declares slots",
        rarity: "rare",
        refuses: true,
      },
    },
  ),
  ...statedIn(
    { section: "Special method lookup", cFunction: "update_slot" },
    {
      "slots.assigned": {
        summary: "setting {name} on {type} takes effect at once",
        situation: "a special method is set on a class that already exists",
        rarity: "notable",
      },
      "slots.deleted": {
        summary: "deleting {name} from {type} takes effect at once",
        situation: "a special method is deleted from a class",
        rarity: "notable",
      },
      "slots.propagated": {
        summary: "the change to {name} reaches the subclass {type}",
        situation: "a special method changes on a base, which has to reach its subclasses",
        rarity: "notable",
      },
    },
  ),
  ...statedIn(
    { section: "Custom classes", cFunction: "PyType_Modified" },
    {
      "class.modified": {
        summary:
          "the change to {name} on {type} shows at once in its subclasses and instances, whatever was read before",
        situation: "a class attribute has been changed in an earlier step",
        rarity: "routine",
      },
    },
  ),
  ...statedIn(
    { section: "Basic customization", cFunction: "type_call" },
    {
      "construct.new": {
        summary: "calling {type} calls __new__ on {holder}",
        situation: "calling a class calls its __new__",
        rarity: "common",
        cFunction: "slot_tp_new",
      },
      "construct.initialised": {
        summary: "__new__ returned an instance of {type}, so __init__ runs",
        situation: "calling a class runs __init__",
        rarity: "routine",
      },
      "construct.foreign": {
        summary:
          "__new__ may return any object; this is no instance of {type}, so the call gives it and __init__ is skipped",
        situation:
          "__new__ returns an object of another class, which the call gives without running __init__",
        rarity: "notable",
      },
      "construct.init-result": {
        summary: "__init__ on {holder} must return None",
        situation: "__init__ returns something other than None",
        rarity: "rare",
        refuses: true,
        cFunction: "slot_tp_init",
      },
      "construct.excess-arguments": {
        summary: "object refuses arguments that no overriding method is there to take",
        situation: "object.__new__ or object.__init__ is given spare arguments",
        rarity: "notable",
        refuses: true,
        cFunction: "object_new",
      },
      "construct.unsafe": {
        summary: "only the __new__ of the nearest built-in base can make an instance of {type}",
        situation: "the __new__ of the wrong built-in type is used",
        rarity: "rare",
        refuses: true,
        cFunction: "tp_new_wrapper",
      },
      "construct.abstract": {
        summary: "{type} still has abstract methods",
        situation: "an abstract class is instantiated",
        rarity: "rare",
        refuses: true,
        cFunction: "object_new",
      },
    },
  ),
  ...statedIn(
    { section: "Class instances", cFunction: "object_set_class" },
    {
      "reassign.class": {
        summary: "__class__ becomes {type}, whose layout is the same",
        situation: "__class__ is assigned",
        rarity: "notable",
      },
      "reassign.immutable": {
        summary: "__class__ cannot change to or from a built-in type",
        situation: "__class__ is changed to or from a built-in type",
        rarity: "rare",
        refuses: true,
      },
      "reassign.layout-differs": {
        summary:
          "{name} can be assigned only if the layout stays the same, and {type} lays its instances out differently",
        situation: "{name} is assigned between classes whose layouts differ",
        rarity: "rare",
        refuses: true,
        cFunction: "compatible_for_assignment",
      },
      "reassign.dict": {
        summary:
          "the instance dictionary is replaced, and attributes then use the new one directly, whatever methods it overrides",
        situation: "an instance's __dict__ is replaced",
        rarity: "notable",
        cFunction: "subtype_setdict",
      },
      "reassign.dict-deleted": {
        summary: "the instance dictionary is deleted, so the next use makes an empty one",
        situation: "an instance's __dict__ is deleted, and has to come back empty",
        rarity: "rare",
        cFunction: "subtype_setdict",
      },
    },
  ),
  ...statedIn(
    { section: "Custom classes", cFunction: "type_set_bases" },
    {
      "reassign.bases": {
        summary: "__bases__ can be assigned, and {type} and its descendants get new MROs and special methods",
        situation: "__bases__ is assigned",
        rarity: "notable",
      },
      "reassign.cycle": {
        summary: "{type} would inherit from itself",
        situation: "an assignment to __bases__ would make a cycle",
        rarity: "rare",
        refuses: true,
      },
      "reassign.rolled-back": {
        summary:
          "the assignment to __bases__ of {type} is refused, so its bases and __base__, the MROs and the lists of subclasses stay as they were",
        situation: "an assignment to __bases__ is refused, and has to be rolled back",
        rarity: "rare",
      },
      "reassign.name": {
        summary: "{name} of {type} is changed",
        situation: "a class is renamed",
        rarity: "notable",
        cFunction: "type_set_name",
      },
      "reassign.wrong-type": {
        summary: "{name} cannot be set to this kind of value",
        situation: "{name} is assigned a value of the wrong kind",
        rarity: "notable",
        refuses: true,
        isPerName: true,
        cFunction: "type_set_name",
      },
      "reassign.undeletable": {
        summary: "{name} of this object cannot be deleted",
        situation: "{name} is deleted, which is not allowed",
        rarity: "notable",
        refuses: true,
        isPerName: true,
        cFunction: "check_set_special_type_attr",
      },
    },
  ),
};
