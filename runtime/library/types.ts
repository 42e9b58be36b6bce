import { findAttribute, getAttribute } from "../model/attributes/access.js";
import { instanceDict } from "../model/attributes/instances.js";
import { winningMetaclass } from "../model/classes/class-statement.js";
import {
  EMPTY_TUPLE,
  None,
  NotImplemented,
  PyObject,
  type PyType,
  textOf,
  tuple,
  tupleOf,
  tupleType,
  typeOf,
  types,
  typeType,
  type Value,
} from "../model/core.js";
import { PyDict } from "../model/dict.js";
import { typeError } from "../model/errors.js";
import { implement } from "../model/native/definitions.js";
import { expectPositional } from "../model/native/signatures.js";
import { call, callAttribute } from "../model/protocols/call.js";
import { compare } from "../model/protocols/comparison.js";
import { getItem, setItem } from "../model/protocols/containers.js";
import { isTrue } from "../model/protocols/conversion.js";
import { isInstance, isSubclass } from "../model/protocols/instance-checks.js";
import { toArray } from "../model/protocols/iteration.js";
import { repr } from "../model/protocols/text.js";
import { updateFrom } from "../values/dict.js";
import { showOnce } from "../values/sequences.js";
import { facts } from "../versions/facts.js";
import { keywordsFrom } from "./binding.js";
import { type Members, pythonFunction } from "./building.js";
import { dynamicAttributeClass } from "./dynamic-class-attribute.js";
import { coroutineDecorator } from "./types-coroutine.js";

class Namespace extends PyObject {
  get contents(): PyDict {
    return instanceDict(this) as PyDict;
  }
}

implement<Namespace>(types.SimpleNamespace, {
  slots: {
    new: (type) => new Namespace(type),
    init({ contents }, args, kwargs) {
      if (args.length > 0 && !facts.namespaceTakesMapping)
        throw typeError("no positional arguments expected");
      for (const source of expectPositional("SimpleNamespace", args, undefined, 0, 1))
        contents.merge(PyDict.of(keywordsFrom(updateFrom(new PyDict(), source))));
      contents.merge(PyDict.of(kwargs));
    },
    repr(self) {
      const name = self.type === types.SimpleNamespace ? "namespace" : self.type.name;
      return showOnce(self, `${name}(...)`, () => {
        const keys = self.contents.keys().flatMap((key) => textOf(key) || []);
        if (facts.sortsNamespaceRepr) keys.sort();
        return `${name}(${keys.map((key) => `${key}=${repr(self.contents.get(key) ?? None)}`).join(", ")})`;
      });
    },
    compare(self, other, operator) {
      const isOrdering = operator !== "==" && operator !== "!=";
      if (!(other instanceof Namespace) || (isOrdering && facts.namespaceHasNoOrder)) return NotImplemented;
      return compare(self.contents, operator, other.contents);
    },
  },
  fields: { __dict__: (self) => self.contents },
});

// These three are Python code in CPython, so unlike a class statement they go through every hook.

function resolveBases(bases: Value): Value {
  let changed = false;
  const resolved = toArray(bases).flatMap((base) => {
    const isClass =
      isInstance(base, typeType) &&
      !(facts.resolveBasesTestsForAlias && isInstance(base, types.GenericAlias));
    if (isClass || findAttribute(base, "__mro_entries__") === undefined) return [base];
    const entries = callAttribute(base, "__mro_entries__", bases);
    if (!isInstance(entries, tupleType)) throw typeError("__mro_entries__ must return a tuple");
    changed = true;
    return toArray(entries);
  });
  return changed ? tupleOf(resolved) : bases;
}

function prepareClass(
  name: Value,
  bases: Value,
  given: Value,
): [metaclass: Value, namespace: Value, keywords: PyDict] {
  const keywords = given === None ? new PyDict() : updateFrom(new PyDict(), given);
  const requested = keywords.delete("metaclass") ?? (isTrue(bases) ? typeOf(getItem(bases, 0n)) : typeType);
  const metaclass = isInstance(requested, typeType)
    ? winningMetaclass(requested as PyType, toArray(bases), isSubclass)
    : requested;
  if (findAttribute(metaclass, "__prepare__") === undefined) return [metaclass, new PyDict(), keywords];
  return [
    metaclass,
    call(getAttribute(metaclass, "__prepare__"), [name, bases], keywordsFrom(keywords)),
    keywords,
  ];
}

function newClass(name: Value, written: Value, given: Value, fill: Value): Value {
  const bases = resolveBases(written);
  const [metaclass, namespace, keywords] = prepareClass(name, bases, given);
  if (fill !== None) call(fill, [namespace]);
  if (bases !== written) setItem(namespace, "__orig_bases__", written);
  return call(metaclass, [name, bases, namespace], keywordsFrom(keywords));
}

export function typesMembers(globals: PyDict): Members {
  return {
    FunctionType: types.function,
    LambdaType: types.function,
    MethodType: types.method,
    BuiltinFunctionType: types.builtin_function_or_method,
    BuiltinMethodType: types.builtin_function_or_method,
    MethodDescriptorType: types.method_descriptor,
    ClassMethodDescriptorType: types.classmethod_descriptor,
    WrapperDescriptorType: types.wrapper_descriptor,
    MethodWrapperType: types["method-wrapper"],
    MemberDescriptorType: types.member_descriptor,
    GetSetDescriptorType: types.getset_descriptor,
    MappingProxyType: types.mappingproxy,
    CodeType: types.code,
    CellType: types.cell,
    ModuleType: types.module,
    GeneratorType: types.generator,
    CoroutineType: types.coroutine,
    AsyncGeneratorType: types.async_generator,
    FrameType: types.frame,
    TracebackType: types.traceback,
    SimpleNamespace: types.SimpleNamespace,
    GenericAlias: types.GenericAlias,
    UnionType: types.UnionType,
    NoneType: types.NoneType,
    NotImplementedType: types.NotImplementedType,
    EllipsisType: types.ellipsis,
    DynamicClassAttribute: dynamicAttributeClass(globals),
    coroutine: coroutineDecorator(globals),
    new_class: pythonFunction(globals, "new_class(name, bases, kwds, exec_body)", newClass, [
      EMPTY_TUPLE,
      None,
      None,
    ]),
    prepare_class: pythonFunction(
      globals,
      "prepare_class(name, bases, kwds)",
      (name, bases, given) => tuple(...prepareClass(name, bases, given)),
      [EMPTY_TUPLE, None],
    ),
    resolve_bases: pythonFunction(globals, "resolve_bases(bases)", resolveBases),
  };
}
