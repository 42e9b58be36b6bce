/** Reads from a program's syntax what a case builder would know had it defined the classes itself. */

import { boundNames, targetsOf } from "../../program/bindings.js";
import { assign, def, dot } from "../../program/build.js";
import type { Expression, Keyword, Program, Statement } from "../../program/syntax.js";
import { walk } from "../../program/walk.js";
import {
  type Builtin,
  type ClassDescription,
  describeClass,
  type Member,
  type NamedObject,
} from "../class-description.js";
import { inspect } from "../inspection/inspect.js";
import { type Callable, itemsOf, scopeFor } from "../inspection/scope.js";
import { isSpecial } from "../inspection/words.js";
import { builtinCalled } from "../parts/builtin-bases.js";

export interface Hierarchy {
  readonly classes: readonly ClassDescription[];
  readonly metaclasses: readonly ClassDescription[];
  readonly descriptorClasses: readonly ClassDescription[];
  readonly instances: readonly NamedObject[];
  readonly descriptors: readonly NamedObject[];
  /** The ordinary attributes, once for each class that defines one or stores it from a method. */
  readonly attributes: readonly string[];
  /** Every name that the program binds at its top level. */
  readonly globals: ReadonlySet<string>;
}

/** A class statement, or a call of a metaclass. */
interface Definition {
  readonly name: string;
  readonly bases: readonly Expression[];
  readonly metaclass: Expression | undefined;
  readonly members: ReadonlyMap<string, Expression | Callable>;
}

const DESCRIPTOR_METHODS = ["__get__", "__set__", "__delete__", "__set_name__"];
const WRAPPERS = ["property", "classmethod", "staticmethod"];

export const everyClassOf = ({ classes, metaclasses, descriptorClasses }: Hierarchy): ClassDescription[] => [
  ...classes,
  ...metaclasses,
  ...descriptorClasses,
];

export const definesClass = (program: Program): boolean =>
  everyClassOf(describeHierarchy(program)).length > 0;

export function describeHierarchy(program: Program): Hierarchy {
  const reader = new Reader(program);
  for (const step of program.steps) reader.read(step);
  const all = [...reader.classes.values()];
  const objects = [...reader.objects.values()];
  return {
    classes: all.filter(({ role }) => role === "plain"),
    metaclasses: all.filter(({ role }) => role === "metaclass"),
    descriptorClasses: all.filter(({ role }) => role === "descriptor"),
    instances: objects.filter(({ type }) => type?.role === "plain"),
    descriptors: objects.filter(({ type }) => type?.role === "descriptor"),
    attributes: reader.attributes,
    globals: boundNames(program.steps),
  };
}

class Reader {
  readonly classes = new Map<string, ClassDescription>();
  readonly objects = new Map<string, NamedObject>();
  readonly attributes: string[] = [];
  private readonly scope;

  constructor(program: Program) {
    this.scope = scopeFor(program);
  }

  read(step: Statement): void {
    const definition = this.definitionIn(step);
    const described = definition && this.describe(definition);
    const type = step.kind === "assign" ? this.typeOf(step.value) : undefined;
    for (const name of boundNames(step)) {
      this.classes.delete(name);
      this.objects.delete(name);
    }
    if (described) this.classes.set(described.name, described);
    else if (type) for (const name of namesAssignedBy(step)) this.objects.set(name, { name, type });
    inspect([step], this.scope);
  }

  private classCalled(name: Expression | undefined): ClassDescription | undefined {
    return name?.kind === "name" ? this.classes.get(name.name) : undefined;
  }

  private typeOf(value: Expression): ClassDescription | undefined {
    if (value.kind === "name") return this.objects.get(value.name)?.type;
    return value.kind === "call" ? this.classCalled(value.callee) : undefined;
  }

  private definitionIn(step: Statement): Definition | undefined {
    if (step.kind === "class") {
      const members = step.body.flatMap((line): (readonly [string, Expression | Callable])[] => {
        if (line.kind === "function") return [[line.name, line] as const];
        const value = line.kind === "assign" || line.kind === "annotatedAssign" ? line.value : undefined;
        return value ? namesAssignedBy(line).map((name) => [name, value] as const) : [];
      });
      const isDataclass = step.decorators.some(
        (decorator) =>
          this.scope.wordOf(decorator.kind === "call" ? decorator.callee : decorator) ===
          "dataclasses.dataclass",
      );
      if (isDataclass) members.unshift(["__init__", initialiserFor(step.body)]);
      return {
        name: step.name,
        bases: step.bases,
        metaclass: metaclassIn(step.keywords),
        members: new Map(members),
      };
    }
    const [name] = namesAssignedBy(step);
    if (!name || step.kind !== "assign" || step.value.kind !== "call") return undefined;
    const { callee, args } = step.value;
    const namespace = args[2];
    if (this.scope.valueOf(callee).kind !== "metaclass" || namespace?.kind !== "dict") return undefined;
    const members = namespace.entries.flatMap(({ key, value }) =>
      key?.kind === "str" ? [[key.value, value] as const] : [],
    );
    return { name, bases: itemsOf(args[1]), metaclass: callee, members: new Map(members) };
  }

