import { boundNames, yieldsIn } from "../../../program/bindings.js";
import { assign, dict, str, term } from "../../../program/build.js";
import { rememberedByPart } from "../../../program/remembered.js";
import type { Block, Expression, Program, Statement } from "../../../program/syntax.js";
import { isLiteral, isStatement, type Node, rewrite } from "../../../program/walk.js";
import { replaced, without } from "./edit.js";
import { classNamed, hasDecorator, isCallOf } from "./inspect.js";
import { type Callable, globalsOf, localNames, unboundNames, walkScope } from "./scope.js";
import {
  ancestorsOf,
  type Call,
  type NodeOf,
  nodesOf,
  type Site,
  sitesOf,
  statementAround,
} from "./sites.js";
import { substitute } from "./substitute.js";
import { itemsOf, oneTurn } from "./unroll.js";

/** The program with one call replaced by the body of what it calls, if the text shows what that is. */
export function inlinedCall(program: Program, site: Site<Call>): Program | undefined {
  const resolved = resolve(site.node, program);
  const body = resolved && bodyFor(resolved.callee, resolved.call, program);
  const host = statementAround(site);
  if (!body || !host) return undefined;
  const [only, another] = body;
  if (only?.kind === "return" && only.value && !another) return replaced(program, site.node, only.value);

  const between = ancestorsOf(site).filter((node) => !isStatement(node));
  if (between.some((node) => node.kind === "lambda" || "clauses" in node)) return undefined;
  const isDiscarded = host.kind === "expression" && host.value === site.node;
  const hasResult = isDiscarded || nodesOf(body, "return").length > 0;
  const whole = hasResult ? body : [...body, { kind: "return", value: term(null) } as const];
  const spliced = returningTo(whole, (value) => replaced(host, site.node, value));
  return replaced(program, host, isInScope(site) ? spliced : atTopLevel(spliced));
}

function isInScope(site: Site): boolean {
  return ancestorsOf(site).some(({ kind }) => kind === "function" || kind === "class");
}

const functionSitesIn = rememberedByPart((step: Statement) =>
  sitesOf([step]).filter((site): site is Site<NodeOf<"function">> => site.node.kind === "function"),
);

const namesTakenIn = rememberedByPart(
  (program: Program) => new Set([...globalsOf(program), ...unboundNames(program)]),
);

/** The function that a call runs, if only one has that name, and the call with its receiver made explicit. */
function resolve(call: Call, program: Program): { callee: Callable; call: Call } | undefined {
  const { callee } = call;
  if (callee.kind === "lambda") return { callee, call };
  if (callee.kind !== "name" && callee.kind !== "attribute") return undefined;
  const [match, another] = program.steps
    .flatMap(functionSitesIn)
    .filter(
      ({ node, parent }) =>
        node.name === callee.name && (parent?.node.kind === "class") === (callee.kind === "attribute"),
    );
  if (!match || another) return undefined;
  const isUnbound =
    callee.kind === "name" ||
    hasDecorator(match.node, "staticmethod") ||
    (classNamed(program, callee.object) && !hasDecorator(match.node, "classmethod"));
  const owner = match.parent?.node;
  return {
    callee: owner?.kind === "class" ? withExplicitSuper(match.node, owner.name) : match.node,
    call: isUnbound ? call : { ...call, args: [callee.object, ...call.args] },
  };
}

function withExplicitSuper(method: Callable, owner: string): Callable {
  const [self] = method.parameters;
  return rewrite(method, {
    expression: (node) =>
      self && isBareSuper(node) ? { ...node, args: [term(owner), term(self.name)] } : node,
  });
}

function isBareSuper(node: Node): boolean {
  return node.kind === "call" && isCallOf(node, "super") && node.args.length === 0;
}

