/** Mistakes that were reported against RustPython. */

import { edit } from "../../../edit.js";
import { reported } from "../../patch.js";

export const RUSTPYTHON_FAULTS = [
  reported(
    "RustPython/RustPython#5352",
    "method-descriptor-lacks-objclass",
    "An ordinary method of a built-in type has no __objclass__",
    edit(
      "native/descriptors.ts",
      "__objclass__: (self) => self.owner,",
      '__objclass__: (self) => (type === types.method_descriptor ? getAttribute(self, "absent") : self.owner),',
    ),
  ),
  reported(
    "RustPython/RustPython#7697",
    "wrapper-filled-by-new",
    "staticmethod and classmethod take their callable in __new__, though a subclass skips __init__",
    edit(
      "types/function-wrappers.ts",
      "if (facts.wrappersAreSetByNew) return wrap(",
      "if (facts.wrappersAreSetByNew || (type !== types[name] && args.length === 1 && !kwargs)) return wrap(",
    ),
  ),
  reported(
    "RustPython/RustPython#8701",
    "thrown-gains-callers-context",
    "throw() gives the exception the context that its caller is handling",
    edit(
      "suspension/generator.ts",
      "const handled = this.#suspension?.handled;",
      "const handled = this.#suspension?.handled ?? newError(types.Exception).context;",
    ),
  ),
  reported(
    "RustPython/RustPython#8553",
    "view-released-while-exported",
    "A memoryview can be released while a buffer of it is still held",
    edit("types/memory-view.ts", "if (this.loans.size > 0) {", "if (false) {"),
  ),
  reported(
    "RustPython/RustPython#7749",
    "defaults-cannot-be-deleted",
    "A function's __defaults__ and __kwdefaults__ cannot be deleted",
    edit(
      "types/function.ts",
      "const given = unlessNone(value);",
      'if (value === undefined && attribute.endsWith("defaults__")) throw typeError("cannot delete"); const given = unlessNone(value);',
    ),
  ),
  reported(
    "RustPython/RustPython#1354",
    "truth-takes-negative-length",
    "A truth test does not refuse a negative __len__",
    edit(
      "protocols/conversion.ts",
      "return bool ? bool(value) : !length || length(value) > 0n;",
      'if (bool || !length) return !bool || bool(value); try { return length(value) > 0n; } catch (thrown) { if (thrown.args?.items[0] === "__len__() should return >= 0") return true; throw thrown; }',
    ),
  ),
  reported(
    "RustPython/RustPython#8375",
    "method-descriptor-get-needs-owner",
    "__get__ of a built-in type's method refuses a call that omits the owner",
    edit(
      "slots/wrappers.ts",
      "return slot(self, instance, owner);",
      'if (owner === undefined && typeOf(self) === types.method_descriptor) throw typeError("descriptor needs a type as arg 2"); return slot(self, instance, owner);',
    ),
  ),
  reported(
    "RustPython/RustPython#2790",
    "getset-lacks-qualname",
    "A getset descriptor has no __qualname__",
    edit(
      "native/descriptors.ts",
      "__qualname__: qualifiedNameOf,",
      '__qualname__: (self) => (type === types.getset_descriptor ? getAttribute(self, "absent") : qualifiedNameOf(self)),',
    ),
  ),
  reported(
    "RustPython/RustPython#2794",
    "builtin-classmethod-named-for-definer",
    "The __qualname__ of an inherited built-in class method names the class that defines it",
    edit(
      "native/functions.ts",
      "const { self, name } = callee;",
      'const { self, name } = callee; const definer = self instanceof PyType && self.mro?.items.find(({ dict }) => dict.get(name)?.type === types.classmethod_descriptor); if (definer) return qualifiedNameIn(definer, name, "");',
    ),
  ),
  reported(
    "RustPython/RustPython#7731",
    "converted-stop-lacks-context",
    "The RuntimeError that replaces an escaping StopIteration has a cause and no context",
    edit(
      "suspension/generator.ts",
      "throw this.escaping(caught(thrown));",
      "const escaped = this.escaping(caught(thrown)); if (escaped.cause === thrown && escaped !== thrown) escaped.context = undefined; throw escaped;",
    ),
  ),
  reported(
    "RustPython/RustPython#3998",
    "class-qualname-is-read-only",
    "The __qualname__ of a class cannot be assigned",
    edit(
      "types/type.ts",
      '(self, value) => setQualifiedName(self, nameToAssign(self, "__qualname__", value)),',
      "() => { throw attributeError(\"attribute '__qualname__' of 'type' objects is not writable\"); },",
    ),
  ),
  reported(
    "RustPython/RustPython#2292",
    "memoryview-can-be-reduced",
    "A memoryview does not refuse to be reduced",
    edit(
      "protocols/reduction.ts",
      "!args && !hasItems);",
      '!args && !hasItems && typeName(self) !== "memoryview");',
    ),
  ),
  reported(
    "RustPython/RustPython#2762",
    "default-prepare-needs-arguments",
    "type.__prepare__ refuses fewer than two arguments",
    edit(
      "types/type.ts",
      "__prepare__: () => new PyDict()",
      '__prepare__(_, args) { if (args.length < 2) throw typeError("Expected at least 2 arguments"); return new PyDict(); }',
    ),
  ),
  reported(
    "RustPython/RustPython#2436",
    "prepare-gets-no-keywords",
    "__prepare__ is not given the keywords of the class statement",
    edit(
      "classes/class-statement.ts",
      "call(prepare, [name, bases], kwargs)",
      "call(prepare, [name, bases])",
    ),
  ),
  reported(
    "RustPython/RustPython#3986",
    "class-cell-filled-unchecked",
    "The class statement fills the __class__ cell itself, and does not check what the metaclass did with it",
    edit("classes/class-statement.ts", "checkClassCell(cell, name, made);", "cell.contents = made;"),
  ),
  reported(
    "RustPython/RustPython#3320",
    "metaclass-must-be-a-type",
    "A metaclass that is no class is refused",
    edit(
      "classes/class-statement.ts",
      'decided("metaclass.callable", typeOf(requested));',
      'throw typeError("metaclass must be a type");',
    ),
  ),
  reported(
    "RustPython/RustPython#1247",
    "property-doc-is-read-only",
    "The __doc__ of a property cannot be assigned",
    edit("types/property.ts", '__doc__: storedField("doc"),', "__doc__: (self) => self.doc ?? None,"),
  ),
  reported(
    "RustPython/RustPython#5392",
    "function-dict-holds-fields",
    "The __dict__ of a function holds its __doc__ and __module__",
    edit(
      "types/function.ts",
      "__dict__: builtInDictField(),",
      '__dict__: { ...builtInDictField(), get(self) { const dict = instanceDict(self); dict.setDefault("__doc__", self.doc ?? None); dict.setDefault("__module__", self.module ?? None); return dict; } },',
    ),
  ),
  reported(
    "RustPython/RustPython#6230",
    "property-name-ignores-getter",
    "The __name__ of a property does not fall back on its getter's",
    edit(
      "types/property.ts",
      'decided("property.name", self.type, "__name__"); const name = nameOf(self);',
      "const name = self.name;",
    ),
  ),
  reported(
    "RustPython/RustPython#2842",
    "slots-keep-a-dict",
    "Instances have a __dict__ in spite of __slots__",
    edit("classes/slots-declaration.ts", "dict: hasDict,", "dict: mayAddDict,"),
  ),
  reported(
    "RustPython/RustPython#2791",
    "builtin-new-qualname-is-bare",
    "The __qualname__ of a built-in __new__ lacks its type",
    edit(
      "native/functions.ts",
      "if (!isMethod(callee)) return callee.name;",
      "if (!isMethod(callee) || isBuiltInConstructor(callee)) return callee.name;",
    ),
  ),
  reported(
    "RustPython/RustPython#6084",
    "subclass-repeats-dict-descriptor",
    "A class gets a __dict__ descriptor of its own though its base has one",
    edit(
      "classes/slots-declaration.ts",
      'if (dict) type.dict.setDefault("__dict__",',
      'if (dict || (type.base.isHeap && type.base.dict.has("__dict__") && !type.dict.has("__slots__"))) type.dict.setDefault("__dict__",',
    ),
  ),
  reported(
    "RustPython/RustPython#8290",
    "stop-value-kept-in-dict",
    "StopIteration puts its value in the instance dictionary",
    edit(
      "../values/exceptions.ts",
      "const values = fill(args, kwargs);",
      'const values = fill(args, kwargs); if (type === types.StopIteration) builtInDictField().get(self).set("value", values[0] ?? None);',
    ),
  ),
  reported(
    "RustPython/RustPython#1054",
    "key-error-holds-text",
    "The KeyError of a dictionary holds a text, and not the key",
    edit(
      "../values/dict.ts",
      "if (missing === undefined) throw keyError(key);",
      'if (missing === undefined) throw keyError("Key not found");',
    ),
  ),
  reported(
    "RustPython/RustPython#2672",
    "deleting-absent-attribute-raises-key-error",
    "Deleting an attribute that an instance lacks raises KeyError",
    edit(
      "attributes/instances.ts",
      "throw nothingToDelete(self as PyObject, name);",
      "throw self instanceof PyType ? nothingToDelete(self, name) : newError(types.KeyError, name);",
    ),
  ),
  reported(
    "RustPython/RustPython#3611",
    "import-error-reduces-without-fields",
    "The reduction of an ImportError leaves out its name and path",
    edit(
      "../library/reducers.ts",
      "dictionaryWith(self, { name: self.fields.name, path: self.fields.path })",
      "self.dict",
    ),
  ),
  reported(
    "RustPython/RustPython#8523",
    "release-hook-never-called",
    "Releasing a view does not call the exporter's __release_buffer__",
    edit(
      "protocols/buffers.ts",
      'return facts.classesMayBeBuffers && findInMro(typeOf(value), "__release_buffer__") !== undefined;',
      "return false;",
    ),
  ),
];
