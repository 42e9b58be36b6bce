import { isAtLeast, type PythonBuild, type Release } from "../../program/version.js";
import { MEASURED_MODULES, MEASURED_TYPES } from "./measured.js";
import { MEASURED_ORDERS } from "./measured-orders.js";
import { type Timeline, valueAt } from "./timeline.js";

/** Names between spaces. `name:3.10-` arrives in 3.10, and `name:-3.12` is gone from 3.12. */
export type NameList = string;

const ATTRIBUTE_KINDS = ["wrapper", "method", "classMethod", "member", "getSet", "none", "value"] as const;
export type AttributeKind = (typeof ATTRIBUTE_KINDS)[number];

type Sizes = readonly [basicSize: number, itemSize: number, dictOffset: number, weakOffset: number];

export interface MeasuredType extends Partial<Record<AttributeKind, NameList>> {
  readonly base?: string;
  /** `tp_name`, where it is not the key. */
  readonly name?: Timeline<string>;
  /** Left out where they are those of the base. */
  readonly sizes?: Timeline<Sizes>;
  readonly collected?: boolean;
  readonly final?: boolean;
  /** The descriptors whose `__doc__` is None. */
  readonly undocumented?: NameList;
}

export type BuiltInTypeKey = keyof typeof MEASURED_TYPES;
export type BuiltInModuleName = keyof typeof MEASURED_MODULES;

/** Sizes on 32-bit builds that are not half of those on 64-bit ones, measured on Pyodide. */
const NARROW_SIZES: Partial<Record<BuiltInTypeKey, Sizes>> = {
  int: [12, 4, 0, 0],
  bool: [12, 4, 0, 0],
  float: [16, 0, 0, 0],
  dict: [32, 0, 0, 0],
  code: [128, 2, 0, 96],
  traceback: [24, 0, 0, 0],
  _abc_data: [32, 0, 0, 0],
};

/** A free-threaded object starts with its owning thread, a lock and a second reference count. */
const FREE_THREADED_HEADER = 16;

/** The bytes that some types add to that, at their ends. */
const FREE_THREADED_FIELDS: Partial<Record<BuiltInTypeKey, Timeline<number>>> = {
  type: { "3.13": 0, "3.14": 8 },
  code: { "3.13": 0, "3.14": 8 },
  module: { "3.13": 8 },
  ReferenceType: { "3.13": 8 },
};

export interface BuiltInShape {
  readonly name: string;
  readonly sizes?: Sizes;
  readonly collected: boolean;
  readonly final: boolean;
  readonly undocumented: readonly string[];
  /** The keys of the type's `__dict__`, in its order. */
  readonly attributes: ReadonlyMap<string, AttributeKind>;
}

export const BUILT_IN_TYPE_KEYS = Object.keys(MEASURED_TYPES) as BuiltInTypeKey[];

export function baseKeyOf(key: BuiltInTypeKey): BuiltInTypeKey | undefined {
  const measured: MeasuredType = MEASURED_TYPES[key];
  return measured.base as BuiltInTypeKey | undefined;
}

export function shapeOf(key: BuiltInTypeKey, python: PythonBuild): BuiltInShape {
  const measured: MeasuredType = MEASURED_TYPES[key];
  const sizes = measured.sizes && valueAt(measured.sizes, python.version);
  return {
    name: measured.name ? valueAt(measured.name, python.version) : key,
    sizes: sizes && sizesOn(python, key, sizes),
    collected: measured.collected ?? (key === "code" && python.freeThreaded === true),
    final: measured.final ?? false,
    undocumented: namesIn(measured.undocumented, python),
    attributes: attributesOf(key, python),
  };
}

function attributesOf(key: BuiltInTypeKey, python: PythonBuild): Map<string, AttributeKind> {
  const measured: MeasuredType = MEASURED_TYPES[key];
  const order = valueAt(MEASURED_ORDERS[key], python.version).split(" ");
  const attributes = ATTRIBUTE_KINDS.flatMap((kind) =>
    namesIn(measured[kind], python).map((name) => [name, kind] as const),
  );
  return new Map(attributes.sort(([one], [other]) => order.indexOf(one) - order.indexOf(other)));
}

export function namesInModule(module: BuiltInModuleName, python: PythonBuild): string[] {
  return namesIn(MEASURED_MODULES[module], python);
}

function sizesOn(python: PythonBuild, key: BuiltInTypeKey, sizes: Sizes): Sizes {
  if (python.wordSize === 4) return NARROW_SIZES[key] ?? halved(sizes);
  if (!python.freeThreaded) return sizes;
  const [basicSize, itemSize, dictOffset, weakOffset] = sizes;
  const fields = FREE_THREADED_FIELDS[key];
  const added = FREE_THREADED_HEADER + (fields ? valueAt(fields, python.version) : 0);
  const moved = (offset: number) => (offset > 0 ? offset + FREE_THREADED_HEADER : offset);
  return [basicSize + added, itemSize, moved(dictOffset), moved(weakOffset)];
}

function halved([basicSize, itemSize, dictOffset, weakOffset]: Sizes): Sizes {
  return [Math.ceil(basicSize / 2), Math.ceil(itemSize / 2), dictOffset / 2, weakOffset / 2];
}

function namesIn(list: NameList | undefined, { version }: PythonBuild): string[] {
  return (list?.split(" ") ?? []).flatMap((entry) => {
    const [name, arrives, leaves] = entry.split(/[:-]/) as [string, Release?, Release?];
    const present = (!arrives || isAtLeast(version, arrives)) && !(leaves && isAtLeast(version, leaves));
    return present ? [name] : [];
  });
}
