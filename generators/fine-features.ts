/**
 * Abilities that an implementation may lack though it has the rest of their feature. Each can be turned off alone,
 * and then costs only the steps that use it. None is the theme of a case.
 */
export const FINE_FEATURES = {
  "types-module": { summary: "The types module", variables: "types" },
  "functools-module": { summary: "The functools module", variables: "functools" },
  "math-module": { summary: "The math module", variables: "math" },

  "star-displays": { summary: "Unpacking into a list or a tuple, as in (*a,)" },
  "dict-displays": { summary: "Unpacking into a dictionary, as in {**a}" },
  "keyword-only-parameters": { summary: "Parameters that come after *args" },
  "nested-classes": { summary: "A class statement in the body of another" },
  "f-strings": { summary: "Formatted string literals" },
  "big-integers": { summary: "Integers that fit no machine word" },
  "unary-plus": { summary: "The unary + operator", words: "__pos__", needs: ["arithmetic"] },
  "in-place-power": {
    summary: "The operators **= and @=",
    words: "__ipow__ __imatmul__",
    needs: ["in-place"],
  },

  vars: { summary: "The vars function", variables: "vars" },
  "dict-writes": { summary: "Changing an instance through its __dict__", needs: ["instance-dict"] },
  "bases-attribute": { summary: "The __bases__ of a class", words: "__bases__" },
  "base-attribute": { summary: "__base__", words: "__base__", needs: ["hierarchy-attributes"] },
  "mro-attribute": { summary: "__mro__", words: "__mro__", needs: ["hierarchy-attributes"] },
  "qualified-names": { summary: "__qualname__", words: "__qualname__", needs: ["metadata"] },
  "class-qualnames": { summary: "The __qualname__ of a class", needs: ["qualified-names"] },
  docstrings: { summary: "__doc__", words: "__doc__", needs: ["metadata"] },
  annotations: { summary: "Annotations", words: "__annotations__ __annotate__", needs: ["metadata"] },
  renaming: { summary: "Assignment to __name__", needs: ["metadata"] },

  "method-attributes": {
    summary: "__self__ and __func__",
    words: "__self__ __func__",
    needs: ["function-attributes"],
  },
  "function-defaults": {
    summary: "__defaults__ and __kwdefaults__",
    words: "__defaults__ __kwdefaults__",
    needs: ["function-attributes"],
  },
  "code-objects": { summary: "A function's __code__", words: "__code__", needs: ["function-attributes"] },
  "function-scopes": {
    summary: "__closure__ and __globals__",
    words: "__closure__ __globals__",
    needs: ["function-attributes"],
  },
  "function-writes": { summary: "Setting attributes of a function", needs: ["function-attributes"] },
  "property-attributes": { summary: "fget, fset and fdel", words: "fget fset fdel", needs: ["properties"] },
  "super-attributes": {
    summary: "__thisclass__ and __self_class__",
    words: "__thisclass__ __self_class__",
    needs: ["super"],
  },
  "class-method-super": { summary: "super() in a method whose first parameter is cls", needs: ["super"] },
  "unbound-super": { summary: "super with one argument", needs: ["super"] },
  "weakref-attribute": { summary: "Reading an instance's __weakref__", needs: ["weak-references"] },
  "exception-chaining": {
    summary: "__cause__ and __suppress_context__",
    words: "__cause__ __suppress_context__",
  },
  tracebacks: {
    summary: "The traceback that __exit__ is given",
    variables: "traceback",
    needs: ["context-managers"],
  },

  "object-methods": { summary: "object.__init__, object.__setattr__ and the like, called by name" },
  "type-methods": {
    summary: "type.__call__, type.__setattr__ and the like, called by name",
    needs: ["metaclasses"],
  },
  "builtin-new": { summary: "The __new__ of built-in types other than object", needs: ["constructors"] },
  "builtin-special-methods": { summary: "The special methods of built-in objects, called by name" },
  "descriptor-owners": {
    summary: "The __objclass__ of a built-in descriptor",
    words: "__objclass__",
    needs: ["builtin-descriptors"],
  },

  "property-hooks": { summary: "Special methods that are properties", needs: ["hook-descriptors"] },
  "index-hook": { summary: "__index__", words: "__index__", needs: ["conversions"] },
  "bytes-hook": { summary: "__bytes__", words: "__bytes__", needs: ["conversions"] },
  "rounding-hooks": {
    summary: "__round__, __trunc__, __floor__ and __ceil__",
    words: "__round__ __trunc__ __floor__ __ceil__ round",
    needs: ["conversions"],
  },
  "format-hook": { summary: "__format__", words: "__format__", needs: ["formatting"] },
  "format-function": { summary: "The format function", variables: "format", needs: ["formatting"] },
  "length-hints": { summary: "__length_hint__", words: "__length_hint__", needs: ["iteration"] },
  "instance-check-hooks": {
    summary: "__instancecheck__ and __subclasscheck__",
    words: "__instancecheck__ __subclasscheck__",
    needs: ["instance-checks"],
  },
  "claimed-class": { summary: "Objects that lie about their __class__", needs: ["instance-checks"] },
  "claimed-bases": {
    summary: "Objects that pass for classes by having __bases__",
    needs: ["instance-checks"],
  },
} as const;

export type FineFeature = keyof typeof FINE_FEATURES;
