import { patternsOf } from "../../program/patterns.js";
import { rememberedByPart } from "../../program/remembered.js";
import type { Block, Parameter, Program, Statement } from "../../program/syntax.js";
import { forEachChild, isStatement, type Node } from "../../program/walk.js";
import { isBuiltInBase, rankOf } from "./families.js";
import { areUsual, usualParameters } from "./hooks.js";
import { asAssignment, asAttributeStore, type Class, definedName, dottedName } from "./tree/inspect.js";

/** About what one more line costs a reader. */
const LINE = 24;

/**
 * The one order of programs: lighter is simpler. A weight is a natural number and every candidate is
 * strictly lighter than its source, so shrinking ends. Where two spellings are equally short, the plainer
 * one weighs less, which leads different cases of one fault to the same text.
 */
export function weightOf(program: Program): number {
  return program.steps.reduce((sum, step) => sum + Math.max(1, nodeWeight(step)), 0);
}

const nodeWeight = rememberedByPart((node: Node): number => {
  let weight = ownWeight(node) + (isStatement(node) && node.kind !== "pass" ? LINE : 0);
  if ("typeParameters" in node) weight += 6 * (node.typeParameters?.length ?? 0);
  if ("isAsync" in node) weight++;
  forEachChild(node, (child) => {
    weight += nodeWeight(child);
  });
  return weight;
});

function ownWeight(node: Node): number {
  switch (node.kind) {
    case "pass":
    case "expression":
      return 0;
    case "assign":
      return hookAssignmentWeight(node);
    case "return":
      return 1;
    case "int":
      return Math.max(1, node.digits.length - 1);
    case "name":
    case "attribute":
      return 2 + rankOf(node.name);
    case "none":
    case "tuple":
    case "subscript":
      return 2;
    case "str":
      return 2 + rankOf(node.value);
    case "call": {
      const makesClass = node.args[0]?.kind === "str" && node.args[1]?.kind === "tuple";
      const standsForStatement = makesClass || /setattr(__)?$/.test(dottedName(node.callee) ?? "");
      return 3 + node.keywords.length + (standsForStatement ? LINE : 0);
    }
    case "dict":
      return 3 + LINE * node.entries.length;
    case "binary":
    case "augmentedAssign":
      return 3 + rankOf(node.operator);
    case "compare":
      return node.comparisons.reduce((sum, { operator }) => sum + rankOf(operator), 3);
    case "boolean":
      return LINE * (node.operands.length - 1) + 1;
    case "comprehension":
    case "dictComprehension":
      return LINE / 2;
    case "fstring":
      return 6 + node.parts.length;
    case "lambda":
      // Heavier than the line that it saves, so that a method is written with `def`.
      return LINE + 8 + parametersWeight(node.parameters);
    case "function": {
      const signature = areUsual(node.name, node.parameters) ? 0 : 1 + parametersWeight(node.parameters);
      return 4 + rankOf(node.name) + signature + classesIn(node.body) + node.decorators.length;
    }
    case "class":
      return headerWeight(node) + membersWeight(node);
    case "if":
    case "while":
    case "for":
      return node.orElse.length > 0 ? 2 * LINE : LINE;
    case "try":
      return (
        LINE * (1 + node.handlers.length + Math.sign(node.orElse.length) + Math.sign(node.finalBody.length)) +
        node.handlers.filter(({ name }) => name).length
      );
    case "match":
      return patternsOf(node).reduce(
        (sum, { form }) => sum + (form === "as" ? 1 : 3),
        LINE * node.cases.length,
      );
    case "import":
    case "importFrom":
    case "global":
    case "nonlocal":
      return node.names.length;
    case "opaqueStatement":
    case "opaqueExpression":
      return LINE * node.source.split("\n").length;
    default:
      return 3;
  }
}

/** A hook is plainer in its class than assigned to it later, and its usual parameters weigh nothing. */
function hookAssignmentWeight(node: Statement): number {
  const store = asAttributeStore(node);
  if (!store || !usualParameters(store.name)) return 0;
  const { name, value } = store;
  const isUsual = value.kind === "lambda" && areUsual(name, value.parameters);
  return LINE / 2 - (isUsual ? parametersWeight(value.parameters) : 0);
}

function parametersWeight(parameters: readonly Parameter[]): number {
  return parameters.reduce((sum, { passing }) => sum + (passing === "positional" ? 2 : 3), 0);
}

/** A metaclass or a built-in base is worth a line or two to be rid of, since a reader will blame it. */
function headerWeight({ bases, keywords, decorators }: Class): number {
  const lines =
    decorators.length +
    1.5 * bases.filter(isBuiltInBase).length +
    1.5 * keywords.filter(({ name }) => name === "metaclass").length;
  return lines * LINE + keywords.length + 2 * Math.max(0, bases.length - 1);
}

/** A member is simplest in the class that others inherit from. */
function membersWeight({ bases, body }: Class): number {
  const members = body.filter(({ kind }) => kind !== "pass");
  return (
    members.reduce((sum, member) => sum + oddityOf(member), classesIn(body)) +
    (bases.length > 0 ? members.length : 0)
  );
}

/** A hook is plainest as a `def`, a method has `self`, and slots come in a tuple. */
function oddityOf(member: Statement): number {
  if (member.kind === "function") return member.parameters[0]?.passing === "positional" ? 0 : 3;
  const name = definedName(member) ?? "";
  if (name === "__slots__") return asAssignment(member)?.value.kind === "tuple" ? 0 : 3;
  return usualParameters(name) ? 3 : 0;
}

function classesIn(body: Block): number {
  return body.filter(({ kind }) => kind === "class").length;
}
