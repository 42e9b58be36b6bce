/** Mistakes that were reported against IronPython. */

import { edit } from "../../../edit.js";
import { reported } from "../../patch.js";

export const IRONPYTHON_FAULTS = [
  reported(
    "IronLanguages/ironpython3#1554",
    "int-declines-comparing-subclass",
    "The comparisons of a plain int give NotImplemented for an instance of a subclass",
    edit(
      "../values/int.ts",
      "binary((a, b) => holds(a, operator, b))(self, other),",
      'binary((a, b) => holds(a, operator, b))(self, typeof self === "bigint" && typeof other === "object" ? "" : other),',
    ),
  ),
  reported(
    "IronLanguages/ironpython3#957",
    "str-subclass-hides-iter",
    "An instance of a subclass of str can be iterated, but has no attribute __iter__",
    edit(
      "attributes/instances.ts",
      "if (inherited === undefined) return undefined;",
      'if (inherited === undefined || (type.isHeap && name === "__iter__" && inherited === types.str.dict.get(name))) return undefined;',
    ),
  ),
  reported(
    "IronLanguages/ironpython3#524",
    "index-result-must-be-exact",
    "__index__ may not return a bool or another subclass of int",
    edit("protocols/conversion.ts", "if (intOf(result) === undefined)", 'if (typeof result !== "bigint")'),
  ),
  reported(
    "IronLanguages/main#585",
    "percent-d-asks-int-subclass",
    "%d asks a subclass of int for its __int__",
    edit(
      "../values/percent-formatting.ts",
      "const number = intOf(value) ??",
      'const number = (isDecimal && typeof value === "object" ? undefined : intOf(value)) ??',
    ),
  ),
  reported(
    "IronLanguages/main#505",
    "module-subclass-skips-hooks",
    "A subclass of module is not asked for its __setattr__ or __delattr__",
    edit(
      "attributes/access.ts",
      "(typeOf(subject).slots.setAttribute ?? noWritableAttributes)",
      "((typeOf(subject).mro?.items.includes(types.module) ? types.module : typeOf(subject)).slots.setAttribute ?? noWritableAttributes)",
    ),
  ),
  reported(
    "IronLanguages/main#698",
    "str-keeps-subclass",
    "str() gives back an instance of a subclass that has no __str__ of its own",
    edit(
      "../values/str.ts",
      "return type === types.str ? value :",
      "if (type === types.str && !isDecoding && source instanceof PyStr && source.type.slots.str === types.str.slots.str) return source; return type === types.str ? value :",
    ),
  ),
  reported(
    "IronLanguages/main#261",
    "bases-error-swallowed",
    "issubclass and isinstance take any error from __bases__ for its absence",
    edit(
      "protocols/instance-checks.ts",
      'const bases = findAttribute(value, "__bases__");',
      'let bases; try { bases = findAttribute(value, "__bases__"); } catch (thrown) { if (thrown instanceof Error) throw thrown; }',
    ),
  ),
  reported(
    "IronLanguages/ironpython3#1124",
    "raise-from-keeps-context-shown",
    "raise with from does not set __suppress_context__",
    edit("../evaluator/exception-flow.ts", "instance.suppressContext = true;", ""),
  ),
  reported(
    "IronLanguages/ironpython3#1154",
    "prepare-runs-after-body",
    "__prepare__ is called after the body, whose names are then copied",
    edit(
      "classes/class-statement.ts",
      "const { metaclass, namespace, kwargs } = prepareClass(name, bases, keywords); const cell = body(namespace);",
      'const named = findKeyword(keywords, "metaclass"); const isLate = named instanceof PyType && named.isHeap && named.dict.has("__prepare__"); const early = new PyDict(); let cell = isLate ? body(early) : undefined; const { metaclass, namespace, kwargs } = prepareClass(name, bases, keywords); if (isLate) for (const { key, value } of early.entries()) setItem(namespace, key, value); else cell = body(namespace);',
    ),
  ),
  reported(
    "IronLanguages/ironpython3#1479",
    "declined-reflection-ends-search",
    "When the reflected method of a built-in type's subclass declines, the left operand is not asked",
    edit(
      "protocols/arithmetic.ts",
      "? [second, first] :",
      "? (typeOf(left).isHeap || !typeOf(right).isHeap ? [second, first] : [second]) :",
    ),
  ),
  reported(
    "IronLanguages/ironpython3#1535",
    "bare-super-raises-name-error",
    "super() with no class cell, an empty one or a deleted self raises NameError",
    edit(
      "../evaluator/environment.ts",
      'runtimeError("super(): arg[0] deleted")',
      'newError(types.UnboundLocalError, "local variable referenced before assignment")',
    ),
    edit(
      "../evaluator/environment.ts",
      'runtimeError("super(): __class__ cell not found")',
      'nameError("__class__")',
    ),
    edit(
      "../evaluator/environment.ts",
      'runtimeError("super(): empty __class__ cell")',
      'nameError("__class__")',
    ),
  ),
  reported(
    "IronLanguages/ironpython3#1208",
    "metaclass-property-setter-skipped",
    "Writing to a class passes over the setter of its metaclass's property",
    edit(
      "attributes/instances.ts",
      "if (inherited !== undefined && isDataDescriptor(inherited)) {",
      "if (inherited !== undefined && isDataDescriptor(inherited) && !(self instanceof PyType && !isDelete && typeOf(inherited) === types.property)) {",
    ),
  ),
  reported(
    "IronLanguages/ironpython3#1151",
    "enclosing-variable-beats-prepared-name",
    "A class body reads an enclosing function's variable before its prepared namespace",
    edit(
      "../evaluator/environment.ts",
      "if (namespace !== undefined && namespace !== this.globals) {",
      "if (namespace !== undefined && namespace !== this.globals && !this.cellFor(usage)) {",
    ),
  ),
  reported(
    "IronLanguages/ironpython3#1189",
    "metaclass-init-runs-twice",
    "A class statement runs its metaclass's __init__ twice",
    edit(
      "classes/class-statement.ts",
      "if (cell && made instanceof PyType)",
      "if (made instanceof PyType && made.type === metaclass) metaclass.slots.init?.(made, [name, bases, namespace], kwargs); if (cell && made instanceof PyType)",
    ),
  ),
  reported(
    "IronLanguages/ironpython3#1271",
    "class-write-runs-own-descriptor",
    "Assigning on a class calls __set__ of the descriptor that the class holds",
    edit(
      "attributes/classes.ts",
      "setInstanceAttribute(type, exact, value);",
      'const held = findInMro(type, exact); if (value !== undefined && held !== undefined && typeOf(held).isHeap && findInMro(typeOf(held), "__set__") !== undefined) return void typeOf(held).slots.descriptorSet(held, None, value); setInstanceAttribute(type, exact, value);',
    ),
    edit("attributes/classes.ts", "type Name, type PyType,", "type Name, None, type PyType,"),
  ),
  reported(
    "IronLanguages/main#1183",
    "bin-ignores-index",
    "bin() does not ask __index__",
    edit(
      "../library/numeric.ts",
      'bin: inBase("b"),',
      'bin: (self, args, kwargs, callee) => { if (args.length === 1 && typeOf(args[0]).isHeap && !typeOf(args[0]).mro.items.some((each) => each.name === "int")) throw typeError("expected int"); return inBase("b")(self, args, kwargs, callee); },',
    ),
  ),
  reported(
    "IronLanguages/ironpython3#230",
    "getset-hides-set",
    "A getset descriptor shows no __set__",
    edit(
      "attributes/instances.ts",
      "const inherited = lookUp(type, name); if (inherited !== undefined && hasGetter(inherited)",
      'const inherited = type === types.getset_descriptor && name === "__set__" ? undefined : lookUp(type, name); if (inherited !== undefined && hasGetter(inherited)',
    ),
  ),
  reported(
    "IronLanguages/ironpython3#1540",
    "overriding-mro-is-refused",
    "A metaclass that overrides mro cannot make a class",
    edit(
      "classes/mro.ts",
      'decided("mro.metaclass", type.type, "mro");',
      'if (type.type.mro.items.some((each) => each.isHeap && each.dict.has("mro"))) throw typeError("Overriding type.mro is not implemented");',
    ),
  ),
];
