/** Functions as objects. What their code does is the evaluator's business. */

import { facts } from "../../versions/facts.js";
import { builtInDictField, instanceDict } from "../attributes/instances.js";
import type { Name } from "../core.js";
import {
  type Args,
  EMPTY_TUPLE,
  hasType,
  isStr,
  type Kwargs,
  None,
  PyCell,
  PyObject,
  PyTuple,
  type PyType,
  tupleOf,
  typeName,
  types,
  unlessNone,
  type Value,
} from "../core.js";
import { PyDict } from "../dict.js";
import { typeError, valueError } from "../errors.js";
import { at } from "../identity.js";
import { type Field, implement, unsupported } from "../native/definitions.js";
import { storedField } from "../native/fields.js";
import { argumentTypeName, parseArguments } from "../native/signatures.js";
import type { GeneratorKind } from "../suspension/generator.js";
import { checkedAnnotate, evaluateAnnotations } from "./annotations.js";
import { PyMethod } from "./method.js";

export interface Signature {
  /** Positional parameters, keyword-only ones, `*args`, `**kwargs`, then other locals: `co_varnames`. */
  readonly variables: readonly string[];
  readonly positionalOnly: number;
  /** Includes the positional-only ones. */
  readonly positional: number;
  readonly keywordOnly: number;
  readonly hasVarPositional: boolean;
  readonly hasVarKeyword: boolean;
}

export interface Variables {
  /** `co_varnames` */
  readonly variables: readonly string[];
  /** `co_cellvars` */
  readonly cellVariables: readonly string[];
}

export interface CodeDetails {
  readonly name: string;
  readonly qualifiedName: string;
  readonly doc?: Value;
  /** Unset where it is not known. */
  readonly firstLine: number | undefined;
  /** What a call makes, if it does not run the code at once. */
  readonly generatorKind?: GeneratorKind;
  readonly signature: Signature;
  readonly freeVariables: readonly string[];
  readonly cellVariables?: readonly string[];
  /** For an evaluator that works the lists out on demand. Its `signature` need only name the parameters. */
  listVariables?(): Variables;
  run(callee: PyFunction, args: Args, kwargs: Kwargs): Value;
}

export class PyCode extends PyObject {
  constructor(readonly details: CodeDetails) {
    super(types.code);
  }
}

export class PyFunction extends PyObject {
  name: Name;
  qualifiedName: Name;
  module: Value | undefined;
  doc: Value | undefined;
  defaults: PyTuple | undefined = undefined;
  keywordDefaults: PyDict | undefined = undefined;
  annotations: PyDict | undefined = undefined;
  annotate: Value | undefined = undefined;
  typeParameters: PyTuple = EMPTY_TUPLE;
  /** Unset for the standard ones. */
  builtIns: Value | undefined = undefined;

  constructor(
    public code: PyCode,
    readonly globals: PyDict,
    /** One cell for each of the code's free variables. */
    readonly closure: readonly PyCell[] = [],
  ) {
    super(types.function);
    this.name = code.details.name;
    this.qualifiedName = code.details.qualifiedName;
    this.doc = code.details.doc;
    this.module = globals.get("__name__");
  }
}

export function nameField<Key extends string>(attribute: string, key: Key): Field<Record<Key, Name>> {
  return {
    get: (self) => self[key],
    set(self, value) {
      if (!isStr(value)) throw typeError(`${attribute} must be set to a string object`);
      self[key] = value;
    },
  };
}

/** Setting one of these to `None` is the same as deleting it. */
function optional<T>(attribute: string, noun: string, kind: new (...args: never[]) => T, value?: Value) {
  const given = unlessNone(value);
  if (given === undefined || given instanceof kind) return given as T | undefined;
  throw typeError(`${attribute} must be set to a ${noun} object`);
}

/** func_set_code */
function setCode(self: PyFunction, code: Value | undefined): void {
  if (!(code instanceof PyCode)) throw typeError("__code__ must be set to a code object");
  const [cells, needed] = [self.closure.length, code.details.freeVariables.length];
  if (cells !== needed)
    throw valueError(`${self.name}() requires a code object with ${cells} free vars, not ${needed}`);
  self.code = code;
}

