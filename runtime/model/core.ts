/** What values are made of. This file imports no behaviour, so that every other can use it while loading. */
import { BUILT_IN_TYPE_KEYS, type BuiltInTypeKey, baseKeyOf } from "../versions/built-ins.js";
import type { SharedKeys } from "./attributes/inline-values.js";
import type { Layout } from "./classes/layout.js";
import type { PyDict } from "./dict.js";
import type { Slots } from "./slots/slots.js";

/** Exact `str`, `int`, `float` and `bool` are host primitives. `undefined` is C's NULL, never a value. */
export type Value = PyObject | string | bigint | number | boolean;
export type Args = readonly Value[];
/** Never empty: a call without keywords passes `undefined`. */
export type Kwargs = ReadonlyMap<Name, Value> | undefined;

export class PyObject {
  /** The instance dictionary, made on first use if the layout has room for one. */
  dict: PyDict | undefined;
  /** Set once `__dict__` or `__class__` has been assigned, which moves attributes out of the object. */
  wasReassigned: boolean | undefined;
  /** The contents of `__slots__`, by offset in words. */
  members: (Value | undefined)[] | undefined;

  constructor(public type: PyType) {
    // There is no type yet while the built-in types are being made.
    if (!type?.isHeap) return;
    type.countInstance();
    type.sharedKeys?.noteInstance();
  }
}

export class PyType extends PyObject {
  declare dict: PyDict;
  declare layout: Layout;
  declare slots: Slots;
  declare bases: PyTuple<PyType>;
  /** Unset while `mro()` is working it out. */
  mro: PyTuple<PyType> | undefined = undefined;
  /** Direct subclasses, oldest first. */
  subclasses = new Set<PyType>();
  /** For a program's own class, how many objects have it as their type, dead ones included. */
  instanceCount = 0;
  qualifiedName: string;
  /** `__name__` and `__qualname__` as a program gave them, if that was as instances of a subclass of `str`. */
  givenName: PyStr | undefined = undefined;
  givenQualifiedName: PyStr | undefined = undefined;
  /** `tp_doc`: the docstring that the class was made with. */
  firstDoc: string | undefined = undefined;
  /** Whether `__abstractmethods__` was last set to something true. */
  isAbstract = false;
  isFinal = false;
  /** For a program's own class, whether its instances match sequence patterns, mapping patterns or neither. */
  collectionFlags = 0;
  /** For a program's own class, Py_TPFLAGS_BASE_EXC_SUBCLASS. No later change to its MRO alters it. */
  hasExceptionFlag = false;
  /** Why the runtime cannot follow an instance of this class. */
  instanceError: Error | undefined = undefined;
  /** Whether it stands in for a class that CPython's library writes in Python. */
  isFromLibrary = false;
  /** What such a class has too few of to list. */
  lacks: readonly ("names" | "bases")[] | undefined = undefined;
  sharedKeys: SharedKeys | undefined = undefined;
  /** The checks of `tp_vectorcall`, which has words of its own. It is not inherited, and `type.__call__` goes round it. */
  checkCall: ((args: Args, kwargs: Kwargs) => void) | undefined = undefined;

  constructor(
    metatype: PyType,
    /** `tp_name`, which messages use. It includes the module for some built-in types. */
    public name: string,
    /** The base whose layout instances extend. */
    public base: PyType | undefined,
    /** Made by a program, and so mutable. */
    readonly isHeap: boolean,
  ) {
    super(metatype);
    this.qualifiedName = name;
  }

  countInstance(): void {
    if (this.instanceError) throw this.instanceError;
    this.instanceCount++;
  }
}

export class PyTuple<Item extends Value = Value> extends PyObject {
  constructor(
    readonly items: readonly Item[],
    type = tupleType,
  ) {
    super(type);
  }
}

export class PyList extends PyObject {
  constructor(
    public items: Value[],
    type = listType,
  ) {
    super(type);
  }
}

/** An instance of a subclass of `str`. */
export class PyStr extends PyObject {
  constructor(
    type: PyType,
    private readonly characters: string,
  ) {
    super(type);
  }

  get text(): string {
    return this.characters;
  }

  override toString(): string {
    return this.text;
  }
}