/** A function's body with its parameters filled in, and its variables renamed apart from the program's. */
export function bodyFor(
  callee: Callable,
  call: Pick<Call, "args" | "keywords">,
  program: Program,
): Block | undefined {
  const body: Block = callee.kind === "lambda" ? [{ kind: "return", value: callee.body }] : callee.body;
  const bound = bind(callee, call);
  if (!bound || "isAsync" in callee || isTiedToItsFunction(body)) return undefined;

  const taken = namesTakenIn(program);
  const assigned = boundNames(body);
  const substitution = new Map<string, Expression>();
  const prelude: Statement[] = [];
  for (const name of localNames(callee)) {
    let variable = name;
    while (taken.has(variable)) variable += "_";
    const value = bound.get(name);
    const uses = nodesOf(body, "name").filter((node) => node.name === name).length;
    const isDirect = value && !assigned.has(name) && (uses < 2 || isCheap(value));
    substitution.set(name, isDirect ? value : term(variable));
    if (value && !isDirect) prelude.push(assign(variable, value));
  }
  return [...prelude, ...folded(substitute(body, substitution))];
}

function isTiedToItsFunction(body: Block): boolean {
  let isTied = yieldsIn(body);
  walkScope(body, (node) => {
    isTied ||= node.kind === "opaqueExpression" || isBareSuper(node);
  });
  return isTied;
}

function isCheap(value: Expression): boolean {
  if (value.kind === "tuple") return value.items.every(isCheap);
  return value.kind === "name" || value.kind === "lambda" || isLiteral(value);
}

function bind(
  { parameters }: Callable,
  { args, keywords }: Pick<Call, "args" | "keywords">,
): Map<string, Expression> | undefined {
  if (args.some(({ kind }) => kind === "starred") || keywords.some(({ name }) => name === undefined))
    return undefined;
  const positional = [...args];
  const named = new Map(keywords.map(({ name = "", value }) => [name, value]));
  const bound = new Map<string, Expression>();
  for (const { name, passing, default: fallback } of parameters) {
    let value: Expression | undefined;
    if (passing === "varPositional") value = term(positional.splice(0));
    else if (passing === "varKeyword")
      value = dict(...[...named].map(([key, each]) => [str(key), each] as const));
    else value = (passing === "keywordOnly" ? undefined : positional.shift()) ?? named.get(name) ?? fallback;
    if (!value) return undefined;
    named.delete(name);
    bound.set(name, value);
  }
  return positional.length === 0 ? bound : undefined;
}

/** Undoes what substitution leaves behind: `f(*(1, 2))`, `f(**{})`, `(lambda: 1)()` and loops of one turn. */
export function folded(block: Block): Block {
  const expression = (node: Expression): Expression => {
    if (node.kind !== "call") return node;
    const args = node.args.flatMap((each) =>
      each.kind === "starred" && each.value.kind === "tuple" ? each.value.items : each,
    );
    const keywords = node.keywords.filter(
      ({ name, value }) => name || value.kind !== "dict" || value.entries.length > 0,
    );
    const { callee } = node;
    if (callee.kind === "lambda" && callee.parameters.length + args.length + keywords.length === 0)
      return callee.body;
    const isUnchanged =
      args.length === node.args.length &&
      args.every((each, index) => each === node.args[index]) &&
      keywords.length === node.keywords.length;
    return isUnchanged ? node : { ...node, args, keywords };
  };
  const unrolled = (node: Statement): Statement | Block => {
    if (node.kind !== "for" || isCallOf(node.iterable, "range")) return node;
    const [only, another] = itemsOf(node.iterable, { steps: [] });
    return only && !another ? oneTurn(node, only) : node;
  };
  return rewrite(block, { expression, statement: unrolled });
}

/** Hands each returned value to `consume`, which makes the statement that stands for the `return`. */
export function returningTo(body: Block, consume: (value: Expression) => Statement): Block {
  const returns = new Set<NodeOf<"return">>();
  walkScope(body, (node) => node.kind === "return" && returns.add(node));
  let result = body;
  for (const node of returns) result = replaced(result, node, node.value ? consume(node.value) : []);
  return result;
}

/** What were a function's variables are now globals. */
export function atTopLevel(body: Block): Block {
  const declarations: Node[] = [];
  walkScope(body, (node) => node.kind === "global" && declarations.push(node));
  const globals = boundNames(body);
  return rewrite(without(body, declarations), {
    statement: (node) =>
      node.kind === "nonlocal" && node.names.every((name) => globals.has(name))
        ? { ...node, kind: "global" }
        : node,
  });
}
