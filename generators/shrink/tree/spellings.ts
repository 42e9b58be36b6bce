import {
  assign,
  binary,
  call,
  compare,
  del,
  dict,
  dot,
  item,
  returns,
  statement,
  str,
  term,
  update,
} from "../../../program/build.js";
import type { Expression, ExpressionOf, Statement } from "../../../program/syntax.js";
import type { Node } from "../../../program/walk.js";
import { arithmeticOperatorsFor, comparisonOperatorsFor } from "../hooks.js";
import { asAssignment, definedName, dottedName, isIdentifier } from "./inspect.js";
import { elementsOf } from "./unroll.js";

/** Other ways to write the node, which do the same or nearly. */
export function spellingsOf(node: Node): Node[] {
  switch (node.kind) {
    case "call":
      return callSpellings(node);
    case "expression":
      return node.value.kind === "call" ? storeSpellings(node.value) : [];
    case "subscript": {
      const { object, index } = node;
      const isNamespace = object.kind === "attribute" && object.name === "__dict__";
      return isNamespace ? attributeNamed(object.object, index) : [];
    }
    case "attribute":
      return node.name === "__class__" ? classOf(node.object) : [];
    case "assign": {
      const { target, value } = asAssignment(node) ?? {};
      if (target?.kind !== "attribute" || target.name !== "__dict__" || value?.kind !== "dict") return [];
      return value.entries.flatMap((entry) =>
        entry.key ? assign(item(target, entry.key), entry.value) : [],
      );
    }
    case "comprehension":
      return node.clauses
        .slice(0, 1)
        .flatMap(({ iterable }) => [...elementsOf(node, { steps: [] }), call("list", iterable)]);
    case "list":
    case "set":
      return [term(node.items)];
    case "dict":
      return [term(node.entries.flatMap(({ key }) => key ?? []))];
    default:
      return [];
  }
}

function classOf(value: Expression): Expression[] {
  if (value.kind === "call") return [value.callee];
  return ["int", "str", "float", "bytes", "tuple", "list", "dict", "set"].includes(value.kind)
    ? [term(value.kind)]
    : [];
}

function attributeNamed(object: Expression | undefined, name: Expression | undefined): Expression[] {
  return object && name?.kind === "str" && isIdentifier(name.value) ? [dot(object, name.value)] : [];
}

/** The operation that a call stands for and its operands, whether it is spelt as a function or a method. */
function operationOf({ callee, args }: ExpressionOf<"call">): [string, ...Expression[]] {
  if (callee.kind !== "attribute") return [dottedName(callee) ?? "", ...args];
  const stem = callee.name.replace(/^_+|_+$/g, "");
  const isFunction = ["object", "type", "operator"].includes(dottedName(callee.object) ?? "");
  return isFunction ? [stem, ...args] : [stem, callee.object, ...args];
}

function callSpellings(node: ExpressionOf<"call">): Expression[] {
  const [operation, first, ...rest] = operationOf(node);
  const [second] = rest;
  if (!first) return operation === "dict" ? [dict()] : [];
  if (["getattr", "hasattr", "getattribute"].includes(operation)) return attributeNamed(first, second);
  if (operation === "vars") return [dot(first, "__dict__")];
  if (operation === "type" && !second) return classOf(first);
  if (operation === "call") return [{ ...node, callee: first, args: rest }];
  if (operation === "mro") return [dot(first, "__mro__")];
  if (!second) return [];
  if (operation === "get" && first.kind === "attribute" && dottedName(node.callee)?.endsWith("__"))
    return [dot(second, first.name)];
  if (operation === "getitem" || operation === "get") return [item(first, second)];
  if (operation === "contains") return [compare(second, "in", first)];
  return [
    ...arithmeticOperatorsFor(operation).map((operator) => binary(first, operator, second)),
    ...comparisonOperatorsFor(operation).map((operator) => compare(first, operator, second)),
  ];
}

function storeSpellings(node: ExpressionOf<"call">): Statement[] {
  const [operation, first, second, third] = operationOf(node);
  if (operation === "delattr") return attributeNamed(first, second).map(del);
  if (operation === "setattr" && third)
    return attributeNamed(first, second).map((place) => assign(place, third));
  if (!first) return [];
  if (first.kind === "attribute" && second) {
    if (operation === "set" && third) return [assign(dot(second, first.name), third)];
    if (operation === "delete") return [del(dot(second, first.name))];
  }
  if (operation === "setitem" && second && third) return [assign(item(first, second), third)];
  if (operation === "delitem" && second) return [del(item(first, second))];
  if (operation !== "update") return [];
  const entries =
    second?.kind === "dict"
      ? second.entries
      : node.keywords.map(({ name = "", value }) => ({ key: str(name), value }));
  return entries.flatMap(({ key, value }) => (key ? assign(item(first, key), value) : []));
}

/** `f = lambda self: 1` becomes a `def`, and `f = property(lambda self: 1)` a decorated one. */
export function asMethod(member: Statement): Statement {
  const name = definedName(member);
  const value = asAssignment(member)?.value;
  if (name === undefined || !value) return member;
  const isWrapped = value.kind === "call" && value.args.length === 1 && value.keywords.length === 0;
  const [lambda, decorators] = isWrapped ? [value.args[0], [value.callee]] : [value, []];
  if (lambda?.kind !== "lambda") return member;
  return { kind: "function", name, decorators, parameters: lambda.parameters, body: [returns(lambda.body)] };
}

/** `operator.iadd(a, b)` as statements that use `variable`. */
export function asAugmentedAssignment(node: Expression, variable: string): Statement[] {
  const [operation, first, second] = node.kind === "call" ? operationOf(node) : [];
  const [operator] = operation?.startsWith("i") ? arithmeticOperatorsFor(operation.slice(1)) : [];
  if (!operator || !first || !second) return [];
  return [assign(variable, first), update(variable, operator, second), statement(term(variable))];
}
