/** Mistakes in how an object is taken apart for copying, lends its bytes, or is converted. */

import { edit } from "../../edit.js";
import { fault, reported } from "../patch.js";

const REDUCTION = "protocols/reduction.ts";
const COPYREG = "../library/copyreg.ts";
const REDUCERS = "../library/reducers.ts";

export const EXPORT_FAULTS = [
  reported(
    "brython-dev/brython#2878",
    "new-arguments-from-instance",
    "__getnewargs__ is read from the instance, like any attribute",
    edit(REDUCTION, 'lookUpSpecial(self, name, "reduce.new-arguments")', "findAttribute(self, name)"),
  ),
  reported(
    "brython-dev/brython#2797",
    "new-keywords-dropped",
    "The keywords that __getnewargs_ex__ gives are lost",
    edit(REDUCTION, "keywords.size > 0", "keywords.size < 0"),
  ),
  reported(
    "brython-dev/brython#2729",
    "reduce-override-ignored",
    "object.__reduce_ex__ takes no notice of a class's own __reduce__",
    edit(REDUCTION, "return call(reducer);", "return reduceByDefault(self, protocol, copyreg);"),
  ),
  reported(
    "brython-dev/brython#2743",
    "state-omits-slots",
    "The default state is the dictionary alone",
    edit(REDUCTION, "return slots.size > 0 ? tuple(attributes, slots) : attributes;", "return attributes;"),
  ),
  reported(
    "brython-dev/brython#2730",
    "dict-items-are-a-view",
    "The items of a reduced dictionary are a view, not an iterator",
    edit(REDUCTION, 'getIterator(callAttribute(self, "items"))', 'callAttribute(self, "items")'),
  ),
  reported(
    "brython-dev/brython#2857",
    "hidden-fields-are-reduced",
    "An object is reduced though its built-in fields would be lost",
    edit(
      REDUCTION,
      "if (mustBeWhole && hasHiddenFields(type, names.items.length)) throw cannotPickle(type);",
      "",
    ),
  ),
  fault(
    "getstate-from-type",
    "__getstate__ is looked up on the type, like other special methods",
    edit(
      REDUCTION,
      '(facts.objectHasGetState ? getAttribute : findAttribute)(self, "__getstate__")',
      'lookUpSpecial(self, "__getstate__")',
    ),
  ),
  fault(
    "private-slots-not-reduced",
    "The names of private slots are not mangled, so their values are left out of the state",
    edit(COPYREG, "yield isTrue(stem) ?", "yield stem === None ?"),
  ),
  fault(
    "old-protocols-take-slots",
    "Protocols 0 and 1 accept a class with __slots__ and no __getstate__",
    edit(COPYREG, 'if (!isTrue(findAttribute(self, "__slots__") ?? None)) return;', "if (self) return;"),
  ),
  reported(
    "brython-dev/brython#2850",
    "set-state-dropped",
    "A subclass of set is reduced without its attributes",
    edit(REDUCERS, "byCall(self, [elements], state ?? None)", "byCall(self, [elements], None)"),
  ),
  fault(
    "exception-state-dropped",
    "An exception is reduced to its arguments alone",
    edit(
      REDUCERS,
      "types.BaseException, (self) => byCall(self, self.args.items, self.dict)",
      "types.BaseException, (self) => byCall(self, self.args.items)",
    ),
  ),
  fault(
    "complex-prefers-float",
    "complex() asks __float__ before __complex__",
    edit(
      "../values/complex.ts",
      "const number = afterHook(source);",
      "const number = isReal(source) ? source : afterHook(source);",
    ),
  ),
];
