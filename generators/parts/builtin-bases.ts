/** The built-in types that a case's classes may derive from. */

import { bytes, dict, lambda, list, str } from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { Builtin } from "../class-description.js";

export const TYPE: Builtin = {
  name: "type",
  contents: [],
  isVariableSize: true,
  hasDict: true,
  hasWeakref: true,
};

export const VALUE_TYPES: readonly Builtin[] = [
  { name: "int", contents: [3], isVariableSize: true },
  { name: "int", contents: [0], isVariableSize: true },
  { name: "float", contents: [1.5] },
  { name: "str", contents: [str("x")] },
  { name: "bytes", contents: [bytes("s")], isVariableSize: true },
  { name: "tuple", contents: [[1, 2]], isVariableSize: true },
  { name: "list", contents: [list(1, 2)] },
  { name: "list", contents: [list()] },
  { name: "dict", contents: [dict([0, 1])] },
  { name: "set", contents: [list(1)], hasWeakref: true },
];

const EXCEPTIONS: readonly Builtin[] = ["Exception", "ValueError", "AttributeError"].map((name) => ({
  name,
  contents: [str("why")],
  hasDict: true,
}));

export const MODULE: Builtin = {
  name: "types.ModuleType",
  contents: [str("unit")],
  hasDict: true,
  hasWeakref: true,
};

export const WRAPPERS: readonly Builtin[] = [
  { name: "property", contents: [lambda("self", str("d"))] },
  { name: "property", contents: [] },
  { name: "classmethod", contents: ["show"], hasDict: true },
  { name: "staticmethod", contents: ["show"], hasDict: true },
];

/** All but `type`, whose instances are classes. */
export const BUILTIN_BASES: readonly Builtin[] = [...VALUE_TYPES, ...EXCEPTIONS, MODULE, ...WRAPPERS];

const ALL = [TYPE, ...BUILTIN_BASES];

export const builtinCalled = (word: string): Builtin | undefined => ALL.find(({ name }) => name === word);

export function drawRoot(builder: CaseBuilder): Builtin | undefined {
  if (builder.isAbout("module-subclasses")) return MODULE;
  if (builder.isAbout("exception-subclasses")) return builder.dice.pick(EXCEPTIONS);
  return builder.isAbout("builtin-subclasses") ? builder.dice.pick(VALUE_TYPES) : undefined;
}
