import { boundNames } from "../../../program/bindings.js";
import { patternsOf } from "../../../program/patterns.js";
import type {
  Block,
  Expression,
  ExpressionOf,
  Program,
  Statement,
  StatementOf,
} from "../../../program/syntax.js";
import { forEachChild, isStatement, type Node, walk } from "../../../program/walk.js";
import { needsOf, unboundNames } from "./scope.js";
import { nodesOf } from "./sites.js";

export type Class = StatementOf<"class">;

export function isDunder(name: string): boolean {
  return name.length > 4 && name.startsWith("__") && name.endsWith("__");
}

export function areDistinct(names: readonly string[]): boolean {
  return names.length < 2 || new Set(names).size === names.length;
}

/** `a` or `a.b.c`, and nothing for any other expression. */
export function dottedName(node: Node): string | undefined {
  if (node.kind === "name") return node.name;
  if (node.kind !== "attribute") return undefined;
  const object = dottedName(node.object);
  return object && `${object}.${node.name}`;
}

export function isCallOf(node: Node, ...names: string[]): boolean {
  return node.kind === "call" && names.includes(dottedName(node.callee) ?? "");
}

/** The name of the function or method that a call names. */
export function calledName({ callee }: ExpressionOf<"call">): string | undefined {
  return callee.kind === "name" || callee.kind === "attribute" ? callee.name : undefined;
}

/** The parts of `target = value`, if the statement has that form. */
export function asAssignment(node: Node): { target: Expression; value: Expression } | undefined {
  const [target, another] = node.kind === "assign" ? node.targets : [];
  return target && !another && node.kind === "assign" ? { target, value: node.value } : undefined;
}

/** The parts of `object.name = value`, if the statement has that form. */
export function asAttributeStore(
  node: Node,
): { object: Expression; name: string; value: Expression } | undefined {
  const { target, value } = asAssignment(node) ?? {};
  return target?.kind === "attribute" && value
    ? { object: target.object, name: target.name, value }
    : undefined;
}

export function hasDecorator(node: Node, name: string): boolean {
  return "decorators" in node && node.decorators.some((decorator) => dottedName(decorator) === name);
}

/** The one name that a `def`, a `class` or a plain assignment defines. */
export function definedName(statement: Statement): string | undefined {
  if (statement.kind === "function" || statement.kind === "class") return statement.name;
  const target = asAssignment(statement)?.target;
  return target?.kind === "name" ? target.name : undefined;
}

export function isDefinition({ kind }: Statement): boolean {
  return kind === "class" || kind === "function" || kind === "import" || kind === "importFrom";
}

export function reads(root: Block | Node, name: string): boolean {
  return [root].flat().some((node) => needsOf(node).some((need) => need.name === name));
}

/** The words in opaque text, any of which may be a name. */
export function opaqueWords(root: Program | Block | Node): string[] {
  return nodesOf(root, "opaqueStatement", "opaqueExpression").flatMap(
    ({ source }) => source.match(/[\p{L}\p{N}_]+/gu) ?? [],
  );
}

/** Every name that is used as a variable, an attribute or a string. */
export function mentionedWords(root: Program | Block | Node): Set<string> {
  const words = new Set(opaqueWords(root));
  walk(root, (node) => {
    if (node.kind === "name" || node.kind === "attribute") words.add(node.name);
    if (node.kind === "str") words.add(node.value);
    for (const { name } of patternKeywordsOf(node)) words.add(name);
  });
  return words;
}

/** The parts of class patterns that name an attribute. */
export function patternKeywordsOf(node: Node) {
  return node.kind === "match"
    ? patternsOf(node).flatMap((each) => (each.form === "class" ? each.keywords : []))
    : [];
}

export function importedNames(program: Program): Set<string> {
  return boundNames(nodesOf(program, "import", "importFrom"));
}

export function classesOf(program: Program): Class[] {
  return program.steps.filter((step) => step.kind === "class");
}

/** The statements of every class body, nested classes included. */
export function membersOf(program: Program): Statement[] {
  return nodesOf(program, "class").flatMap(({ body }) => body);
}

export function classNamed(program: Program, node: Node): Class | undefined {
  return node.kind === "name" ? classesOf(program).find(({ name }) => name === node.name) : undefined;
}

type Role = "metaclass" | "descriptor" | "plain";

const DESCRIPTOR_HOOKS = ["__get__", "__set__", "__delete__", "__set_name__"];

export function roleOf(definition: Class, program: Program): Role {
  const classes = classesOf(program);
  const earlier = { steps: classes.slice(0, Math.max(0, classes.indexOf(definition))) };
  const inherited = definition.bases.map((base) => {
    const parent = classNamed(earlier, base);
    if (parent) return roleOf(parent, earlier);
    return /^type$|ABCMeta$/.test(dottedName(base) ?? "") ? "metaclass" : "plain";
  });
  if (inherited.includes("metaclass")) return "metaclass";
  const members = boundNames(definition.body);
  return inherited.includes("descriptor") || DESCRIPTOR_HOOKS.some((hook) => members.has(hook))
    ? "descriptor"
    : "plain";
}

/** The smallest positive integer that the program does not hold, so that it stays apart from other values. */
export function freshNumber(program: Program): Expression {
  const taken = new Set(nodesOf(program, "int").map(({ digits }) => digits));
  let number = 1;
  while (taken.has(`${number}`)) number++;
  return { kind: "int", digits: `${number}` };
}

const KEYWORDS = new Set(
  `False None True and as assert async await break class continue def del elif else except finally for from
  global if import in is lambda nonlocal not or pass raise return try while with yield __debug__`.split(
    /\s+/,
  ),
);

export function isIdentifier(text: string): boolean {
  return /^[A-Za-z_]\w*$/.test(text) && !KEYWORDS.has(text);
}

/** The parts of a call such as `type("A", (B,), {"x": 1})`. */
export function asClassCall(node: Node) {
  if (node.kind !== "call" || node.args.length !== 3) return undefined;
  const [name, bases, namespace] = node.args;
  if (name?.kind !== "str" || bases?.kind !== "tuple" || namespace?.kind !== "dict") return undefined;
  return { callee: node.callee, keywords: node.keywords, bases: bases.items, entries: namespace.entries };
}

export function unusedName(stem: string, program: Program): string {
  const taken = new Set([...mentionedWords(program), ...boundNames(program.steps)]);
  let name = stem;
  while (taken.has(name)) name += "_";
  return name;
}

/** Splits the prefix from `__x` and from its mangled form `_A__x`. */
export function splitPrivate(word: string): { prefix: string; stem: string } {
  const prefix = isDunder(word) ? "" : (/^(_[^_]\w*?)?__(?=\w)/.exec(word)?.[0] ?? "");
  return { prefix, stem: word.slice(prefix.length) };
}

/** The callee of a call is left out, but the receiver of a method is not. */
export function operandsOf(node: Expression): Expression[] {
  const operands: Expression[] = [];
  forEachChild(node, (child) => {
    if (!isStatement(child)) operands.push(child.kind === "starred" ? child.value : child);
  });
  return node.kind === "call" && node.callee.kind === "attribute"
    ? [...operands, node.callee.object]
    : operands;
}

/** Modules and built-in functions outlive a case, so no pass moves one to where the case might change it. */
export function sharedObjectTest(program: Program): (node: Node) => boolean {
  const shared = new Set([...importedNames(program), ...unboundNames(program)]);
  return (node) => shared.has(dottedName(node)?.split(".")[0] ?? "");
}
