import { assign, call, decorated, def, dot, item, returns, str } from "../../../program/build.js";
import type { Program, Statement } from "../../../program/syntax.js";
import { edited, replaced, without } from "../tree/edit.js";
import {
  asAssignment,
  asAttributeStore,
  type Class,
  classesOf,
  classNamed,
  definedName,
  freshNumber,
  isDefinition,
  isDunder,
  isIdentifier,
  membersOf,
  reads,
} from "../tree/inspect.js";
import { inDependencyOrder } from "../tree/order.js";
import { needsOf } from "../tree/scope.js";
import { nodesOf } from "../tree/sites.js";
import { asMethod } from "../tree/spellings.js";

/** Puts a number, a method or a property in the place of a slot, a descriptor or any other member. */
export function* replaceMembersWithPlainer(program: Program): Iterable<Program> {
  const number = freshNumber(program);
  for (const member of membersOf(program)) {
    const name = attributeDefinedBy(member);
    if (name === undefined) continue;
    const methods = [def(name, "self"), def(name, "self", returns(number))];
    for (const plainer of [
      assign(name, number),
      assign(name, call("property")),
      ...methods,
      ...methods.map((method) => decorated("property", method)),
    ]) {
      yield withoutLastUse(replaced(program, member, plainer), member);
    }
  }
}

function attributeDefinedBy(member: Statement): string | undefined {
  let name = definedName(member);
  if (name === "__slots__") name = nodesOf(member, "str")[0]?.value;
  return name !== undefined && isIdentifier(name) && !isDunder(name) ? name : undefined;
}

/** Drops the definitions that only `removed` used. */
function withoutLastUse(program: Program, removed: Statement): Program {
  const used = needsOf(removed).map(({ name }) => name);
  const isIdle = (step: Statement) =>
    isDefinition(step) && used.some((name) => name === definedName(step) && !reads(program.steps, name));
  return without(program, program.steps.slice(0, -1).filter(isIdle));
}

/** A deletion that only serves to change what a name gives becomes an assignment. */
export function* replaceDeletionWithAssignment(program: Program): Iterable<Program> {
  for (const step of program.steps.slice(0, -1)) {
    const [target] = step.kind === "delete" ? step.targets : [];
    if (target?.kind === "attribute") yield replaced(program, step, assign(target, freshNumber(program)));
  }
}

export function* moveMemberToBase(program: Program): Iterable<Program> {
  for (const child of classesOf(program)) {
    for (const base of child.bases.flatMap((reference) => classNamed(program, reference) ?? [])) {
      for (const member of child.body) {
        yield inDependencyOrder(
          edited(program, [
            [member, []],
            [base.body, [...base.body, member]],
          ]),
        );
      }
    }
  }
}

/** `A.x = 1` becomes a line of the body of `A`, and `A.__bases__ = (B,)` its header. */
export function* moveAssignmentIntoClass(program: Program): Iterable<Program> {
  for (const step of program.steps.slice(0, -1)) {
    const store = asAttributeStore(step);
    const owner = store && classNamed(program, store.object);
    if (!owner) continue;
    const { name, value } = store;
    const others = owner.body.filter((member) => definedName(member) !== name);
    const changed: Class =
      name === "__bases__" && value.kind === "tuple"
        ? { ...owner, bases: value.items }
        : { ...owner, body: [...others, asMethod(assign(name, value))] };
    const moved = inDependencyOrder(
      edited(program, [
        [step, []],
        [owner, changed],
      ]),
    );
    yield moved;
    yield storingDirectly(moved);
  }
}

/** A hook that now exists from the start may catch a store that used to reach the instance's dictionary. */
function storingDirectly(program: Program): Program {
  const stores = program.steps.slice(0, -1).flatMap((step) => asAssignment(step)?.target ?? []);
  return edited(
    program,
    stores.flatMap((target) =>
      target.kind === "attribute" && !isDunder(target.name) && !classNamed(program, target.object)
        ? [[target, item(dot(target.object, "__dict__"), str(target.name))] as const]
        : [],
    ),
  );
}
