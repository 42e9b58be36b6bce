import { call, str, term } from "../../../program/build.js";
import type { Program, Statement } from "../../../program/syntax.js";
import { type Node, rewrite, someNode } from "../../../program/walk.js";
import { type Edit, edited, nodesOf } from "../tree/edit.js";
import { definedName, isCallOf, isConstant, isDefinition, isDunder, roleOf } from "../tree/inspect.js";
import { inDependencyOrder } from "../tree/order.js";
import { renameAttributes, renameGlobals, renameLocals } from "./names.js";

/** Gives a few versions of a program that are as simple as it is. The first that still fails is kept. */
type Tidying = (program: Program) => Iterable<Program>;

/** Each runs once, when nothing more can be removed, so that what is left of one fault reads the same. */
export const TIDYINGS: readonly Tidying[] = [
  orderSteps,
  orderMembers,
  moveResultLast,
  renameGlobals,
  labelPrints,
  renameAttributes,
  renameLocals,
  renumber,
];

const ROLE_ORDER = ["descriptor", "metaclass", "plain"];

/** Definitions come first: descriptors, then metaclasses, then other classes as the last class lists them. */
function* orderSteps(program: Program): Iterable<Program> {
  const { steps } = program;
  const rank = (step: Statement) => (step.kind === "class" ? ROLE_ORDER.indexOf(roleOf(step, program)) : -1);
  const byUse = inDependencyOrder(
    program,
    steps.filter((step) => !isDefinition(step)).concat(steps.toReversed()),
  ).steps;
  const definitions = byUse.filter((step) => isDefinition(step) && step !== steps.at(-1));
  yield inDependencyOrder(program, [...definitions.sort((a, b) => rank(a) - rank(b)), ...steps]);
}

/** `__slots__`, then values, then special methods by name, then other methods. */
function* orderMembers(program: Program): Iterable<Program> {
  const key = (member: Statement): string => {
    const name = definedName(member) ?? "";
    if (name === "__slots__") return "0";
    return `${member.kind === "function" ? 2 : 1}${isDunder(name) ? `0${name.replace("__delete__", "__set_")}` : 1}`;
  };
  const byKey = (a: Statement, b: Statement) => Number(key(a) > key(b)) - Number(key(a) < key(b));
  yield rewrite(program, {
    statement: (node) => (node.kind === "class" ? { ...node, body: node.body.toSorted(byKey) } : node),
  });
}

/** To tell methods apart, one of them has a body. It is the last one that will do. */
function* moveResultLast(program: Program): Iterable<Program> {
  const methods = nodesOf(program, "function");
  const isMarker = (node: Node) =>
    node.kind === "return"
      ? node.value?.kind === "int"
      : node.kind === "expression" &&
        isCallOf(node.value, "print") &&
        !someNode(node, (part) => part.kind === "name" && part.name !== "print");
  const marked = methods.findLast(({ body }) => body.length === 1 && body.every(isMarker));
  if (!marked) return;
  for (const later of methods.slice(methods.indexOf(marked) + 1).reverse()) {
    if (later.body[0]?.kind === "pass")
      yield edited(program, [
        [marked.body, later.body],
        [later.body, marked.body],
      ]);
  }
}

/** A method that prints only to show that it ran prints its name. */
function* labelPrints(program: Program): Iterable<Program> {
  const edits = nodesOf(program, "class").flatMap((owner) =>
    nodesOf(owner.body, "function").flatMap((method) =>
      nodesOf(method, "call")
        .filter((node) => isCallOf(node, "print") && node.args.every(isConstant))
        .map(
          (node): Edit => [
            node,
            call("print", str(isDunder(method.name) ? `${owner.name}.${method.name}` : `in ${owner.name}`)),
          ],
        ),
    ),
  );
  yield edited(program, edits);
}

/** Numbers count up from 1, or failing that, equal numbers stay equal. */
function* renumber(program: Program): Iterable<Program> {
  const counts = new Set(
    nodesOf(program, "call").flatMap((node) => (isCallOf(node, "range") ? node.args : [])),
  );
  const numbers = nodesOf(program, "int").filter((node) => !counts.has(node));
  yield edited(
    program,
    numbers.map((node, index) => [node, term(index + 1)]),
  );
  const distinct = [...new Set(numbers.map(({ digits }) => digits))];
  yield edited(
    program,
    numbers.map((node) => [node, term(distinct.indexOf(node.digits) + 1)]),
  );
}