/** An attribute's name. One of a subclass of `str` reaches hooks as it is, and is hashed by its own methods. */
export type Name = string | PyStr;

/** An instance of a subclass of `int` or of `float`. */
export class PyNumber extends PyObject {
  constructor(
    type: PyType,
    readonly value: bigint | number,
  ) {
    super(type);
  }
}

export class PyCell extends PyObject {
  constructor(public contents?: Value) {
    super(types.cell);
  }
}

/** A descriptor that belongs to a type and refuses instances of others. */
export class Descriptor extends PyObject {
  qualifiedName: string | undefined;
  doc: Value = None;

  constructor(
    type: PyType,
    readonly owner: PyType,
    readonly name: string,
  ) {
    super(type);
  }
}

/** Every built-in type, as an empty shell until `followPython` fills it in. */
export const types = makeBuiltInTypes();
export const { object: objectType, type: typeType, tuple: tupleType, list: listType } = types;

export const None = new PyObject(types.NoneType);
export const NotImplemented = new PyObject(types.NotImplementedType);
export const Ellipsis = new PyObject(types.ellipsis);
export const EMPTY_TUPLE = new PyTuple<never>([]);

function makeBuiltInTypes(): Readonly<Record<BuiltInTypeKey, PyType>> {
  // `type` is its own type, so the knot is tied after the shells exist.
  const shells = BUILT_IN_TYPE_KEYS.map((key) => [
    key,
    new PyType(undefined as never, key, undefined, false),
  ]);
  const made = Object.fromEntries(shells) as Record<BuiltInTypeKey, PyType>;
  for (const key of BUILT_IN_TYPE_KEYS) {
    const baseKey = baseKeyOf(key);
    made[key].type = made.type;
    made[key].base = baseKey && made[baseKey];
  }
  return made;
}

export function typeOf(value: Value): PyType {
  if (typeof value === "object") return value.type;
  if (typeof value === "string") return types.str;
  if (typeof value === "bigint") return types.int;
  return typeof value === "boolean" ? types.bool : types.float;
}

export function typeName(value: Value): string {
  return typeOf(value).name;
}

/** PyType_IsSubtype */
export function isSubtype(type: PyType, ancestor: PyType): boolean {
  return type.mro ? type.mro.items.includes(ancestor) : extendsLayoutOf(type, ancestor);
}

/** type_is_subtype_base_chain */
export function extendsLayoutOf(type: PyType | undefined, ancestor: PyType): boolean {
  return type !== undefined && (type === ancestor || extendsLayoutOf(type.base, ancestor));
}

/** PyObject_TypeCheck, which no hook can influence. Unlike `isSubtype`, it holds even if `mro()` left the class out. */
export function hasType(value: Value, type: PyType): boolean {
  const own = typeOf(value);
  return own === type || isSubtype(own, type);
}

/** The text of a `str` or of an instance of a subclass. */
export function textOf(value: Value | undefined): string | undefined {
  if (typeof value === "string") return value;
  return value instanceof PyStr ? value.text : undefined;
}

export function isStr(value: Value | undefined): value is string | PyStr {
  return typeof value === "string" || value instanceof PyStr;
}

/** The number in an `int`, a `bool` or an instance of a subclass. */
export function intOf(value: Value): bigint | undefined {
  if (typeof value === "bigint") return value;
  if (typeof value === "boolean") return value ? 1n : 0n;
  return value instanceof PyNumber && typeof value.value === "bigint" ? value.value : undefined;
}

/** The number in a `float` or an instance of a subclass. PyFloat_Check goes by the MRO, which may have left `float` out. */
export function floatOf(value: Value): number | undefined {
  if (typeof value === "number") return value;
  return value instanceof PyNumber && hasType(value, types.float) ? (value.value as number) : undefined;
}

export function tuple(...items: Value[]): PyTuple {
  return tupleOf(items);
}

export function tupleOf(items: Args): PyTuple {
  return items.length === 0 ? EMPTY_TUPLE : new PyTuple(items);
}

/** Many arguments treat `None` and absence alike. */
export function unlessNone(value: Value | undefined): Value | undefined {
  return value === None ? undefined : value;
}
