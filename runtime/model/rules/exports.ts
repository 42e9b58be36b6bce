import { statedIn } from "./rule.js";

/** How an object gives up what it holds: taken apart for `copy` and `pickle`, or as a buffer. */
export const EXPORT_RULES = {
  ...statedIn(
    { cFunction: "object___reduce_ex___impl" },
    {
      "reduce.override": {
        summary: "{type} overrides __reduce__, so object.__reduce_ex__ calls that, whatever the protocol",
        situation: "__reduce_ex__ has to call an overriding __reduce__",
        rarity: "notable",
      },
      "reduce.reconstructor": {
        summary: "under protocols 0 and 1, copyreg reduces {type} to its nearest built-in base and its state",
        situation: "an object is reduced with protocol 0 or 1",
        rarity: "common",
        cFunction: "_common_reduce",
      },
      "reduce.slots-refused": {
        summary: "{type} has __slots__ and no __getstate__ of its own, which protocols 0 and 1 refuse",
        situation: "an object with __slots__ is reduced with protocol 0 or 1",
        rarity: "rare",
        refuses: true,
        cFunction: "_common_reduce",
      },
      "reduce.built-in": {
        summary: "the built-in type {type} has a __reduce__ of its own",
        situation: "a built-in type's own __reduce__ is called",
        rarity: "notable",
      },
    },
  ),
  ...statedIn(
    { cFunction: "reduce_newobj" },
    {
      "reduce.new-object": {
        summary:
          "from protocol 2, {type} is made again by copyreg.__newobj__, with positional arguments alone",
        situation: "an object is reduced with protocol 2 or later",
        rarity: "common",
      },
      "reduce.new-keywords": {
        summary: "__getnewargs_ex__ gave keywords, so {type} is made again by copyreg.__newobj_ex__",
        situation: "__getnewargs_ex__ gives keyword arguments",
        rarity: "rare",
      },
      "reduce.new-arguments": {
        summary:
          "{name} on {holder} gives the arguments for __new__; __getnewargs_ex__ is looked for first, on the type",
        situation: "{name} gives the arguments for __new__",
        rarity: "notable",
        isPerName: true,
        cFunction: "_PyObject_GetNewArguments",
      },
      "reduce.items": {
        summary: "{type} is a list or a dictionary, so its items go with it, as an iterator",
        situation: "a list or a dictionary is reduced with its items",
        rarity: "notable",
        cFunction: "_PyObject_GetItemsIter",
      },
      "reduce.opaque": {
        summary:
          "an instance of {type} holds more than its dictionary and its slots, so it cannot be reduced",
        situation: "an object with built-in fields has no way to be reduced",
        rarity: "rare",
        refuses: true,
      },
    },
  ),
  ...statedIn(
    { cFunction: "object_getstate_default" },
    {
      "state.hook": {
        summary: "__getstate__ is read from the instance of {type}, like any attribute, and gives its state",
        situation: "__getstate__ gives the state of an object",
        rarity: "notable",
        cFunction: "object_getstate",
      },
      "state.dictionary": {
        summary:
          "no slot of {type} is filled, so the state is the instance's dictionary, or None if that is empty",
        situation: "the state of an object is its dictionary, or None",
        rarity: "common",
      },
      "state.slots": {
        summary:
          "the state is a pair: the instance's dictionary or None, and the filled slots of {type} and its bases",
        situation: "the state of an object includes its slots",
        rarity: "notable",
      },
      "state.cached-names": {
        summary: "{type} has a __slotnames__ of its own, which stands for the names of all its slots",
        situation: "a class has its slots listed in __slotnames__",
        rarity: "common",
        cFunction: "_PyType_GetSlotNames",
      },
      "state.restored": {
        summary: "an exception's __setstate__ assigns each entry of a dictionary as an attribute",
        situation: "an exception's __setstate__ is called",
        rarity: "rare",
        cFunction: "BaseException_setstate",
      },
    },
  ),
  ...statedIn(
    { section: "Emulating buffer types" },
    {
      "buffer.hook": {
        summary: "__buffer__ on {holder} is called with the flags, and must give a memoryview",
        situation: "an object with __buffer__ is used as bytes",
        rarity: "notable",
        needs: "classesMayBeBuffers",
      },
      "buffer.released": {
        summary:
          "the buffer is no longer needed, so __release_buffer__ on {holder} is called, and its errors are ignored",
        situation: "a buffer is released, which has to call __release_buffer__",
        rarity: "rare",
        needs: "classesMayBeBuffers",
      },
    },
  ),
  ...statedIn(
    { section: "Emulating numeric types", cFunction: "try_complex_special_method" },
    {
      "complex.hook": {
        summary: "complex() calls __complex__ on {holder} before it tries __float__ or __index__",
        situation: "complex() is given an object with __complex__",
        rarity: "notable",
      },
    },
  ),
};
