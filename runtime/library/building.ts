/** Tools for making the modules of the standard library. */

import { remembered } from "../../program/remembered.js";
import { setAttribute } from "../model/attributes/access.js";
import { type Args, None, type PyType, tupleOf, types, typeType, type Value } from "../model/core.js";
import { PyDict } from "../model/dict.js";
import { suppressing } from "../model/errors.js";
import { holding } from "../model/lifetimes.js";
import { UnknownText, unsupported } from "../model/native/definitions.js";
import { BuiltInFunction, ModuleStandIn } from "../model/native/functions.js";
import type { Native } from "../model/native/signatures.js";
import { call } from "../model/protocols/call.js";
import { type Resumption, Suspension } from "../model/suspension/body.js";
import { PyGenerator } from "../model/suspension/generator.js";
import { thread } from "../model/thread.js";
import { PyCode, PyFunction, type Signature } from "../model/types/function.js";
import { facts } from "../versions/facts.js";
import { bindArguments } from "./binding.js";
import { importModule } from "./modules.js";

export type Members = Readonly<Record<string, Value>>;

/** Functions that CPython writes in C. They hold no state, so every run may share them. */
export function builtInFunctions(module: string, natives: Record<string, Native<never>>): Members {
  const owner = new ModuleStandIn(() => importModule(module));
  return Object.fromEntries(
    Object.entries(natives).map(([name, run]) => [name, new BuiltInFunction(name, run, owner, module)]),
  );
}

/**
 * A function that CPython writes in Python, and which so binds as a method and words its errors as one.
 * `header` reads like `"ABCMeta.__new__(mcls, name, /, **kwargs)"`; `defaults` are for the last parameters.
 */
export function pythonFunction(
  globals: PyDict,
  header: string,
  body: (...values: Value[]) => Value,
  defaults: Args = [],
): PyFunction {
  const { name, qualifiedName, signature } = readHeader(header);
  const code = new PyCode({
    name,
    qualifiedName,
    doc: new UnknownText(`the docstring of ${qualifiedName}`),
    firstLine: undefined,
    freeVariables: [],
    listVariables: unsupported(`the variables of ${qualifiedName}`),
    signature,
    run(callee, args, kwargs) {
      const values = bindArguments(callee, args, kwargs);
      const caller = thread.frame;
      thread.frame = {
        globals,
        line: caller?.line,
        locals: () => globals,
        superArguments: () => [typeType, None],
      };
      try {
        return holding(values, () => body(...values));
      } finally {
        thread.frame = caller;
      }
    },
  });
  return Object.assign(new PyFunction(code, globals), {
    defaults: defaults.length > 0 ? tupleOf(defaults) : undefined,
  });
}

/** A generator that CPython writes in Python. It ends when `advance` gives `undefined`, or at an exception that it `catches`. */
export function pythonGenerator(
  qualifiedName: string,
  advance: () => Value | undefined,
  catches?: PyType,
): PyGenerator {
  const name = qualifiedName.slice(qualifiedName.lastIndexOf(".") + 1);
  const goOn = (resumption: Resumption) => {
    if (resumption.kind === "throw") throw resumption.error;
    return advance();
  };
  const resume = (resumption: Resumption) => {
    const item = catches ? suppressing(catches, goOn, resumption) : goOn(resumption);
    return item === undefined ? None : new Suspension(item);
  };
  return new PyGenerator("generator", { name, qualifiedName }, { resume, heldValues: () => [] });
}

/** Makes the methods of one class, whose headers then leave its name out. A body that gives nothing gives `None`. */
export function methodMaker(globals: PyDict, className: string) {
  return (header: string, body: (...values: Value[]) => Value | undefined, defaults?: Args) =>
    pythonFunction(globals, `${className}.${header}`, (...values) => body(...values) ?? None, defaults);
}

/** Assigns attributes in order, as the `__init__` of a class written in Python does. */
export function store(self: Value, attributes: Members): undefined {
  for (const [name, value] of Object.entries(attributes)) setAttribute(self, name, value);
}

const readHeader = remembered((header) => {
  const [qualifiedName = "", ...words] = header.split(/[(), ]+/).filter(Boolean);
  const parameters = words.filter((word) => word !== "/");
  const signature: Signature = {
    variables: parameters.map((word) => word.replaceAll("*", "")),
    positionalOnly: Math.max(words.indexOf("/"), 0),
    positional: parameters.filter((word) => !word.startsWith("*")).length,
    keywordOnly: 0,
    hasVarPositional: parameters.some((word) => /^\*\w/.test(word)),
    hasVarKeyword: parameters.some((word) => word.startsWith("**")),
  };
  return { name: qualifiedName.slice(qualifiedName.lastIndexOf(".") + 1), qualifiedName, signature };
});

/** A class that CPython writes in Python. Its methods are filed under their own names. */
export function pythonClass(
  globals: PyDict,
  name: string,
  { metaclass = typeType, bases = [], methods = [], members = {}, lacks = ["names"] }: ClassParts,
): PyType {
  const namespace = PyDict.of([
    ["__module__", globals.get("__name__") ?? None],
    ["__doc__", new UnknownText(`the docstring of ${name}`)],
    ...methods.map((method) => [method.name, method] as const),
    ...Object.entries(members),
  ]);
  return Object.assign(call(metaclass, [name, tupleOf(bases), namespace]) as PyType, {
    isFromLibrary: true,
    lacks,
  });
}

/** `__class_getitem__ = classmethod(GenericAlias)`, in the versions that have it. */
export function genericMembers(): Members {
  return facts.genericAliases ? { __class_getitem__: call(types.classmethod, [types.GenericAlias]) } : {};
}

interface ClassParts {
  readonly metaclass?: PyType;
  readonly bases?: readonly PyType[];
  readonly methods?: readonly PyFunction[];
  readonly members?: Members;
  readonly lacks?: PyType["lacks"];
}
