/** `def`, `lambda` and `class`. */

import type { Block, ExpressionOf, Parameter, StatementOf } from "../../program/syntax.js";
import { bindArguments } from "../library/binding.js";
import { buildClass } from "../model/classes/class-statement.js";
import { None, PyCell, PyObject, tupleOf, types, type Value } from "../model/core.js";
import { PyDict } from "../model/dict.js";
import { unsupported } from "../model/native/definitions.js";
import { BuiltInFunction } from "../model/native/functions.js";
import { call } from "../model/protocols/call.js";
import { PyCode, PyFunction, type Signature } from "../model/types/function.js";
import { facts } from "../versions/facts.js";
import { annotateClass, annotateFunction, annotationCellsOf, setUpAnnotations } from "./annotations.js";
import { evaluateItems, evaluateKeywords } from "./calls.js";
import { docstringOf } from "./docstrings.js";
import { Environment } from "./environment.js";
import { evaluate } from "./expressions.js";
import { CLASS_DICT, type Scope } from "./scope.js";
import { executeBlock } from "./statements.js";
import { makeGenerator } from "./suspension.js";
import { variablesOf } from "./variables.js";

type Definition = StatementOf<"function"> | ExpressionOf<"lambda">;

/** Decorators are evaluated before the definition and applied after it, innermost first. */
export function define(node: StatementOf<"function" | "class">, env: Environment): void {
  const decorators = node.decorators.map((decorator) => evaluate(decorator, env));
  const defined = node.kind === "class" ? makeClass(node, env) : makeFunction(node, env);
  env.write(
    node.name,
    decorators.reduceRight((value, decorator) => call(decorator, [value]), defined),
  );
}

function qualify(name: string, env: Environment): string {
  return env.scope.names.get(env.scope.mangle(name))?.declared === "global" ? name : env.prefix + name;
}

export function makeFunction(node: Definition, env: Environment): PyFunction {
  const defaults: Value[] = [];
  const keywordDefaults: [string, Value][] = [];
  for (const { name, passing, default: value } of node.parameters) {
    if (!value) continue;
    if (passing === "keywordOnly") keywordDefaults.push([env.scope.mangle(name), evaluate(value, env)]);
    else defaults.push(evaluate(value, env));
  }
  const scope = env.scope.child(node);
  // Every function that one `def` makes has the same code object.
  scope.code ??= compile(node, scope, env);
  const made = new PyFunction(scope.code, env.globals, env.closureOf(scope));
  made.builtIns = env.ownBuiltIns;
  if (defaults.length > 0) made.defaults = tupleOf(defaults);
  if (keywordDefaults.length > 0) made.keywordDefaults = PyDict.of(keywordDefaults);
  if (node.kind === "function") annotateFunction(made, node, env);
  return made;
}

function compile(node: Definition, scope: Scope, outer: Environment): PyCode {
  const name = node.kind === "function" ? node.name : "<lambda>";
  const qualifiedName = qualify(name, outer);
  const prefix = `${qualifiedName}.<locals>.`;
  const signature = signatureOf(node.parameters, scope);
  const { module, line: firstLine = 1 } = outer;
  const runBody = (env: Environment) =>
    node.kind === "lambda" ? evaluate(node.body, env) : (executeBlock(node.body, env)?.value ?? None);
  return new PyCode({
    name,
    qualifiedName,
    doc: node.kind === "function" ? docstringOf(node.body) : undefined,
    // Only statements have lines, and a lambda may start on a later line than its statement.
    firstLine: node.kind === "function" ? firstLine : undefined,
    generatorKind: scope.generatorKind(),
    signature,
    freeVariables: scope.freeVariables,
    listVariables: () => variablesOf(scope),
    run(callee, args, kwargs) {
      const env = new Environment(scope, module, callee.globals, prefix);
      env.fill(bindArguments(callee, args, kwargs), callee.closure);
      env.ownBuiltIns = callee.builtIns;
      env.hasSelf = signature.positional > 0;
      env.line = firstLine;
      const kind = callee.code.details.generatorKind;
      return kind ? makeGenerator(kind, callee, env, runBody) : env.run(runBody);
    },
  });
}

function signatureOf(parameters: readonly Parameter[], scope: Scope): Signature {
  const counts = { positionalOnly: 0, positional: 0, varPositional: 0, keywordOnly: 0, varKeyword: 0 };
  for (const { passing } of parameters) counts[passing]++;
  return {
    variables: scope.ownVariables.slice(0, parameters.length),
    positionalOnly: counts.positionalOnly,
    positional: counts.positionalOnly + counts.positional,
    keywordOnly: counts.keywordOnly,
    hasVarPositional: counts.varPositional > 0,
    hasVarKeyword: counts.varKeyword > 0,
  };
}

/** What messages about the arguments of a class statement name. */
const BUILD_CLASS = new BuiltInFunction(
  "__build_class__",
  unsupported("__build_class__"),
  new PyObject(types.module),
);

function makeClass(node: StatementOf<"class">, env: Environment): Value {
  env.requireStandardBuiltIn("__build_class__", types.NameError);
  const bases = evaluateItems(node.bases, env, BUILD_CLASS);
  const keywords = evaluateKeywords(node.keywords, env, BUILD_CLASS);
  const qualifiedName = qualify(node.name, env);
  return buildClass(node.name, bases, keywords, (namespace) => {
    const inner = env.nest(env.scope.child(node), `${qualifiedName}.`, [], namespace);
    if (inner.scope.names.get("__class__")?.isShared) inner.classCell = new PyCell();
    inner.annotationCells = annotationCellsOf(inner.scope, namespace);
    inner.run(() => runClassBody(node.body, qualifiedName, node.line ?? 1, inner));
    return inner.classCell;
  });
}

/** compiler_class_body. A custom namespace sees each of these stores, in this order. */
function runClassBody(body: Block, qualifiedName: string, line: number, env: Environment): void {
  const { scope } = env;
  env.write("__module__", env.read("__name__"));
  env.write("__qualname__", qualifiedName);
  if (facts.classesStoreFirstLine) env.write("__firstlineno__", BigInt(line));
  if (scope.hasAnnotations) setUpAnnotations(env);
  const doc = docstringOf(body);
  if (doc !== undefined) env.write("__doc__", doc);

  executeBlock(body, env);

  annotateClass(env);
  if (facts.classesStoreStaticAttributes)
    env.write("__static_attributes__", tupleOf([...new Set(scope.staticAttributes)].sort()));
  const dictCell = env.annotationCells?.get(CLASS_DICT);
  if (dictCell) env.write("__classdictcell__", dictCell);
  if (env.classCell) env.write("__classcell__", env.classCell);
}
