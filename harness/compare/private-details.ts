import { FEATURES, type Feature } from "../../generators/feature-table.js";
import type { Expression, Program, Statement } from "../../program/syntax.js";
import { forEachChild, type Node, someNode } from "../../program/walk.js";
import type { Strictness } from "./comparison.js";

/** What Python leaves to each implementation, though CPython shows it. */
const PRIVATE_NAMES = new Set([
  "__basicsize__",
  "__itemsize__",
  "__dictoffset__",
  "__weakrefoffset__",
  "__flags__",
  "__sizeof__",
  "getsizeof",
  "getrefcount",
]);

const BUILT_IN_CLASSES = ["object", "type", "int", "str", "tuple", "list", "dict", "property", "cls"];

/** Some features exist only to show private details. */
export function isComparable(feature: Feature, { privateDetails }: Strictness): boolean {
  return privateDetails || !FEATURES[feature].isPrivate;
}

/** Whether the step shows a size, an offset or the exact keys of a class dictionary, itself or by a helper. */
export function showsPrivateDetail({ steps }: Program, index: number): boolean {
  const classes = new Set(BUILT_IN_CLASSES);
  const privateNames = new Set(PRIVATE_NAMES);

  const isClass = (expression: Expression | undefined): boolean =>
    (expression?.kind === "name" && classes.has(expression.name)) ||
    (expression?.kind === "attribute" && ["__class__", "__base__"].includes(expression.name)) ||
    isCallOf(expression, "type");

  const isClassDictionary = (node: Node): boolean =>
    (node.kind === "attribute" && node.name === "__dict__" && isClass(node.object)) ||
    (node.kind === "call" && isCallOf(node, "vars") && isClass(node.args[0]));

  const isPrivate = (node: Node): boolean => {
    if ((node.kind === "name" || node.kind === "attribute") && privateNames.has(node.name)) return true;
    if (node.kind === "str") return PRIVATE_NAMES.has(node.value);
    let found = false;
    forEachChild(node, (child) => {
      found ||= isClassDictionary(child) ? !picksKeys(node) : isPrivate(child);
    });
    return found;
  };

  for (const step of steps.slice(0, index)) {
    const makesClass = step.kind === "class" || (step.kind === "assign" && isClass(step.value));
    for (const name of namesSetBy(step)) {
      if (makesClass) classes.add(name);
      else if (isPrivate(step)) privateNames.add(name);
    }
  }
  const step = steps[index];
  return step !== undefined && step.kind !== "class" && isPrivate(step);
}

/** What remains of a step's text without the private details that can be cut out of it. */
export function publicText(text: string, step: Statement | undefined): string {
  const plain = text
    .replace(CLASS_REPR, "<class $1>")
    .replace(INSTANCE_REPR, "<$1>")
    .replace(BUILT_IN_REPR, "<$1>");
  return step && listsInheritedNames(step) ? plain.replace(LISTED_SPECIAL_NAMES, "") : plain;
}

// Of a default repr, only the kind of object counts. The rest is worded as each implementation pleases.
const QUALIFIER = String.raw`(?:(?:\w+|<locals>)\.)*`;
const CLASS_REPR = new RegExp(String.raw`<(?:class|type) '${QUALIFIER}(\w+)'>`, "g");
const INSTANCE_REPR = new RegExp(String.raw`<${QUALIFIER}(\w+) object(?: at \w+)?>`, "g");
const BUILT_IN_REPR =
  /<(function|bound|built-in|method|slot|member|attribute|classmethod|staticmethod|super|module|weakref|cell|code)(?: |_method|-wrapper |[(:])(?:[^<>\n]|<(?:[^<>\n]|<[^<>\n]*>)*>)*>/g;

const LISTED_SPECIAL_NAMES = /, '__\w+__'(?=[,\]])|(?<=\[)(?:'__\w+__'(?:, |(?=\])))+/g;

/** `dir` lists the keys of every class in the MRO, and so which special names `object` happens to hold. */
function listsInheritedNames(step: Statement): boolean {
  return someNode(
    step,
    (node) =>
      (node.kind === "name" && node.name === "dir") || (node.kind === "attribute" && node.name === "__dir__"),
  );
}

/** Whether an operation on a dictionary asks about chosen keys, rather than showing them all. */
function picksKeys(parent: Node): boolean {
  switch (parent.kind) {
    case "subscript":
      return true;
    case "attribute":
      return !["keys", "values", "items", "copy"].includes(parent.name);
    case "compare":
      return parent.comparisons.every(({ operator }) => operator === "in" || operator === "not in");
    case "comprehension":
      return parent.clauses.some(({ conditions }) => conditions.length > 0);
    default:
      return isCallOf(parent, "type");
  }
}

function isCallOf(node: Node | undefined, name: string): boolean {
  return node?.kind === "call" && node.callee.kind === "name" && node.callee.name === name;
}

function namesSetBy(step: Statement): string[] {
  if (step.kind === "class" || step.kind === "function") return [step.name];
  return step.kind === "assign" ? step.targets.flatMap((it) => (it.kind === "name" ? [it.name] : [])) : [];
}
