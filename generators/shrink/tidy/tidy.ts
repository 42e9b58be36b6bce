import { targetsOf } from "../../../program/bindings.js";
import { call, str, term } from "../../../program/build.js";
import type { Expression, Program, Statement } from "../../../program/syntax.js";
import { isLiteral, type Node, rewrite, someNode } from "../../../program/walk.js";
import { type Edit, edited } from "../tree/edit.js";
import {
  asAttributeStore,
  classNamed,
  definedName,
  dottedName,
  isCallOf,
  isDefinition,
  isDunder,
  roleOf,
} from "../tree/inspect.js";
import { inDependencyOrder } from "../tree/order.js";
import { nodesOf } from "../tree/sites.js";
import { renameAttributes, renameGlobals, renameLocals, separateDefinitions } from "./names.js";

/** Gives a few versions of a program that are as simple as it is. The first that still fails is kept. */
export type Tidying = (program: Program) => Iterable<Program>;

/** Each runs once, when nothing more can be removed, so that what is left of one fault reads the same. */
export const TIDYINGS: readonly Tidying[] = [
  separateDefinitions,
  orderSteps,
  orderActions,
  orderMembers,
  orderSlots,
  moveResultLast,
  renameGlobals,
  labelPrints,
  renameAttributes,
  renameLocals,
  renumber,
  roundCounts,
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

/** Instances are set up before classes are changed. */
function* orderActions(program: Program): Iterable<Program> {
  const changesClass = (step: Statement) =>
    targetsOf(step).some((target) => target.kind === "attribute" && classNamed(program, target.object));
  const earlier = program.steps
    .slice(0, -1)
    .sort((a, b) => Number(changesClass(a)) - Number(changesClass(b)));
  yield { steps: [...earlier, ...program.steps.slice(-1)] };
}

/** `__slots__`, then values, then special methods by name, then other methods. */
function* orderMembers(program: Program): Iterable<Program> {
  const key = (member: Statement): string => {
    const name = definedName(member) ?? "";
    if (name === "__slots__") return "0";
    // `__delete__` sorts between `__get__` and `__set__`.
    const place = isDunder(name) ? `0${name.replace("__delete__", "__set_")}` : "1";
    return `${member.kind === "function" ? 2 : 1}${place}`;
  };
  const byKey = (a: Statement, b: Statement) => Number(key(a) > key(b)) - Number(key(a) < key(b));
  yield rewrite(program, {
    statement: (node) => (node.kind === "class" ? { ...node, body: node.body.toSorted(byKey) } : node),
  });
}

/** Special names come last. The others are yet to be renamed. */
function* orderSlots(program: Program): Iterable<Program> {
  const rank = (slot: Expression) => Number(slot.kind === "str" && isDunder(slot.value));
  const lists = nodesOf(program, "assign").flatMap((node) =>
    definedName(node) === "__slots__" && node.value.kind === "tuple" ? [node.value.items] : [],
  );
  yield edited(
    program,
    lists.map((slots) => [slots, slots.toSorted((a, b) => rank(a) - rank(b))]),
  );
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
  const labelled = (method: Node, owner: string, name: string): Edit[] =>
    nodesOf(method, "call")
      .filter((node) => isCallOf(node, "print") && node.args.every(isLiteral))
      .map((node) => [node, call("print", str(isDunder(name) ? `${owner}.${name}` : `in ${owner}`))]);
  const inClasses = nodesOf(program, "class").flatMap((owner) =>
    owner.body.flatMap((member) => labelled(member, owner.name, definedName(member) ?? "")),
  );
  const assigned = program.steps.flatMap((step) => {
    const store = asAttributeStore(step);
    const owner = store && dottedName(store.object);
    return owner ? labelled(store.value, owner, store.name) : [];
  });
  yield edited(program, [...inClasses, ...assigned]);
}

/** Numbers count up from 1, or failing that, equal numbers stay equal. */
function* renumber(program: Program): Iterable<Program> {
  const counts = new Set(countsIn(program));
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

function* roundCounts(program: Program): Iterable<Program> {
  const counts = countsIn(program).filter((count) => count.kind === "int" && Number(count.digits) > 2);
  for (const round of [100, 1000])
    yield edited(
      program,
      counts.map((count) => [count, term(round)]),
    );
}

function countsIn(program: Program): Expression[] {
  return nodesOf(program, "call").flatMap((node) => (isCallOf(node, "range") ? node.args : []));
}
