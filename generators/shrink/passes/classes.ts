import { boundNames } from "../../../program/bindings.js";
import { assign, call, defineClass, dot, item, keyword, str, term } from "../../../program/build.js";
import type { Block, Expression, Program } from "../../../program/syntax.js";
import { isBuiltInBase } from "../families.js";
import { type Edit, edited, replaced, without } from "../tree/edit.js";
import {
  asAssignment,
  asClassCall,
  type Class,
  classesOf,
  classNamed,
  definedName,
  dottedName,
  importedNames,
  isCallOf,
  isIdentifier,
  reads,
  roleOf,
  unusedName,
} from "../tree/inspect.js";
import { inDependencyOrder } from "../tree/order.js";
import { needsOf } from "../tree/scope.js";
import { nodesOf, sitesOf, statementAround } from "../tree/sites.js";
import { asMethod } from "../tree/spellings.js";
import { substitute } from "../tree/substitute.js";

/** Drops a definition and sends its uses elsewhere. A base that then appears twice is listed once. */
function redirected(program: Program, definition: Class, heir: Expression): Program {
  const steps = substitute(without(program.steps, [definition]), new Map([[definition.name, heir]]));
  const distinct = ({ bases }: Class) =>
    bases.filter(
      (base, index) =>
        base.kind !== "name" || !bases.slice(0, index).some((other) => reads(other, base.name)),
    );
  return { steps: steps.map((step) => (step.kind === "class" ? { ...step, bases: distinct(step) } : step)) };
}

export function* replaceClassWithBase(program: Program): Iterable<Program> {
  const imported = importedNames(program);
  for (const definition of classesOf(program).reverse()) {
    // A class from a module is shared with other cases, and this one might go on to change it.
    const bases = definition.bases.filter((base) => !needsOf(base).some(({ name }) => imported.has(name)));
    for (const base of bases) yield redirected(program, definition, base);
  }
}

/** Puts `int` or an empty class in the place of a base from a module, and drops the import. */
export function* replaceImportedBases(program: Program): Iterable<Program> {
  for (const step of program.steps.filter(({ kind }) => kind === "import" || kind === "importFrom")) {
    const bases = classesOf(program).flatMap((each) =>
      each.bases.filter((base) => [...boundNames(step)].some((name) => reads(base, name))),
    );
    if (bases.length === 0) continue;
    const name = unusedName("Base", program);
    yield edited(program, [[step, defineClass(name, [])], ...bases.map((base): Edit => [base, term(name)])]);
    yield edited(program, [[step, []], ...bases.map((base): Edit => [base, term("int")])]);
  }
}

/** Takes a class out of the middle of a hierarchy, and leaves its other uses. */
export function* skipBase(program: Program): Iterable<Program> {
  for (const base of classesOf(program).flatMap(({ bases }) => bases)) {
    const skipped = classNamed(program, base);
    if (skipped) yield without(replaced(program, base, skipped.bases), [skipped]);
  }
}

/** Makes one class of a class and its base. */
export function* mergeClassWithBase(program: Program): Iterable<Program> {
  for (const child of classesOf(program).reverse()) {
    for (const reference of child.bases) {
      const base = classNamed(program, reference);
      if (!base || base === child) continue;
      const overridden = boundNames(child.body);
      const inherited = base.body.filter((member) => !overridden.has(definedName(member) ?? ""));
      const keywords = base.keywords.filter(({ name }) => !child.keywords.some((own) => own.name === name));
      const bases = replaced(child.bases, reference, base.bases);
      const bodies = [
        [...inherited, ...child.body],
        [...child.body, ...base.body],
        withJoinedSlots([...base.body, ...child.body]),
      ];
      for (const body of bodies) {
        const merged = { ...child, bases, keywords: [...keywords, ...child.keywords], body };
        yield inDependencyOrder(redirected(replaced(program, child, merged), base, term(child.name)));
      }
    }
  }
}

