/** Annotations of functions and variables, and the `__annotate__` functions that evaluate them lazily. */

import type { Expression, Parameter, StatementOf } from "../../program/syntax.js";
import { bindArguments } from "../library/binding.js";
import { PyCell, types, type Value } from "../model/core.js";
import { PyDict } from "../model/dict.js";
import { newError, Unsupported } from "../model/errors.js";
import { compare } from "../model/protocols/comparison.js";
import { contains, setItem } from "../model/protocols/containers.js";
import { isTrue } from "../model/protocols/conversion.js";
import { PyCode, PyFunction, type Signature } from "../model/types/function.js";
import { PySet } from "../values/set-algebra.js";
import { starredAlias } from "../values/type-expressions.js";
import { facts } from "../versions/facts.js";
import { annotationText } from "./annotation-text.js";
import { unpack } from "./assignment.js";
import { Environment, readItem } from "./environment.js";
import { evaluate } from "./expressions.js";
import { CLASS_DICT, EXECUTED_ANNOTATIONS, type Scope } from "./scope.js";
import { isInlined } from "./variables.js";

/** codegen_argannotation, in which `*args: *Ts` takes the only item of `Ts`. */
function annotationValue(annotation: Expression, env: Environment): Value {
  if (env.module.quotesAnnotations) return annotationText(annotation);
  if (annotation.kind !== "starred") return evaluate(annotation, env);
  return env.once(onlyItemOf, evaluate(annotation.value, env));
}

function onlyItemOf(iterable: Value): Value {
  return starredAlias(iterable) ?? (unpack(iterable, 1, -1)[0] as Value);
}

export function annotateFunction(made: PyFunction, node: StatementOf<"function">, env: Environment): void {
  if (!node.returns && !node.parameters.some(({ annotation }) => annotation)) return;
  if (!facts.lazyAnnotations) {
    made.annotations = signatureAnnotations(node, env);
    return;
  }
  const scope = env.scope.child(node).signatureScope as Scope;
  // compiler_set_qualname takes the function's name from the annotation scope, so `global` does not shorten it.
  const owner = facts.annotateCodeNamesItsFunction ? `${env.prefix}${node.name}.` : env.prefix;
  const codeName = `${owner}__annotate__`;
  const annotate = annotator(scope, codeName, env, (inner) => signatureAnnotations(node, inner));
  if (facts.annotateIsRenamed) annotate.qualifiedName = `${made.qualifiedName}.__annotate__`;
  made.annotate = annotate;
}

function signatureAnnotations(node: StatementOf<"function">, env: Environment): PyDict {
  const comesFirst = ({ passing }: Parameter) => Number(passing === "positional");
  const parameters = facts.positionalOnlyAnnotationsComeSecond
    ? node.parameters.toSorted((one, other) => comesFirst(other) - comesFirst(one))
    : node.parameters;
  return PyDict.of(
    [...parameters, { name: "return", annotation: node.returns }].flatMap(({ name, annotation }) =>
      annotation ? [[env.scope.mangle(name), annotationValue(annotation, env)] as const] : [],
    ),
  );
}

/** Whether annotations of variables go straight into `__annotations__`. */
function storesAnnotations(env: Environment): boolean {
  return !facts.lazyAnnotations || env.module.quotesAnnotations;
}

/** SETUP_ANNOTATIONS */
export function setUpAnnotations(env: Environment): void {
  const namespace = env.namespace as Value;
  if (storesAnnotations(env) && readItem(namespace, "__annotations__") === undefined)
    setItem(namespace, "__annotations__", new PyDict());
}

/** What runs before a step that annotates a global. CPython is given each step as a module of its own. */
export function setUpModuleAnnotations(env: Environment): void {
  const { module, scope } = env;
  if (scope.deferredAnnotations.length > 0) {
    module.annotatedSteps++;
    const annotate = annotator(scope.bodyScope as Scope, "__annotate__", env, (inner) => {
      if (module.annotatedSteps > 1) throw new Unsupported("the annotations of globals in several steps");
      return variableAnnotations(scope, inner);
    });
    env.write("__annotate__", annotate);
  }
  if (facts.lazyAnnotations) env.write(EXECUTED_ANNOTATIONS, new PySet(types.set));
  setUpAnnotations(env);
}

