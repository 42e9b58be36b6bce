import { statedIn } from "./rule.js";

/** Operators, and the other protocols that go through special methods. */
export const SPECIAL_METHOD_RULES = {
  ...statedIn(
    { section: "Special method lookup", cFunction: "lookup_maybe_method" },
    {
      "special.bound": {
        summary:
          "{name} on {holder} is not a function, so it is bound through its own __get__, if it has one, and the result is called",
        situation: "a special method is not a plain function, and has to be bound through its own __get__",
        rarity: "notable",
      },
      "special.instance-ignored": {
        summary: "{name} is looked up on the type {type}, so the instance's own is ignored",
        situation: "an instance has its own attribute with the name of a special method",
        rarity: "rare",
      },
      "special.unreadable": {
        summary: "reading {name} on {holder} raised, which counts as not having it",
        situation: "reading {name} raises, which has to count as not having it",
        rarity: "rare",
      },
      "special.missing": {
        summary:
          "the object's type, {type}, has no {name}, so the operation is refused: the object itself, its __getattr__ and its other methods are not asked",
        situation: "an object's type has no {name}, which nothing else stands in for",
        rarity: "common",
        refuses: true,
        isPerName: true,
      },
      "special.counterpart": {
        summary: "{type} has no {name}, but has another method that shares its slot",
        situation: "a class has the counterpart of {name} but not {name} itself",
        rarity: "notable",
        refuses: true,
        isPerName: true,
        cFunction: "vectorcall_method",
      },
    },
  ),
  ...statedIn(
    { section: "Special method names", cFunction: "slot_tp_iter" },
    {
      "special.none": {
        summary: "{name} on {holder} is None, which forbids the operation and its fallback",
        situation: "a special method is set to None",
        rarity: "rare",
        refuses: true,
      },
    },
  ),
  ...statedIn(
    { section: "Basic customization" },
    {
      "special.wrong-result": {
        summary: "{name} of {type} returned the wrong kind of value, which is an error",
        situation: "{name} returns the wrong kind of value",
        rarity: "rare",
        refuses: true,
        isPerName: true,
      },
      "text.hook": {
        summary: "{name} on {holder} gives the text",
        situation: "{name} makes the text of an object",
        rarity: "common",
        isPerName: true,
        cFunction: "PyObject_Str",
      },
      "bytes.hook": {
        summary: "bytes() calls __bytes__ on {holder}",
        situation: "bytes() is given an object with __bytes__",
        rarity: "notable",
        cFunction: "bytes_new_impl",
      },
    },
  ),
  ...statedIn(
    { section: "Customizing attribute access", cFunction: "_dir_object" },
    {
      "dir.hook": {
        summary: "dir() calls __dir__ on {holder}, from the type of its argument, and sorts the result",
        situation: "dir() calls __dir__ on the object's type, which for a class is its metaclass",
        rarity: "notable",
      },
    },
  ),
  ...statedIn(
    { section: "Emulating callable objects", cFunction: "slot_tp_call" },
    {
      "call.hook": {
        summary: "calling goes to __call__ on the type {type}, never the instance",
        situation: "an object is called through __call__",
        rarity: "notable",
      },
    },
  ),
  ...statedIn(
    { section: "Emulating numeric types", cFunction: "binary_op1" },
    {
      "arithmetic.left": {
        summary: "the left operand's {name} is tried",
        situation: "an operator tries the left operand's method",
        rarity: "common",
      },
      "arithmetic.reflected": {
        summary: "the right operand's {name} is tried, as the left one has no answer",
        situation: "an operator falls back on the right operand's reflected method",
        rarity: "common",
      },
      "arithmetic.subclass-first": {
        summary: "{name} goes first, as the right operand's class derives from the left's and overrides it",
        situation: "the right operand is a subclass with its own reflected method, which goes first",
        rarity: "rare",
        cFunction: "method_is_overloaded",
      },
      "arithmetic.subclass-inherits": {
        summary:
          "{type} derives from the left operand's class but does not override {name}, so it has no priority",
        situation: "the right operand is a subclass that does not override the reflected method",
        rarity: "rare",
        cFunction: "method_is_overloaded",
      },
      "arithmetic.same-type": {
        summary: "both operands are of the type {type}, so {name} is not tried",
        situation: "both operands have one type, so that the reflected method is not tried",
        rarity: "rare",
      },
      "arithmetic.in-place": {
        summary: "{name} is tried before the plain operator",
        situation: "an augmented assignment tries the in-place method",
        rarity: "notable",
        cFunction: "binary_iop1",
      },
      "arithmetic.in-place-fallback": {
        summary: "{type} has no {name} among its number slots, so the plain operator is used",
        situation: "an augmented assignment falls back on the plain operator",
        rarity: "common",
        cFunction: "binary_iop1",
      },
      "arithmetic.sequence": {
        summary: "no number slot has an answer, so {type} concatenates or repeats",
        situation: "an operator falls back on concatenation or repetition",
        rarity: "notable",
        cFunction: "PyNumber_Add",
      },
      "arithmetic.unsupported": {
        summary: "each operand's method is missing or returned NotImplemented, which is never the result",
        situation: "each operand's method is missing or returns NotImplemented",
        rarity: "common",
        refuses: true,
        cFunction: "binop_type_error",
      },
      "unary.hook": {
        summary: "{name} on {holder} gives the result",
        situation: "a conversion or a unary operator calls {name}",
        rarity: "common",
        isPerName: true,
        cFunction: "PyNumber_Negative",
      },
      "round.hook": {
        summary: "{name} on {holder} gives the result",
        situation: "{name} rounds an object",
        rarity: "notable",
        isPerName: true,
        cFunction: "builtin_round_impl",
      },
      "index.hook": {
        summary: "__index__ on {type} makes the object an integer",
        situation: "__index__ makes an object an integer",
        rarity: "common",
        cFunction: "_PyNumber_Index",
      },
    },
  ),
  ...statedIn(
    { section: "Basic customization", cFunction: "do_richcompare" },
    {
      "compare.left": {
        summary:
          "the left operand's {name} goes first, as the right one's class is no proper subclass, and any answer is the result",
        situation: "a comparison is up to the left operand's method",
        rarity: "common",
      },
      "compare.reflected": {
        summary:
          "the left operand has no answer, so the right one's {name} is tried, and any answer is the result",
        situation: "a comparison falls back on the right operand's reflected method",
        rarity: "common",
      },
      "compare.subclass-first": {
        summary: "{name} goes first, as the right operand's class derives from the left's",
        situation: "the right operand of a comparison is a subclass, and goes first",
        rarity: "rare",
      },
      "compare.inverted-eq": {
        summary: "the default __ne__ inverts __eq__",
        situation: "the default __ne__ inverts __eq__",
        rarity: "notable",
        cFunction: "object_richcompare",
      },
      "compare.eq-declined": {
        summary: "__eq__ on {holder} returned NotImplemented, so the default __ne__ has no answer either",
        situation: "__eq__ returns NotImplemented, which the default __ne__ passes on",
        rarity: "rare",
        cFunction: "object_richcompare",
      },
      "compare.identity": {
        summary: "neither operand has an answer, so equality is identity",
        situation: "equality falls back on identity",
        rarity: "common",
      },
      "compare.unsupported": {
        summary: "neither operand has an answer, and there is no default order",
        situation: "neither operand can order the two",
        rarity: "common",
        refuses: true,
      },
      "hash.hook": {
        summary: "__hash__ on {holder} is called once, and gives the hash",
        situation: "an operation hashes an object",
        rarity: "common",
        cFunction: "slot_tp_hash",
      },
      "hash.refused": {
        summary: "{type} has no usable __hash__, so it is unhashable",
        situation: "an object with no usable __hash__ is hashed",
        rarity: "notable",
        refuses: true,
        cFunction: "PyObject_HashNotImplemented",
      },
      "hash.disabled-by-eq": {
        summary: "{type} defines __eq__ without __hash__, so __hash__ becomes None",
        situation: "a class defines __eq__ without __hash__",
        rarity: "notable",
        cFunction: "type_ready_set_hash",
      },
      "truth.bool": {
        summary: "__bool__ of {type} decides",
        situation: "__bool__ decides the truth of an object",
        rarity: "common",
        cFunction: "PyObject_IsTrue",
      },
      "truth.length": {
        summary: "{type} has no __bool__, so __len__ decides",
        situation: "__len__ on an object's type decides its truth",
        rarity: "notable",
        cFunction: "PyObject_IsTrue",
      },
      "truth.default": {
        summary: "{type} has neither __bool__ nor __len__, so the object is true",
        situation: "an object with neither __bool__ nor __len__ is tested for truth",
        rarity: "common",
        cFunction: "PyObject_IsTrue",
      },
    },
  ),
  ...statedIn(
    { section: "Emulating container types", cFunction: "PyObject_GetItem" },
    {
      "subscript.hook": {
        summary: "{name} on {holder} takes the subscript",
        situation: "a subscript calls {name}",
        rarity: "common",
        isPerName: true,
      },
      "subscript.missing-key": {
        summary: "the key is absent, so __missing__ on {holder} answers",
        situation: "a dict subclass falls back on __missing__",
        rarity: "notable",
        cFunction: "dict_subscript",
      },
      "length.hook": {
        summary: "__len__ on {holder} gives the length",
        situation: "__len__ gives a length",
        rarity: "common",
        cFunction: "slot_sq_length",
      },
      "length.hint": {
        summary:
          "{type} is asked for its length, by __len__ or else __length_hint__, once its iterator is made",
        situation: "an iterable is asked for its length before it is collected",
        rarity: "notable",
        cFunction: "PyObject_LengthHint",
      },
      "iterate.hook": {
        summary: "iteration calls {name} on {holder}",
        situation: "iteration calls {name}",
        rarity: "common",
        isPerName: true,
        cFunction: "PyObject_GetIter",
      },
      "iterate.by-index": {
        summary: "{type} has no __iter__, so __getitem__ is called with 0, 1, 2 and so on",
        situation: "iteration falls back on __getitem__",
        rarity: "notable",
        cFunction: "PySeqIter_New",
      },
      "reversed.hook": {
        summary: "reversed() calls __reversed__ on {holder}",
        situation: "reversed() calls __reversed__",
        rarity: "notable",
        cFunction: "reversed_new_impl",
      },
      "reversed.by-index": {
        summary: "{type} has no __reversed__, so __len__ and __getitem__ are used",
        situation: "reversed() falls back on __len__ and __getitem__",
        rarity: "notable",
        cFunction: "reversed_new_impl",
      },
      "reversed.refused": {
        summary:
          "{type} has no usable __reversed__ and is no sequence, so it is refused before __len__ is called",
        situation: "reversed() is given an object with neither __reversed__ nor __getitem__",
        rarity: "rare",
        refuses: true,
        cFunction: "reversed_new_impl",
      },
      "contains.hook": {
        summary: "the in operator calls __contains__ on {holder}, and turns its result into a bool",
        situation: "the in operator has to make a bool of the result of __contains__",
        rarity: "notable",
        cFunction: "slot_sq_contains",
      },
      "contains.by-iteration": {
        summary: "{type} has no __contains__, so it is iterated",
        situation: "the in operator falls back on iteration",
        rarity: "notable",
        cFunction: "_PySequence_IterSearch",
      },
      "mapping.keys": {
        summary: "{type} is read through keys() and __getitem__",
        situation: "a mapping is unpacked or merged through its keys()",
        rarity: "notable",
        cFunction: "dict_merge",
      },
    },
  ),
  ...statedIn(
    { section: "Emulating generic types", cFunction: "PyObject_GetItem" },
    {
      "subscript.class": {
        summary:
          "the metaclass has no __getitem__, so __class_getitem__ is read from {type} as any attribute is, and called with the key alone",
        situation: "a class is subscripted through __class_getitem__",
        rarity: "rare",
      },
    },
  ),
  ...statedIn(
    { section: "With Statement Context Managers" },
    {
      "context.entered": {
        summary: "__enter__ and __exit__ are both found on the type before either runs",
        situation: "a with statement finds __enter__ and __exit__ on the type",
        rarity: "common",
      },
      "context.exit": {
        summary:
          "{name} is given the type, the exception and its traceback, and a true result swallows the exception",
        situation: "{name} is given an exception, which a true result swallows",
        rarity: "notable",
      },
      "context.missing": {
        summary: "the object's type, {type}, has no {name}",
        situation: "a context manager lacks one of its two methods",
        rarity: "notable",
        refuses: true,
      },
    },
  ),
  ...statedIn(
    { section: "Customizing instance and subclass checks", cFunction: "object_isinstance" },
    {
      "instance-check.exact": {
        summary: "the object's type is exactly {type}, so no hook is asked",
        situation: "isinstance() is given an object of exactly that class",
        rarity: "common",
        cFunction: "object_recursive_isinstance",
      },
      "instance-check.hook": {
        summary: "{name} on {holder} decides",
        situation: "{name} decides a check",
        rarity: "notable",
        cFunction: "object_recursive_isinstance",
      },
      "instance-check.tuple": {
        summary: "each item of the tuple is checked in turn, as if it had been given alone",
        situation: "isinstance() or issubclass() is given a tuple",
        rarity: "common",
        cFunction: "object_recursive_isinstance",
      },
      "instance-check.not-a-class": {
        summary: "{type} instances are not classes and have no __bases__, so they are refused",
        situation: "isinstance() or issubclass() is given something other than a class, alone or in a tuple",
        rarity: "notable",
        refuses: true,
      },
      "instance-check.claimed-class": {
        summary: "the real type does not match, so __class__ is believed, which says {type}",
        situation: "isinstance() has to believe __class__",
        rarity: "rare",
      },
      "instance-check.no-class": {
        summary: "reading __class__ of the {type} instance raised AttributeError, which is ignored",
        situation: "isinstance() has to ignore an AttributeError from __class__",
        rarity: "rare",
      },
      "instance-check.claimed-bases": {
        summary: "a {type} instance passes for a class, as it has __bases__",
        situation: "an object passes for a class by its __bases__",
        rarity: "rare",
        cFunction: "abstract_issubclass",
      },
    },
  ),
};
