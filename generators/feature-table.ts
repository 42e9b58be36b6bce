import { FINE_FEATURES } from "./fine-features.js";

interface FeatureEntry<Name> {
  readonly summary: string;
  /** Names that show the feature wherever they stand: as a variable, an attribute, a definition or a string. */
  readonly words?: string;
  /** Names that show the feature only as a variable or a module. */
  readonly variables?: string;
  /** Features without which this one cannot appear. */
  readonly needs?: readonly Name[];
  /** Shows a detail of CPython that the language does not promise, so fair comparison leaves it out. */
  readonly isPrivate?: true;
}

const ARITHMETIC = "add sub mul matmul truediv floordiv mod pow lshift rshift and xor or".split(" ");
const arithmeticMethods = (prefix: string) => ARITHMETIC.map((name) => `__${prefix}${name}__`).join(" ");

const MAIN_FEATURES = {
  "multiple-inheritance": { summary: "Several bases, diamonds and C3 linearisation" },
  descriptors: {
    summary: "Classes with any subset of __get__, __set__ and __delete__",
    words: "__get__ __set__ __delete__",
  },
  "set-name": { summary: "__set_name__ at class creation", words: "__set_name__" },
  properties: {
    summary: "property, its accessors and its copies",
    words: "property fget fset fdel getter setter deleter",
  },
  classmethods: { summary: "classmethod", words: "classmethod" },
  staticmethods: { summary: "staticmethod", words: "staticmethod" },
  slots: { summary: "__slots__, member descriptors and layout conflicts", words: "__slots__" },
  metaclasses: { summary: "Subclasses of type, the winning metaclass and conflicts" },
  "metaclass-constructors": {
    summary: "__new__, __init__ and __call__ on a metaclass",
    needs: ["metaclasses", "constructors"],
  },
  prepare: {
    summary: "__prepare__ and the namespace of a class body",
    words: "__prepare__",
    needs: ["metaclasses"],
  },
  "mro-override": { summary: "A metaclass that defines mro()", needs: ["metaclasses"] },
  "init-subclass": { summary: "__init_subclass__", words: "__init_subclass__" },
  "class-keywords": { summary: "Keywords in a class statement, besides metaclass" },
  "dynamic-classes": { summary: "Classes made by type(name, bases, namespace)", words: "new_class" },
  "mro-entries": { summary: "Bases that are not classes", words: "__mro_entries__ __orig_bases__" },
  "class-getitem": { summary: "Subscripting a class", words: "__class_getitem__" },
  constructors: {
    summary: "__new__, __init__ and their rules on excess arguments",
    words: "__new__ __init__",
  },
  super: { summary: "super in all its forms, and the __class__ cell", words: "super __classcell__" },
  "getattr-hook": { summary: "__getattr__", words: "__getattr__" },
  "getattribute-hook": { summary: "__getattribute__", words: "__getattribute__" },
  "setattr-hooks": { summary: "__setattr__ and __delattr__", words: "__setattr__ __delattr__" },
  "hook-descriptors": {
    summary: "Special methods that are properties, classmethods, staticmethods or other descriptors",
  },
  "error-context": { summary: "The name and obj of an AttributeError" },
  "private-names": { summary: "Mangling of names that start with two underscores" },
  "instance-dict": { summary: "Reading and filling an instance's __dict__" },
  "dict-assignment": { summary: "Replacing or deleting __dict__", needs: ["instance-dict"] },
  "class-dict": { summary: "A class's read-only mappingproxy", words: "MappingProxyType" },
  "class-mutation": { summary: "Setting and deleting attributes of a class after it exists" },
  "class-assignment": { summary: "Assignment to __class__" },
  "bases-assignment": { summary: "Assignment to __bases__", needs: ["bases-attribute"] },
  "hierarchy-attributes": { summary: "Reading __mro__, __base__ and mro()", words: "__mro__ __base__" },
  subclasses: { summary: "__subclasses__()", words: "__subclasses__" },
  metadata: {
    summary: "Names, modules, docstrings and annotations of classes and functions",
    words: "__qualname__ __module__ __doc__ __annotations__ __annotate__ __type_params__",
  },
  "function-attributes": {
    summary: "Functions and bound methods as objects",
    words:
      "__code__ __defaults__ __kwdefaults__ __closure__ __globals__ __self__ __func__ __wrapped__ MethodType functools",
  },
  "builtin-descriptors": {
    summary: "Slot wrappers, method descriptors and getsets of built-in types",
    words: "__objclass__",
  },
  arithmetic: {
    summary: "Binary, reflected and unary operators",
    words: `${arithmeticMethods("")} ${arithmeticMethods("r")} __divmod__ __rdivmod__ __neg__ __pos__ __invert__ __abs__ divmod pow abs`,
  },
  "in-place": { summary: "Augmented assignment", words: arithmeticMethods("i") },
  conversions: {
    summary: "__index__, __int__, __float__, __bytes__ and rounding",
    words: "__index__ __int__ __float__ __bytes__ __round__ __trunc__ __floor__ __ceil__ round",
  },
  comparisons: { summary: "Rich comparison", words: "__lt__ __le__ __eq__ __ne__ __gt__ __ge__" },
  hashing: { summary: "__hash__ and its link to __eq__", words: "__hash__ hash" },
  truth: { summary: "__bool__ and its fallback on __len__", words: "__bool__" },
  containers: {
    summary: "Length, items and membership",
    words: "__len__ __getitem__ __setitem__ __delitem__ __contains__ __missing__",
  },
  iteration: {
    summary: "Iterators and reversal",
    words: "__iter__ __next__ __reversed__ __length_hint__ iter next reversed",
  },
  calls: { summary: "__call__ on classes and metaclasses", words: "__call__" },
  "context-managers": { summary: "The with statement", words: "__enter__ __exit__" },
  formatting: { summary: "__repr__, __str__ and __format__", words: "__repr__ __str__ __format__ format" },
  dir: { summary: "dir and __dir__", words: "__dir__ dir" },
  "operator-module": {
    summary: "Operations spelt as functions of the operator module",
    words: "operator",
    needs: ["arithmetic"],
  },
  "instance-checks": {
    summary: "isinstance, issubclass, their hooks, and objects that lie about __class__",
    words: "isinstance __instancecheck__ __subclasscheck__",
  },
  abc: {
    summary: "Abstract classes and virtual subclasses",
    words: "abc __abstractmethods__ __isabstractmethod__ __subclasshook__",
    needs: ["metaclasses"],
  },
  "builtin-subclasses": { summary: "Subclasses of int, float, str, bytes, tuple, list, dict and set" },
  "exception-subclasses": { summary: "Subclasses of exceptions" },
  "module-subclasses": {
    summary: "Modules and their subclasses",
    words: "ModuleType",
    needs: ["types-module"],
  },
  "descriptor-subclasses": {
    summary: "Subclasses of property, classmethod, staticmethod and super",
    needs: ["properties"],
  },
  "weak-references": { summary: "Weak references and the __weakref__ slot", words: "weakref __weakref__" },
  recursion: { summary: "Hooks that recurse without end", words: "RecursionError", needs: ["getattr-hook"] },
  "warm-up": { summary: "One operation repeated until an optimising interpreter specialises it" },
  "layout-sizes": {
    summary: "Sizes and offsets of instances",
    words: "__basicsize__ __itemsize__ __dictoffset__ __weakrefoffset__ __flags__ __sizeof__ getsizeof",
    isPrivate: true,
  },
  "class-dict-keys": {
    summary: "The exact keys of a class dictionary, and the order of keys in any __dict__",
    words: "__static_attributes__ __firstlineno__",
    needs: ["class-dict"],
    isPrivate: true,
  },
  "hash-collisions": {
    summary: "The order in which a dict or a set compares keys whose hashes collide",
    words: "Collider",
    needs: ["hashing", "comparisons", "arithmetic", "builtin-subclasses"],
    isPrivate: true,
  },
  "builtin-reprs": { summary: "Default reprs, and the names of built-in callable types", isPrivate: true },
} as const satisfies Record<string, FeatureEntry<string>>;

const TABLE = { ...MAIN_FEATURES, ...FINE_FEATURES };

export type Feature = keyof typeof TABLE;

export const FEATURES: Readonly<Record<Feature, FeatureEntry<Feature>>> = TABLE;

export const FEATURE_NAMES = Object.keys(TABLE) as readonly Feature[];

export const isFine = (feature: Feature): boolean => Object.hasOwn(FINE_FEATURES, feature);

/** All that a feature cannot appear without, directly or not. */
export function prerequisitesOf(feature: Feature): Feature[] {
  return (FEATURES[feature].needs ?? []).flatMap((needed) => [needed, ...prerequisitesOf(needed)]);
}