/** The cells through which the annotations in a class body see it. */
export function annotationCellsOf({ names }: Scope, namespace: Value): Map<string, PyCell> | undefined {
  let cells: Map<string, PyCell> | undefined;
  if (names.get(CLASS_DICT)?.isShared) cells = new Map([[CLASS_DICT, new PyCell(namespace)]]);
  if (names.get(EXECUTED_ANNOTATIONS)?.isShared)
    cells = new Map(cells).set(EXECUTED_ANNOTATIONS, new PyCell(new PySet(types.set)));
  return cells;
}

export function annotateClass(env: Environment): void {
  const { scope, prefix } = env;
  if (scope.deferredAnnotations.length === 0) return;
  const evaluateAll = (inner: Environment) => variableAnnotations(scope, inner);
  env.write(
    "__annotate_func__",
    annotator(scope.bodyScope as Scope, `${prefix}__annotate__`, env, evaluateAll),
  );
}

/** codegen_annassign, in a module or class body. */
export function annotateVariable(node: StatementOf<"annotatedAssign">, env: Environment): void {
  const { target, annotation } = node;
  if (target.kind !== "name") {
    const isPostponed = env.module.quotesAnnotations && facts.postponesUnstoredAnnotations;
    if (!facts.lazyAnnotations && !isPostponed) evaluate(annotation, env);
  } else if (storesAnnotations(env)) {
    const value = annotationValue(annotation, env);
    setItem(env.read("__annotations__"), env.scope.mangle(target.name), value);
  } else {
    const index = env.scope.conditionalAnnotations.indexOf(node);
    if (index < 0) return;
    const executed =
      env.annotationCells?.get(EXECUTED_ANNOTATIONS)?.contents ?? env.read(EXECUTED_ANNOTATIONS);
    if (!(executed instanceof PySet)) throw new Unsupported(`replacing ${EXECUTED_ANNOTATIONS}`);
    executed.add(BigInt(index));
  }
}

/** codegen_deferred_annotations_body */
function variableAnnotations(owner: Scope, env: Environment): PyDict {
  const annotations = new PyDict();
  for (const node of owner.deferredAnnotations) {
    const index = owner.conditionalAnnotations.indexOf(node);
    if (index >= 0 && !contains(env.read(EXECUTED_ANNOTATIONS), BigInt(index))) continue;
    if (node.target.kind === "name")
      annotations.set(owner.mangle(node.target.name), annotationValue(node.annotation, env));
  }
  return annotations;
}

const TAKES_FORMAT: Signature = {
  variables: ["format"],
  positionalOnly: 1,
  positional: 1,
  keywordOnly: 0,
  hasVarPositional: false,
  hasVarKeyword: false,
};

/** codegen_setup_annotations_scope. The function only knows how to give values. */
function annotator(
  scope: Scope,
  qualifiedName: string,
  outer: Environment,
  evaluateAll: (env: Environment) => PyDict,
): PyFunction {
  const { module, prefix, line } = outer;
  scope.code ??= new PyCode({
    name: "__annotate__",
    qualifiedName,
    firstLine: undefined,
    signature: TAKES_FORMAT,
    freeVariables: scope.freeVariables,
    listVariables() {
      if (scope.children.some(isInlined))
        throw new Unsupported("the variables of an annotation that has a comprehension");
      return { variables: TAKES_FORMAT.variables, cellVariables: [] };
    },
    run(callee, args, kwargs) {
      const [format] = bindArguments(callee, args, kwargs);
      const env = new Environment(scope, module, callee.globals, prefix).fill([], callee.closure);
      env.ownBuiltIns = callee.builtIns;
      env.line = line;
      return env.run(() => {
        if (isTrue(compare(format as Value, ">", 2n))) throw newError(types.NotImplementedError);
        if (scope.parent?.kind === "class" && !module.quotesAnnotations) env.namespace = env.read(CLASS_DICT);
        return evaluateAll(env);
      });
    },
  });
  const made = new PyFunction(scope.code, outer.globals, outer.closureOf(scope));
  made.builtIns = outer.ownBuiltIns;
  return made;
}
