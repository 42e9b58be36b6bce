/** Python's own words, which no author chose. */

const setOf = (words: string): ReadonlySet<string> => new Set(words.split(" "));

export const VALUE_TYPE_NAMES = setOf("int bool float str bytes tuple list dict set frozenset");
export const DESCRIPTOR_TYPE_NAMES = setOf("property classmethod staticmethod super");

export const isBuiltinTypeName = (word: string): boolean =>
  word === "object" || VALUE_TYPE_NAMES.has(word) || DESCRIPTOR_TYPE_NAMES.has(word);

/** Asked of every name and string in a case, where it is quicker than `startsWith`. */
export const isUnderscored = (name: string): boolean => name.length > 1 && name[0] === "_" && name[1] === "_";

export const isSpecial = (name: string): boolean => isUnderscored(name) && name.endsWith("__");

/** The special names that hold data. The others are methods. */
export const SPECIAL_FIELD =
  /^__(name|qualname|module|doc|dict|slots|class|bases?|mro|self|func|wrapped|objclass|thisclass|self_class|isabstractmethod|code|closure|globals|(kw)?defaults|annotat(e|ions))__$/;

/** Special methods that are given a class, with or without a decorator. */
export const CLASS_HOOKS = setOf("__new__ __prepare__ __init_subclass__ __class_getitem__ __subclasshook__");

/** Hooks and scaffolding use these of `object` and `type`, which is no test of built-in descriptors. */
export const DEFAULT_HOOKS = /^(__(getattribute|setattr|delattr|new|init|call|name|subclasses)__|mro)$/;

/** Such as `__radd__ __rsub__` and the rest, for the prefix `r`. */
export const arithmeticMethods = (prefix: string): string =>
  "add sub mul matmul truediv floordiv mod pow lshift rshift and xor or".replace(/\w+/g, `__${prefix}$&__`);
