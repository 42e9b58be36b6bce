import { typeParameterNames } from "../../../program/bindings.js";
import type { Block, Expression, Parameter, Statement } from "../../../program/syntax.js";
import { mapChildren, type Rewriter } from "../../../program/walk.js";
import { localNames, type Scope } from "./scope.js";
import type { NodeOf } from "./sites.js";

type Substitution = ReadonlyMap<string, Expression>;

export function renaming(names: Iterable<readonly [string, string]>): Substitution {
  return new Map([...names].map(([old, name]) => [old, { kind: "name", name }]));
}

/**
 * Replaces the variables of the scope that `root` stands in, wherever no inner scope hides them. Replacing
 * a name by a name also renames what binds it. `inherited` is what inner scopes see, which in a class body
 * is not the body's own names.
 */
export function substitute<Root extends Block | Expression>(
  root: Root,
  here: Substitution,
  inherited = here,
): Root {
  const rewriter = substituting(here, inherited);
  return ("kind" in root ? rewriter.expression(root) : mapChildren(root, rewriter)) as Root;
}

function less(substitution: Substitution, names: readonly string[]): Substitution {
  return new Map([...substitution].filter(([name]) => !names.includes(name)));
}

function substituting(here: Substitution, inherited: Substitution): Required<Rewriter> {
  const renamed = (name: string): string => {
    const replacement = here.get(name);
    return replacement?.kind === "name" ? replacement.name : name;
  };
  const seenFrom = (scope: Scope) => less(inherited, [...localNames(scope)]);
  const outside = (parameters: readonly Parameter[]) =>
    mapChildren<NodeOf<"lambda">>({ kind: "lambda", parameters, body: { kind: "none" } }, rewriter)
      .parameters;

  const rewriter: Required<Rewriter> = {
    expression(node) {
      switch (node.kind) {
        case "name":
          return here.get(node.name) ?? node;
        case "named":
          return { ...mapChildren(node, rewriter), name: renamed(node.name) };
        case "lambda":
          return {
            ...node,
            parameters: outside(node.parameters),
            body: substitute(node.body, seenFrom(node)),
          };
        case "comprehension":
        case "dictComprehension":
          return mapChildren(node, substituting(seenFrom(node), seenFrom(node)));
        default:
          return mapChildren(node, rewriter);
      }
    },
    statement(node): Statement {
      const hidden = typeParameterNames(node).filter((name) => here.has(name) || inherited.has(name));
      if (hidden.length > 0)
        return substituting(less(here, hidden), less(inherited, hidden)).statement(node) as Statement;
      switch (node.kind) {
        case "function":
        case "class": {
          const visible = seenFrom(node);
          const body = substitute(node.body, visible, node.kind === "class" ? inherited : visible);
          return { ...mapChildren({ ...node, body: [] }, rewriter), name: renamed(node.name), body };
        }
        case "global":
        case "nonlocal":
          return { ...node, names: node.names.map(renamed) };
        case "try": {
          const handlers = node.handlers.map((each) =>
            each.name ? { ...each, name: renamed(each.name) } : each,
          );
          return mapChildren({ ...node, handlers }, rewriter);
        }
        default:
          return mapChildren(node, rewriter);
      }
    },
  };
  return rewriter;
}