/** func_new_impl */
function newFunction(_: PyType, args: Args, kwargs: Kwargs): Value {
  const signature = `code globals name? argdefs? closure?${facts.functionTakesKeywordDefaults ? " kwdefaults?" : ""}`;
  const [code = None, globals = None, ...rest] = parseArguments("function", signature, args, kwargs);
  const [name, defaults, closure, keywordDefaults] = rest.map(unlessNone);
  if (!(code instanceof PyCode))
    throw typeError(`function() argument 'code' must be code, not ${argumentTypeName(code)}`);
  if (!(globals instanceof PyDict))
    throw typeError(`function() argument 'globals' must be dict, not ${argumentTypeName(globals)}`);
  if (name !== undefined && !isStr(name)) throw typeError("arg 3 (name) must be None or string");
  if (defaults !== undefined && !(defaults instanceof PyTuple))
    throw typeError("arg 4 (defaults) must be None or tuple");
  const cells = cellsFor(code.details, closure);
  if (keywordDefaults !== undefined && !(keywordDefaults instanceof PyDict))
    throw typeError("arg 6 (kwdefaults) must be None or dict");
  return Object.assign(new PyFunction(code, globals, cells), {
    name: name ?? code.details.name,
    qualifiedName: facts.codeHasQualifiedName ? code.details.qualifiedName : code.details.name,
    defaults,
    keywordDefaults,
    builtIns: builtInsFor(globals),
  });
}

/** _PyEval_BuiltinsFromGlobals */
function builtInsFor(globals: PyDict): Value | undefined {
  const own = globals.get("__builtins__");
  if (own === undefined) return facts.functionsInheritBuiltIns ? undefined : new PyDict();
  if (!hasType(own, types.module)) return own;
  const contents = instanceDict(own);
  return contents?.get("__name__") === "builtins" ? undefined : contents;
}

function cellsFor(
  { name, freeVariables: { length: needed } }: CodeDetails,
  closure: Value | undefined,
): PyCell[] {
  if (closure === undefined && needed === 0) return [];
  if (!(closure instanceof PyTuple))
    throw typeError(`arg 5 (closure) must be ${closure === undefined ? "tuple" : "None or tuple"}`);
  if (closure.items.length !== needed)
    throw valueError(`${name} requires closure of length ${needed}, not ${closure.items.length}`);
  return closure.items.map((cell) => {
    if (cell instanceof PyCell) return cell;
    throw typeError(`arg 5 (closure) expected cell, found ${typeName(cell)}`);
  });
}

implement<PyFunction>(types.function, {
  slots: {
    new: newFunction,
    repr: (self) => `<function ${self.qualifiedName} ${at(self)}>`,
    call: (self, args, kwargs) => self.code.details.run(self, args, kwargs),
    descriptorGet: (self, instance = None) => (instance === None ? self : new PyMethod(self, instance)),
  },
  fields: {
    __name__: nameField("__name__", "name"),
    __qualname__: nameField("__qualname__", "qualifiedName"),
    __module__: storedField("module"),
    __doc__: storedField("doc"),
    __dict__: builtInDictField(),
    __globals__: (self) => self.globals,
    __builtins__: (self) => self.builtIns ?? unsupported("the dictionary of the module builtins")(),
    __closure__: (self) => (self.closure.length > 0 ? tupleOf(self.closure) : None),
    __code__: { get: (self) => self.code, set: setCode },
    __defaults__: {
      get: (self) => self.defaults ?? None,
      set(self, value) {
        self.defaults = optional<PyTuple>("__defaults__", "tuple", PyTuple, value);
      },
    },
    __kwdefaults__: {
      get: (self) => self.keywordDefaults ?? None,
      set(self, value) {
        self.keywordDefaults = optional("__kwdefaults__", "dict", PyDict, value);
      },
    },
    __annotations__: {
      get: (self) => (self.annotations ??= evaluateAnnotations(self.annotate ?? None)),
      set(self, value) {
        self.annotations = optional("__annotations__", "dict", PyDict, value);
        self.annotate = undefined;
      },
    },
    __annotate__: {
      get: (self) => self.annotate ?? None,
      set(self, value) {
        if (value === undefined) throw typeError("__annotate__ cannot be deleted");
        self.annotate = checkedAnnotate(value);
        if (value !== None) self.annotations = undefined;
      },
    },
    __type_params__: {
      get: (self) => self.typeParameters,
      set(self, value) {
        if (!(value instanceof PyTuple)) throw typeError("__type_params__ must be set to a tuple");
        self.typeParameters = value;
      },
    },
  },
});
