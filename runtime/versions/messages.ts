import { wording } from "./timeline.js";

const NO_ATTRIBUTE = "'{type:100}' object has no attribute '{name}'";
const FILL_NOT_BYTES = "{name}() argument 2 must be a byte string of length 1, not {given}";
const NO_CONTEXT_PROTOCOL = "object does not support the {protocol}";

/** A special method returned the wrong type. 3.15 gave all of these one form. */
function wrongResult(method: string, expected: string, older: string) {
  return wording({
    "3.8": older,
    "3.15": `{fullType}.${method}() must return ${expected}, not {fullResult}`,
  });
}

/** The messages whose words differ between versions of CPython. All others stand beside their rule. */
export const MESSAGES = {
  // Creating and changing classes
  typeWithKeywords: wording({
    "3.8": "type() takes 1 or 3 arguments",
    "3.10": "type() takes no keyword arguments",
  }),
  namespaceNotDict: wording({
    "3.8": "type.__new__() argument 3 must be dict, not {given}",
    "3.15": "type.__new__() argument 3 must be dict or frozendict, not {givenType}",
  }),
  basesMustBeTypes: wording({ "3.8": "bases must be types", "3.15": "bases must be types; got '{given}'" }),
  inconsistentMro: wording({
    "3.8": "Cannot create a consistent method resolution\norder (MRO) for bases {bases}",
    "3.13": "Cannot create a consistent method resolution order (MRO) for bases {bases}",
  }),
  badMro: wording({ "3.8": "mro() returned {problem}", "3.15": "{type}.mro() returned {problem}" }),
  secondWeakSlot: wording({
    "3.8": "__weakref__ slot disallowed: either we already got one, or __itemsize__ != 0",
    "3.12": "__weakref__ slot disallowed: we already got one",
  }),
  slotsOnVariableSize: wording({
    "3.8": "nonempty __slots__ not supported for subtype of '{base}'",
    "3.15": "arbitrary __slots__ not supported for subtype of '{base}'",
  }),
  abstractClass: wording({
    "3.8": "Can't instantiate abstract class {type} with abstract methods {names}",
    "3.9": "Can't instantiate abstract class {type} with abstract method{s} {names}",
    "3.12":
      "Can't instantiate abstract class {type} without an implementation for abstract method{s} '{quotedNames}'",
  }),
  classAssignmentImmutable: wording({
    "3.8": "__class__ assignment only supported for heap types or ModuleType subclasses",
    "3.10": "__class__ assignment only supported for mutable types or ModuleType subclasses",
  }),
  dictDescriptorDoc: wording({
    "3.8": "dictionary for instance variables (if defined)",
    "3.11.7": "dictionary for instance variables",
    "3.12": "dictionary for instance variables (if defined)",
    "3.12.1": "dictionary for instance variables",
  }),
  weakDescriptorDoc: wording({
    "3.8": "list of weak references to the object (if defined)",
    "3.11.7": "list of weak references to the object",
    "3.12": "list of weak references to the object (if defined)",
    "3.12.1": "list of weak references to the object",
  }),

  // Copying, buffers and complex numbers
  cannotPickleItems: wording({
    "3.8": "cannot pickle '{type:200}' object",
    "3.11": "cannot pickle {type:200} objects",
  }),
  slotNamesChanged: wording({
    "3.8": "__slotsname__ changed size during iteration",
    "3.14": "__slotnames__ changed size during iteration",
  }),
  bufferFlagsOverflow: wording({
    "3.8": "buffer flags too large",
    "3.12.8": "buffer flags out of range",
    "3.13": "buffer flags too large",
    "3.13.1": "buffer flags out of range",
  }),
  bufferResult: wrongResult("__buffer__", "a memoryview", "__buffer__ returned non-memoryview object"),
  complexResult: wrongResult(
    "__complex__",
    "a complex",
    "__complex__ returned non-complex (type {result:200})",
  ),
  notAComplex: wording({
    "3.8": "complex() first argument must be a string or a number, not '{given:200}'",
    "3.14": "complex() argument must be a string or a number, not {fullGiven}",
  }),

  // Attributes
  noAttribute: wording({ "3.8": "'{type:50}' object has no attribute '{name}'", "3.12": NO_ATTRIBUTE }),
  noClassAttribute: wording({
    "3.8": "type object '{type:50}' has no attribute '{name}'",
    "3.12": "type object '{type:100}' has no attribute '{name}'",
  }),
  noDictForAttribute: wording({
    "3.8": NO_ATTRIBUTE,
    "3.13": `${NO_ATTRIBUTE} and no __dict__ for setting new attributes`,
  }),
  noAttributeToSet: wording({ "3.8": NO_ATTRIBUTE }),
  readOnlyAttribute: wording({
    "3.8": "'{type:50}' object attribute '{name}' is read-only",
    "3.12": "'{type:100}' object attribute '{name}' is read-only",
  }),
  noAttributeToDelete: wording({ "3.11": NO_ATTRIBUTE }),
  noClassAttributeToDelete: wording({ "3.11": "type object '{type:50}' has no attribute '{name}'" }),
  emptySlot: wording({
    "3.8": "{name}",
    "3.10": "'{type:200}' object has no attribute '{name}'",
    "3.13": "'{fullName}' object has no attribute '{name}'",
  }),
  immutableType: wording({
    "3.8": "can't set attributes of built-in/extension type '{type}'",
    "3.10": "cannot set {name} attribute of immutable type '{type}'",
  }),
  immutableSpecialAttribute: wording({
    "3.8": "can't set {type}.{name}",
    "3.10": "cannot set '{name}' attribute of immutable type '{type}'",
  }),
  deleteSpecialAttribute: wording({
    "3.8": "can't delete {type}.{name}",
    "3.10": "cannot delete '{name}' attribute of immutable type '{type}'",
    "3.15": "cannot delete '{name}' attribute of type '{type}'",
  }),
  nameNotString: wording({
    "3.8": "{callee}(): attribute name must be string",
    "3.11": "attribute name must be string, not '{given}'",
  }),

  // Descriptors and calls
  propertyLacksAccessor: wording({
    "3.8": "{refusal} attribute{name}",
    "3.11": "property{name} of {type} object has no {accessor}",
  }),
  methodOfNone: wording({ "3.8": "self must not be None", "3.11": "instance must not be None" }),
  superOfUnrelated: wording({
    "3.8": "super(type, obj): obj must be an instance or subtype of type",
    "3.13": "super(type, obj): obj ({given}) is not an instance or subtype of type ({type}).",
  }),
  unboundMethodNeedsArgument: wording({
    "3.8": "descriptor '{name}' of '{owner}' object needs an argument",
    "3.9": "unbound method {qualifiedName}() needs an argument",
  }),
  classMethodNeedsType: wording({
    "3.8": "descriptor '{name}' for type '{owner}' needs a type, not a '{given}' as arg 2",
  }),
  classMethodCallNeedsType: wording({
    "3.8": "descriptor '{name}' requires a type but received a '{given}' instance",
    "3.9": "descriptor '{name}' for type '{owner}' needs a type, not a '{given}' as arg 2",
  }),
  wrapperArgumentCount: wording({ "3.8": " {mismatch}", "3.14": "{name} {mismatch}" }),
  powerArgumentCount: wording({ "3.8": " {mismatch}", "3.14": "expected 1 or 2 arguments, got {count}" }),
  repeatArgumentCount: wording({
    "3.8": " expected 1 argument, got {count}",
    "3.14": "expected 1 argument, got {count}",
  }),
  invalidKeyword: wording({
    "3.8": "'{keyword}' is an invalid keyword argument for {name}()",
    "3.13": "{name}() got an unexpected keyword argument '{keyword}'",
  }),
  keywordsNotStrings: wording({
    "3.8": "{callee}keywords must be strings",
    "3.9": "keywords must be strings",
  }),
  starNotIterable: wording({
    "3.8": "{callee} argument after * must be an iterable, not {given}",
    "3.15": "Value after * must be an iterable, not {given}",
  }),
  starInDisplayNotIterable: wording({
    "3.8": "'{given}' object is not iterable",
    "3.9": "Value after * must be an iterable, not {given}",
  }),
  displayNotMapping: wording({
    "3.8": "'{given}' object is not a mapping",
    "3.15": "'{fullGiven}' object is not a mapping",
  }),
  doubleStarNotMapping: wording({
    "3.8": "{callee} argument after ** must be a mapping, not {given}",
    "3.15": "Value after ** must be a mapping, not {given}",
  }),

  // Special methods
  reprResult: wrongResult("__repr__", "a str", "__repr__ returned non-string (type {result})"),
  strResult: wrongResult("__str__", "a str", "__str__ returned non-string (type {result})"),
  formatResult: wrongResult("__format__", "a str", "__format__ must return a str, not {result}"),
  bytesResult: wrongResult("__bytes__", "a bytes", "__bytes__ returned non-bytes (type {result})"),
  boolResult: wrongResult("__bool__", "a bool", "__bool__ should return bool, returned {result}"),
  intResult: wrongResult("__int__", "an int", "__int__ returned non-int (type {result})"),
  indexResult: wrongResult("__index__", "an int", "__index__ returned non-int (type {result})"),
  floatResult: wrongResult(
    "__float__",
    "a float",
    "{type:50}.__float__ returned non-float (type {result:50})",
  ),
  iterResult: wrongResult("__iter__", "an iterator", "iter() returned non-iterator of type '{result}'"),
  lengthHintResult: wrongResult(
    "__length_hint__",
    "an int",
    "__length_hint__ must be an integer, not {result}",
  ),
  negativeLengthHint: wording({
    "3.8": "__length_hint__() should return >= 0",
    "3.15": "{fullType}.__length_hint__() must return a non-negative int",
  }),
  annotateResult: wording({
    "3.14": "__annotate__ returned non-dict of type '{result}'",
    "3.15": "__annotate__() must return a dict, not {result}",
  }),
  keysResult: wrongResult("keys", "an iterable", "{type}.keys() returned a non-iterable (type {result})"),
  keysNotCallable: wording({
    "3.8": "attribute of type '{given}' is not callable",
    "3.9": "'{given}' object is not callable",
  }),
  classNotSubscriptable: wording({
    "3.8": "'{metatype}' object is not subscriptable",
    "3.11": "type '{type}' is not subscriptable",
  }),
  notSearchable: wording({ "3.8": "argument of type '{type:200}' is not iterable" }),
  notAContainer: wording({
    "3.8": "argument of type '{type}' is not iterable",
    "3.14": "argument of type '{type}' is not a container or iterable",
  }),
  missingEnter: wording({
    "3.11": `'{type}' ${NO_CONTEXT_PROTOCOL}`,
    "3.14": `'{fullType}' ${NO_CONTEXT_PROTOCOL} (missed {name} method)`,
  }),
  missingExit: wording({
    "3.11": `'{type}' ${NO_CONTEXT_PROTOCOL} (missed {name} method)`,
    "3.14": `'{fullType}' ${NO_CONTEXT_PROTOCOL} (missed {name} method)`,
  }),
  otherContextProtocol: wording({
    "3.11": "",
    "3.14": " but it supports the {protocol}. Did you mean to use '{statement}'?",
  }),
  notAwaitable: wording({
    "3.8": "object {type:100} can't be used in 'await' expression",
    "3.14": "'{type:100}' object can't be awaited",
  }),
  awaitResult: wrongResult(
    "__await__",
    "an iterator",
    "__await__() returned non-iterator of type '{result}'",
  ),
  awaitResultIsCoroutine: wording({
    "3.8": "__await__() returned a coroutine",
    "3.15": "{fullType}.__await__() must return an iterator, not coroutine",
  }),
  aiterResult: wrongResult(
    "__aiter__",
    "an async iterator",
    "aiter() returned not an async iterator of type '{result}'",
  ),
  printHint: wording({ "3.8": '. Did you mean "print(<message>, file=<output_stream>)"?', "3.14": "" }),
  unsupportedModularPower: wording({
    "3.8": "unsupported operand type(s) for pow(): {operands}",
    "3.10": "unsupported operand type(s) for ** or pow(): {operands}",
  }),
  badInstanceCheck: wording({
    "3.8": "isinstance() arg 2 must be a type or tuple of types",
    "3.10": "isinstance() arg 2 must be a type, a tuple of types, or a union",
  }),
  badSubclassCheck: wording({
    "3.8": "issubclass() arg 2 must be a class or tuple of classes",
    "3.10": "issubclass() arg 2 must be a class, a tuple of classes, or a union",
  }),

  // Built-in values
  notAnInt: wording({
    "3.8": "int() argument must be a string, a bytes-like object or a number, not '{given}'",
    "3.10": "int() argument must be a string, a bytes-like object or a real number, not '{given}'",
  }),
  notAFloat: wording({
    "3.8": "float() argument must be a string or a number, not '{given}'",
    "3.10": "float() argument must be a string or a real number, not '{given}'",
  }),
  divisionByZero: wording({ "3.8": "{older}", "3.14": "division by zero" }),
  intModuloByZero: wording({
    "3.8": "integer division or modulo by zero",
    "3.11": "integer modulo by zero",
    "3.14": "division by zero",
  }),
  floatFloorDivisionByZero: wording({
    "3.8": "float divmod()",
    "3.9": "float floor division by zero",
    "3.14": "division by zero",
  }),
  floatModuloByZero: wording({
    "3.8": "float modulo",
    "3.13": "float modulo by zero",
    "3.14": "division by zero",
  }),
  zeroToNegativePower: wording({
    "3.8": "0.0 cannot be raised to a negative power",
    "3.14": "zero to a negative power",
  }),
  codecArgument: wording({ "3.8": "{callee}() argument {position}", "3.10": "{callee}() argument '{name}'" }),
  rangeWithoutArguments: wording({
    "3.8": "range expected 1 argument, got 0",
    "3.9": "range expected at least 1 argument, got 0",
  }),
  noteNotString: wording({
    "3.11": "note must be a str, not '{given}'",
    "3.14": "add_note() argument must be str, not {argument}",
  }),
  badSliceIndex: wording({
    "3.8": "slice indices must be integers or None or have an __index__ method",
    "3.15": "slice indices must be integers or have an __index__ method",
  }),
  searchedNotString: wording({
    "3.8": "must be str, not {given}",
    "3.13": "{name}() argument 1 must be str, not {given}",
  }),
  formatNeedsMapping: wording({
    "3.8": "format requires a mapping",
    "3.15": "format requires a mapping, not {given}",
  }),
  incompleteFormatKey: wording({
    "3.8": "incomplete format key",
    "3.15": "stray % or incomplete format key at position {position}",
  }),
  unknownConversion: wording({
    "3.8": "unsupported format character '{style}' (0x{code}) at index {index}",
    "3.15": "unsupported format %{style} at position {position}",
  }),
  formatNeedsInteger: wording({
    "3.8": "%{style} format: an integer is required, not {given}",
    "3.15": "format argument{label}: %{style} requires an integer, not {given}",
  }),
  invalidFormat: wording({
    "3.8": "Invalid format specifier",
    "3.11": "Invalid format specifier '{specification}' for object of type '{type}'",
  }),
  tooFewForFormat: wording({
    "3.8": "not enough arguments for format string",
    "3.15": "not enough arguments for format string (got {total})",
  }),
  tooManyForFormat: wording({
    "3.8": "not all arguments converted during {kind} formatting",
    "3.15": "not all arguments converted during {kind} formatting (required {used}, got {total})",
  }),
  formatNeedsNumber: wording({
    "3.8": "%{style} format: a number is required, not {given}",
    "3.10": "%{style} format: a real number is required, not {given}",
    "3.15": "format argument{label}: %{style} requires a real number, not {given}",
  }),
  formatNeedsFloat: wording({
    "3.8": "must be real number, not {given:50}",
    "3.15": "format argument{label}: %{style} requires a real number, not {given}",
  }),
  formatNeedsCharacter: wording({
    "3.8": "%c requires int or char",
    "3.14": "%c requires an int or a unicode character, not {given}",
    "3.15": "format argument{label}: %c requires an integer or a unicode character, not {given}",
  }),
  characterOutOfRange: wording({
    "3.8": "%c arg not in range(0x110000)",
    "3.15": "format argument{label}: %c argument not in range(0x110000)",
  }),
  starNeedsInt: wording({
    "3.8": "* wants int",
    "3.15": "format argument{label}: * requires int, not {given}",
  }),
  badStringIndex: wording({
    "3.8": "string indices must be integers",
    "3.11": "string indices must be integers, not '{given}'",
  }),
  sliceNeedsIterable: wording({
    "3.8": "can only assign an iterable",
    "3.10.20": "must assign iterable to extended slice",
    "3.11": "can only assign an iterable",
    "3.11.15": "must assign iterable to extended slice",
    "3.12": "can only assign an iterable",
    "3.12.5": "must assign iterable to extended slice",
  }),
  fillNotBytes: wording({ "3.8": FILL_NOT_BYTES }),
  fillNotOneByte: wording({
    "3.8": FILL_NOT_BYTES,
    "3.14": "{name}(): argument 2 must be a byte string of length 1, not a bytes object of length {length}",
  }),
  negativeByteCount: wording({
    "3.8": "length argument must be non-negative",
    "3.15": "length cannot be negative",
  }),
  // The missing spaces are CPython's.
  longTableKey: wording({
    "3.8": "string keys in translate table must be of length 1",
    "3.14.4": "string keys in translatetable must be of length 1",
  }),
  badTableKey: wording({
    "3.8": "keys in translate table must be strings or integers",
    "3.14.4": "keys in translate table mustbe strings or integers",
  }),
  emptyExtreme: wording({
    "3.8": "{name}() arg is an empty sequence",
    "3.12": "{name}() iterable argument is empty",
  }),
  sentinelNeedsCallable: wording({
    "3.8": "iter(v, w): v must be callable",
    "3.12": "iter(object, sentinel): object must be callable",
    "3.12.2": "iter(v, w): v must be callable",
  }),
  badPartialMethod: wording({
    "3.8": "{given} is not callable or a descriptor",
    "3.14": "the first argument {given} must be a callable or a descriptor",
  }),
  emptyReduction: wording({
    "3.8": "reduce() of empty sequence with no initial value",
    "3.10": "reduce() of empty iterable with no initial value",
  }),
  negativeSquareRoot: wording({
    "3.8": "math domain error",
    "3.14": "expected a nonnegative input, got {given}",
  }),

  // Patterns
  patternNotAClass: wording({
    "3.10": "called match pattern must be a type",
    "3.12": "called match pattern must be a class",
    "3.15": "class pattern must refer to a class",
  }),

  // The language
  unboundLocal: wording({
    "3.8": "local variable '{name}' referenced before assignment",
    "3.11": "cannot access local variable '{name}' where it is not associated with a value",
  }),
  unboundFree: wording({
    "3.8": "free variable '{name}' referenced before assignment in enclosing scope",
    "3.11": "cannot access free variable '{name}' where it is not associated with a value in enclosing scope",
  }),
  tooManyToUnpack: wording({
    "3.8": "too many values to unpack (expected {expected})",
    "3.14": "too many values to unpack (expected {expected}{got})",
  }),
};
