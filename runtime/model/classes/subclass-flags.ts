/** The flags by which C code knows the subclasses of some built-in types, without a look at the MRO. */

import { extendsLayoutOf, isSubtype, type PyType, types } from "../core.js";
import { Unsupported } from "../errors.js";

const FLAGGED_VALUES = [types.int, types.str, types.bytes, types.tuple, types.list, types.dict, types.type];

/** inherit_special. It goes by the MRO of the base, from which `mro()` may have left the built-in type out. */
export function inheritSubclassFlags(type: PyType, base: PyType): void {
  type.hasExceptionFlag = isSubtype(base, types.BaseException);
  const lost = FLAGGED_VALUES.find((flagged) => extendsLayoutOf(base, flagged) && !isSubtype(base, flagged));
  // Each C function has its own way to refuse an object that is laid out as one type and not flagged as it.
  if (lost)
    type.instanceError = new Unsupported(`an instance of a class whose base's MRO lacks ${lost.name}`);
}