function withJoinedSlots(members: Block): Block {
  const declarations = members.filter((member) => definedName(member) === "__slots__");
  const names = new Set(nodesOf(declarations, "str").map(({ value }) => value));
  const joined = declarations.length > 1 ? [assign("__slots__", [...names].map(str))] : [];
  return [...joined, ...without(members, declarations)];
}

/** Lets one class do the work of another of its sort. */
export function* replaceClassWithPeer(program: Program): Iterable<Program> {
  const classes = classesOf(program);
  for (const definition of classes.toReversed()) {
    for (const peer of classes) {
      const isAlike = peer !== definition && roleOf(peer, program) === roleOf(definition, program);
      if (isAlike && !reads(peer, definition.name))
        yield inDependencyOrder(redirected(program, definition, term(peer.name)));
    }
  }
}

/** `class A(metaclass=Meta): x = 1` becomes `A = Meta()` with `x` in its dictionary, and `Meta` an ordinary class. */
export function* replaceClassWithInstance(program: Program): Iterable<Program> {
  const classes = classesOf(program);
  const typeBases = classes.flatMap(({ bases }) => bases.filter((base) => dottedName(base) === "type"));
  for (const definition of classes) {
    const { name, bases, keywords, body } = definition;
    const metaclass = keywords.find((each) => each.name === "metaclass")?.value;
    if (!metaclass || bases.length > 0 || !classNamed(program, metaclass)) continue;
    const stores = body.flatMap((member) => {
      const [key, value] = [definedName(member), asAssignment(member)?.value];
      return key && value ? assign(item(dot(name, "__dict__"), str(key)), value) : [];
    });
    yield without(replaced(program, definition, [assign(name, call(metaclass)), ...stores]), typeBases);
    yield redirected(without(program, typeBases), definition, call(metaclass));
  }
}

/** `class C(A, B)` becomes `class C(A)` below `class A(B)`, which keeps the MRO. */
export function* chainBases(program: Program): Iterable<Program> {
  for (const { bases } of classesOf(program)) {
    const [first, ...others] = bases;
    const parent = first && others.length > 0 && classNamed(program, first);
    if (parent)
      yield inDependencyOrder(
        edited(program, [
          [parent.bases, others],
          [bases, [first]],
        ]),
      );
  }
}

/** Puts an empty class in the place of a built-in base, or of all bases of that type. */
export function* replaceBuiltInBases(program: Program): Iterable<Program> {
  const bases = classesOf(program).flatMap((each) => each.bases.filter(isBuiltInBase));
  const name = unusedName("Base", program);
  for (const type of new Set(bases.map(dottedName))) {
    const alike = bases.filter((base) => dottedName(base) === type);
    yield without(program, alike);
    const { steps } = edited(
      program,
      alike.map((base): Edit => [base, term(name)]),
    );
    yield { steps: [defineClass(name, []), ...steps] };
  }
}

/** `type("A", (B,), {"x": 1})` becomes a class statement, in the place of its statement or before it. */
export function* writeClassStatement(program: Program): Iterable<Program> {
  for (const site of sitesOf(program)) {
    const { node } = site;
    const parts = asClassCall(node);
    const host = statementAround(site);
    if (!parts || !host) continue;
    const isWhole = (host.kind === "assign" || host.kind === "expression") && host.value === node;
    const name = (isWhole && definedName(host)) || unusedName("Made", program);
    const members = parts.entries.flatMap(({ key, value }) =>
      key?.kind === "str" && isIdentifier(key.value) ? asMethod(assign(key.value, value)) : [],
    );
    const metaclass = isCallOf(node, "type") ? [] : [keyword("metaclass", parts.callee)];
    const definition = defineClass(name, [...parts.bases, ...metaclass, ...parts.keywords], ...members);
    if (isWhole) yield replaced(program, host, definition);
    yield replaced(program, host, [definition, replaced(host, node, term(name))]);
  }
}
