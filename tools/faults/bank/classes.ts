import { edit } from "../../edit.js";
import { fault } from "../patch.js";

export const CLASS_FAULTS = [
  fault(
    "depth-first-mro",
    "The MRO is a depth-first walk, with object last",
    edit(
      "classes/mro.ts",
      "return [type, ...merge(type, [...lines, bases])];",
      "return [type, ...new Set(lines.flatMap((line) => line.slice(0, -1))), lines[0].at(-1)];",
    ),
  ),
  fault(
    "merge-ignores-order-of-bases",
    "The C3 merge leaves out the list of bases itself",
    edit("classes/mro.ts", "[...lines, bases]", "lines"),
  ),
  fault(
    "first-metaclass-wins",
    "A more derived metaclass of a base does not take over",
    edit("classes/class-statement.ts", "winner = candidate;", "if (!winner.isHeap) winner = candidate;"),
  ),
  fault(
    "prepare-asked-of-declared-metaclass",
    "__prepare__ is read before the winning metaclass is known",
    edit(
      "classes/class-statement.ts",
      'findAttribute(metaclass, "__prepare__")',
      'findAttribute(requested, "__prepare__")',
    ),
  ),
  fault(
    "init-subclass-before-set-name",
    "__init_subclass__ runs before __set_name__",
    edit(
      "classes/creation.ts",
      "announceNames(type); announceSubclass(type, kwargs);",
      "announceSubclass(type, kwargs); announceNames(type);",
    ),
  ),
  fault(
    "set-name-once-per-object",
    "A descriptor under two names is told only the first",
    edit(
      "classes/creation.ts",
      'decided("class.set-name", typeOf(value), "__set_name__");',
      "if ([...type.dict.entries()].find((entry) => entry.value === value)?.key !== key) continue;",
    ),
  ),
  fault(
    "init-subclass-of-first-base",
    "__init_subclass__ is taken from the first base, not along the MRO",
    edit(
      "classes/creation.ts",
      "PySuper.of(type, type)",
      'type.bases.items[0].mro?.items.some((one) => one.isHeap && one.dict.has("__init_subclass__")) ? PySuper.of(type, type) : PySuper.of(type.mro.items.at(-2) ?? type, type)',
    ),
  ),
  fault(
    "layout-conflict-ignored",
    "Two bases with slots combine",
    edit(
      "classes/layout.ts",
      'decided("layout.conflict", base);',
      "if (solidBase(base).isHeap && solidBase(best).isHeap) continue;",
    ),
  ),
  fault(
    "slots-lose-dict-of-second-base",
    "A class with __slots__ gets a dictionary only from its main base",
    edit(
      "classes/slots-declaration.ts",
      "(mayAddDict && bases.some((other) => other.layout.dictOffset !== 0))",
      "false",
    ),
  ),
  fault(
    "slots-share-storage-with-base",
    "Slots are numbered from zero in every class",
    edit("classes/slots-declaration.ts", "memberPosition(base, index)", "index"),
  ),
  fault(
    "private-slot-not-mangled",
    "A private name in __slots__ keeps its spelling",
    edit("classes/slots-declaration.ts", "mangle(className, name)", "name"),
  ),
  fault(
    "every-instance-takes-weak-references",
    "Weak references ignore __slots__",
    edit(
      "types/weak-references.ts",
      "typeOf(referent).layout.weakOffset === 0",
      "(!referent.type.isHeap && referent.type.layout.weakOffset === 0)",
    ),
  ),
  fault(
    "class-assignment-refuses-equal-slots",
    "__class__ can move only between classes that share their slots by inheritance",
    edit(
      "classes/reassignment.ts",
      "if (a.layout.slotNames.join() !== b.layout.slotNames.join())",
      "if (a.layout.slotNames.length > 0)",
    ),
  ),
  fault(
    "class-assignment-clears-dict",
    "Assigning __class__ starts a new instance dictionary",
    edit(
      "classes/reassignment.ts",
      'decided("reassign.class", type);',
      "if (!(self instanceof PyType)) self.dict = undefined;",
    ),
  ),
  fault(
    "init-runs-on-foreign-instance",
    "__init__ runs whatever __new__ returned",
    edit("types/type.ts", "if (isOwn) typeOf(instance)", "if (isOwn || type.isHeap) typeOf(instance)"),
  ),
  fault(
    "object-init-takes-any-arguments",
    "object.__init__ never complains of excess arguments",
    edit("types/object.ts", "if (args.length === 0 && !kwargs) return;", "return;"),
  ),
];
