import { instanceDict } from "../model/attributes/instances.js";
import { buildClass, prepareClass, resolveBases } from "../model/classes/class-statement.js";
import { EMPTY_TUPLE, None, PyObject, textOf, tuple, tupleOf, types, type Value } from "../model/core.js";
import { PyDict } from "../model/dict.js";
import { typeError } from "../model/errors.js";
import { implement } from "../model/native/definitions.js";
import { expectPositional } from "../model/native/signatures.js";
import { call } from "../model/protocols/call.js";
import { equalityOnly, isEqual } from "../model/protocols/comparison.js";
import { toArray } from "../model/protocols/iteration.js";
import { repr, str } from "../model/protocols/text.js";
import { updateFrom } from "../values/dict.js";
import { showOnce } from "../values/sequences.js";
import { facts } from "../versions/facts.js";
import { keywordsFrom } from "./binding.js";
import { type Members, pythonFunction } from "./building.js";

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
        updateFrom(contents, source);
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
    compare: equalityOnly(Namespace, (a, b) => isEqual(a.contents, b.contents)),
  },
  fields: { __dict__: (self) => self.contents },
});

const keywordsOf = (given: Value) =>
  given === None ? undefined : keywordsFrom(updateFrom(new PyDict(), given));

function newClass(name: Value, bases: Value, keywords: Value, fill: Value): Value {
  return buildClass(str(name), toArray(bases), keywordsOf(keywords), (namespace) => {
    if (fill !== None) call(fill, [namespace]);
    return undefined;
  });
}

function prepare(name: Value, bases: Value, keywords: Value): Value {
  const { metaclass, namespace, kwargs } = prepareClass(
    str(name),
    tupleOf(toArray(bases)),
    keywordsOf(keywords),
  );
  return tuple(metaclass, namespace, PyDict.of(kwargs));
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
    TracebackType: types.traceback,
    SimpleNamespace: types.SimpleNamespace,
    GenericAlias: types.GenericAlias,
    UnionType: types.UnionType,
    NoneType: types.NoneType,
    NotImplementedType: types.NotImplementedType,
    EllipsisType: types.ellipsis,
    new_class: pythonFunction(globals, "new_class(name, bases, kwds, exec_body)", newClass, [
      EMPTY_TUPLE,
      None,
      None,
    ]),
    prepare_class: pythonFunction(globals, "prepare_class(name, bases, kwds)", prepare, [EMPTY_TUPLE, None]),
    resolve_bases: pythonFunction(globals, "resolve_bases(bases)", (bases) =>
      resolveBases(tupleOf(toArray(bases))),
    ),
  };
}
