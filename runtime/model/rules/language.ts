import { statedIn } from "./rule.js";

/** What calls, `except` and the compiler decide for objects. Other chapters than "Data model" state these. */
export const LANGUAGE_RULES = {
  ...statedIn(
    { cFunction: "initialize_locals" },
    {
      "arguments.keyword": {
        summary:
          "each keyword goes to the parameter of {name}() that has its name, or else to the ** parameter",
        situation: "a function is given keyword arguments",
        rarity: "common",
      },
      "arguments.keyword-refused": {
        summary: "{name}() has no parameter that a keyword may fill, or has a value for it already",
        situation: "a keyword argument is unknown, repeated or positional-only",
        rarity: "notable",
        refuses: true,
      },
      // Where a target miscounts, it has nearly always bound the function in another way.
      "arguments.count": {
        summary: "{name}() is given too many arguments or too few, so it does not run",
        situation: "a function is given too many arguments or too few",
        rarity: "routine",
        refuses: true,
      },
    },
  ),
  ...statedIn(
    { cFunction: "_Py_Mangle" },
    {
      "private.defined": {
        summary: "the class body binds a private name, which is mangled to {name}",
        situation: "a class body binds a private name, which has to be mangled",
        rarity: "rare",
      },
      "private.attribute": {
        summary: "inside a class, the private name of an attribute is mangled, here to {name}",
        situation: "code in a class uses a private attribute, whose name has to be mangled",
        rarity: "notable",
      },
    },
  ),
  ...statedIn(
    { cFunction: "PyErr_GivenExceptionMatches" },
    {
      "except.match": {
        summary: "except matches {type} by its real MRO, and asks no __subclasscheck__ or __instancecheck__",
        situation: "an except clause has to match a user-defined exception by its real MRO",
        rarity: "notable",
      },
      "except.not-a-class": {
        summary: "except takes only classes that derive from BaseException, alone or in one tuple",
        situation: "an except clause names something other than an exception class",
        rarity: "rare",
        refuses: true,
        cFunction: "check_except_type_valid",
      },
    },
  ),
};
