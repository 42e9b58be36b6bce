/** Short cuts for built-in types that are wrong for their subclasses, or for other operands. */

import { edit } from "../../edit.js";
import { fault, reported } from "../patch.js";

export const BUILTIN_BASE_FAULTS = [
  reported(
    "micropython/micropython#3554",
    "list-filled-before-init",
    "A subclass of list gets its items from the call, whatever its __init__ passes on",
    edit(
      "../values/list.ts",
      "new: (type) => new PyList([], type)",
      "new: (type, [source]) => new PyList(type.isHeap && source instanceof PyList ? [...source.items] : [], type)",
    ),
    edit(
      "../values/list.ts",
      "self.items = []; if (source === undefined) return;",
      "if (source === undefined) return; self.items = [];",
    ),
  ),
  reported(
    "micropython/micropython#1685",
    "exception-init-refuses-subclass",
    "Exception.__init__, called by name, refuses an instance of a subclass",
    edit(
      "native/slot-wrappers.ts",
      "!hasType(instance, owner)",
      '!hasType(instance, owner) || (name === "__init__" && owner !== types.object && hasType(instance, types.BaseException) && instance.type.isHeap)',
    ),
  ),
  reported(
    "brython-dev/brython#2811",
    "empty-int-subclass-is-int",
    "A subclass of int that is called without arguments gives a plain 0",
    edit(
      "../values/int.ts",
      "type === types.int ? value :",
      "type === types.int || source === undefined ? value :",
    ),
  ),
  fault(
    "int-ignores-hook-of-subclass",
    "int() takes the value of a subclass of int without asking its __int__",
    edit(
      "../values/numbers.ts",
      "const slot = typeOf(value).slots.int;",
      "const slot = intOf(value) === undefined ? typeOf(value).slots.int : intOf;",
    ),
  ),
  reported(
    "brython-dev/brython#714",
    "numbers-compare-by-value",
    "Two numbers are compared by value, though a subclass overrides the comparison",
    edit(
      "protocols/comparison.ts",
      "const reflected = REFLECTED[operator];",
      `const reflected = REFLECTED[operator];
      const [one, other] = [left, right].map((operand) => operand.value ?? operand);
      if ((one !== left || other !== right) && [one, other].every((plain) => /bigint|number/.test(typeof plain))) return compareOnce(one, operator, other);`,
    ),
  ),
  reported(
    "brython-dev/brython#2795",
    "int-subclass-ignores-format",
    "A subclass of int is not formatted as a number",
    edit(
      "../values/int.ts",
      'specification === "" ? strObject(self)',
      'specification === "" || self.type?.isHeap ? strObject(self)',
    ),
  ),
  reported(
    "brython-dev/brython#2747",
    "str-subclass-lacks-methods",
    "The ordinary methods of str fail on an instance of a subclass",
    edit(
      "attributes/instances.ts",
      "const own = self instanceof PyObject",
      'if (type.isHeap && inherited?.owner === types.str && !String(name).startsWith("__")) throw typeError("not a string"); const own = self instanceof PyObject',
    ),
  ),
  reported(
    "brython-dev/brython#1401",
    "float-subclass-has-no-value",
    "Unary operators and abs() find no value in a subclass of float",
    edit(
      "protocols/arithmetic.ts",
      "return slot(operand);",
      'return typeof operand.value === "number" && typeOf(operand).isHeap && slot === typeOf(0).slots[name] ? NaN : slot(operand);',
    ),
  ),
  reported(
    "pypy/pypy#708",
    "dict-copy-asks-override",
    "Copying a subclass of dict goes through its __getitem__",
    edit(
      "protocols/containers.ts",
      "mapping.type.slots.iter === types.dict.slots.iter",
      "mapping.type.slots.iter === types.dict.slots.iter && mapping.type.slots.getItem === types.dict.slots.getItem",
    ),
  ),
  reported(
    "pypy/pypy#1861",
    "index-hides-reflected-multiply",
    "A sequence repeats itself by an operand with __index__, before its __rmul__ is asked",
    edit(
      "protocols/arithmetic.ts",
      "const result = askOperands(ARITHMETIC[operator], left, right);",
      'const result = operator === "*" && typeOf(left).slots.repeat && !typeOf(left).isHeap && isIndex(right) ? NotImplemented : askOperands(ARITHMETIC[operator], left, right);',
    ),
  ),
  reported(
    "cython/cython#5776",
    "negative-index-is-wrapped",
    "A negative index has the object's length added before __getitem__ sees it",
    edit(
      "protocols/containers.ts",
      "if (slot) return slot(container, key);",
      'if (slot) return slot(container, typeof key === "bigint" && key < 0n && typeOf(container).isHeap && typeOf(container).slots.length ? key + length(container) : key);',
    ),
  ),
  reported(
    "brython-dev/brython#1389",
    "sorting-asks-less-or-equal",
    "Sorting compares objects with <=",
    edit(
      "../values/list.ts",
      'askLeft(left, "<", right)',
      'askLeft(left, typeOf(left).isHeap ? "<=" : "<", right)',
    ),
  ),
  reported(
    "brython-dev/brython#925",
    "comparison-with-number-not-mirrored",
    "With a number on the left, the right operand is asked for the same comparison",
    edit(
      "protocols/comparison.ts",
      "const reflected = REFLECTED[operator];",
      'const reflected = typeof left === "bigint" && typeOf(right).isHeap ? operator : REFLECTED[operator];',
    ),
  ),
];
