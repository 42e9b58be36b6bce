/** How the behaviour of a built-in type is declared. `followPython` turns it into the type's dictionary. */
import { PyStr, type PyType, types, type Value } from "../core.js";
import { Unsupported } from "../errors.js";
import type { Slots } from "../slots/slots.js";
import type { Native } from "./signatures.js";

/** A member or getset descriptor. Without `set` it is read-only; a `value` of `undefined` deletes. */
export interface Field<Self = Value> {
  get(self: Self): Value;
  set?(self: Self, value: Value | undefined): void;
}

/** It may hold more than a given version has: the measured table decides what each version gets. */
export interface Definition<Self = Value> {
  readonly slots?: Slots<Self>;
  readonly checkCall?: PyType["checkCall"];
  readonly methods?: Readonly<Record<string, Native<Self>>>;
  readonly classMethods?: Readonly<Record<string, Native<PyType>>>;
  readonly fields?: Readonly<Record<string, Field<Self> | Field<Self>["get"]>>;
}

export const definitions = new Map<PyType, Definition[]>();

/** Adds behaviour to a built-in type. Its descriptors check that `self` is an instance of the type. */
export function implement<Self extends Value>(type: PyType, definition: Definition<Self>): void {
  definitions.set(type, [...(definitions.get(type) ?? []), definition as Definition]);
}

/** Text that the runtime does not hold, such as a built-in's docstring. It can be moved but not read. */
export class UnknownText extends PyStr {
  constructor(private readonly what: string) {
    super(types.str, "");
  }

  override get text(): string {
    throw new Unsupported(this.what);
  }
}

/** The body of whatever CPython has and the runtime lacks. */
export function unsupported(what: string): () => never {
  return () => {
    throw new Unsupported(what);
  };
}