  private describe({ name, bases, metaclass, members }: Definition): ClassDescription {
    const own = bases.flatMap((base) => this.classCalled(base) ?? []);
    const builtin = bases.map((base) => builtinCalled(this.scope.wordOf(base))).find(Boolean);
    const role = this.roleOf(bases, own, builtin, members);
    const described = describeClass(name, role, {
      bases: own,
      builtin,
      metaclass: this.classCalled(metaclass),
    });
    for (const [key, value] of members) described.members.set(key, this.memberFor(value));
    addLayout(described, members.get("__slots__"));
    const stored = [...members.values()].flatMap(attributesStoredBy);
    this.attributes.push(
      ...new Set([...described.members.keys(), ...stored].filter((key) => !isSpecial(key))),
    );
    return described;
  }

  private roleOf(
    bases: readonly Expression[],
    own: readonly ClassDescription[],
    builtin: Builtin | undefined,
    members: Definition["members"],
  ): ClassDescription["role"] {
    if (this.scope.classBelow(bases).kind === "metaclass") return "metaclass";
    const isDescriptor =
      DESCRIPTOR_METHODS.some((name) => members.has(name)) ||
      WRAPPERS.includes(builtin?.name ?? "") ||
      own.some(({ role }) => role === "descriptor");
    return isDescriptor ? "descriptor" : "plain";
  }

  private memberFor(value: Expression | Callable): Member {
    if (value.kind === "lambda") return { isCallable: true, required: requiredBy(value, 1) };
    if (value.kind === "function") {
      const wrappers = value.decorators.map((decorator) => this.scope.wordOf(decorator));
      // The others are `@x.setter` and the like.
      const isProperty = wrappers.includes("property") || value.decorators.some(isAccessor);
      if (isProperty) return { isProperty };
      return { isCallable: true, required: requiredBy(value, wrappers.includes("staticmethod") ? 0 : 1) };
    }
    const type = this.typeOf(value);
    if (type?.role === "descriptor") return { descriptor: type };
    const wrapper = value.kind === "call" ? this.scope.wordOf(value.callee) : "";
    return wrapper === "property" ? { isProperty: true } : { isCallable: WRAPPERS.includes(wrapper) };
  }
}

const metaclassIn = (keywords: readonly Keyword[]) =>
  keywords.find(({ name }) => name === "metaclass")?.value;

const isAccessor = (decorator: Expression) =>
  decorator.kind === "attribute" && ["getter", "setter", "deleter"].includes(decorator.name);

function namesAssignedBy(step: Statement): string[] {
  if (step.kind !== "assign" && step.kind !== "annotatedAssign") return [];
  return targetsOf(step).flatMap((target) => (target.kind === "name" ? target.name : []));
}

/** The `__init__` that `dataclass` writes for the fields of this body, less those that it inherits. */
function initialiserFor(body: readonly Statement[]): Callable {
  const fields = body.filter((line) => line.kind === "annotatedAssign");
  const required = fields.filter(({ value }) => !value).flatMap(namesAssignedBy);
  const stores = fields.flatMap(namesAssignedBy).map((name) => assign(dot("self", name), name));
  return def("__init__", ["self", ...required].join(", "), ...stores);
}

function requiredBy({ parameters }: Callable, bound: number) {
  return parameters
    .slice(bound)
    .filter((parameter) => !parameter.default && !parameter.passing.startsWith("var"));
}

/** What a method stores through its first parameter. */
function attributesStoredBy(member: Expression | Callable): string[] {
  if (member.kind !== "function") return [];
  const receiver = member.parameters[0]?.name;
  const names: string[] = [];
  walk(member.body, (node) => {
    for (const target of targetsOf(node)) {
      if (target.kind === "attribute" && target.object.kind === "name" && target.object.name === receiver)
        names.push(target.name);
    }
  });
  return names;
}

function addLayout(owner: ClassDescription, slots: Expression | Callable | undefined): void {
  const names: string[] = [];
  if (slots) walk(slots, (node) => node.kind !== "str" || names.push(node.value));
  const stored = names.filter((name) => name !== "__dict__" && name !== "__weakref__");
  for (const name of stored) owner.members.set(name, { isSlot: true });
  if (stored.length > 0) owner.layout += `${owner.name}/`;
  owner.hasDict ||= !slots || names.includes("__dict__");
  owner.hasWeakref ||= !slots || names.includes("__weakref__");
}
