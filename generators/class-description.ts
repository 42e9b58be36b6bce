/**
 * What a generator believes about the classes that it has defined. It serves only to aim operations and to
 * keep most definitions legal: it is rough, it goes stale, and no expected result comes from it.
 */

import type { Term } from "../program/build.js";
import type { Parameter } from "../program/syntax.js";

export type Role = "plain" | "metaclass" | "descriptor";

export interface Builtin {
  readonly name: string;
  /** What a subclass is called with. */
  readonly contents: readonly Term[];
  readonly isVariableSize?: true;
  readonly hasDict?: true;
  readonly hasWeakref?: true;
}

export interface Member {
  readonly isCallable?: boolean;
  /** The parameters that a call must fill. Only a person's methods have any. */
  readonly required?: readonly Parameter[];
  readonly isSlot?: true;
  readonly isProperty?: true;
  /** The case's own class that the member is an instance of. */
  readonly descriptor?: ClassDescription;
}

export interface ClassDescription {
  readonly name: string;
  readonly role: Role;
  readonly bases: readonly ClassDescription[];
  /** Of the case's own classes only. */
  readonly mro: ClassDescription[];
  readonly builtin: Builtin | undefined;
  readonly members: Map<string, Member>;
  metaclass: ClassDescription | undefined;
  /** The ancestors that add storage, as a path. Two classes combine if one's path starts with the other's. */
  layout: string;
  hasDict: boolean;
  hasWeakref: boolean;
}

/** An object that has a global name: an instance, or a class as an instance of its metaclass. */
export interface NamedObject {
  readonly name: string;
  type: ClassDescription | undefined;
  readonly asClass?: ClassDescription;
}

export interface Heritage {
  readonly bases?: readonly ClassDescription[];
  /** A built-in base, which comes after the others. */
  readonly builtin?: Builtin | undefined;
  readonly metaclass?: ClassDescription | undefined;
}

export function describeClass(
  name: string,
  role: Role,
  { bases = [], builtin, metaclass }: Heritage,
): ClassDescription {
  const made: ClassDescription = {
    name,
    role,
    bases,
    mro: [],
    builtin: builtin ?? bases.find((base) => base.builtin)?.builtin,
    members: new Map(),
    metaclass: winningMetaclass(bases, metaclass) ?? metaclass,
    layout: widestLayout(bases, builtin) ?? "",
    hasDict: builtin?.hasDict ?? bases.some((base) => base.hasDict),
    hasWeakref: builtin?.hasWeakref ?? bases.some((base) => base.hasWeakref),
  };
  made.mro.push(made, ...(linearise(bases) ?? bases));
  return made;
}

export function isLegal({ bases = [], builtin, metaclass }: Heritage): boolean {
  const hasMetaclass = metaclass !== undefined || bases.some((base) => base.metaclass);
  return (
    linearise(bases) !== undefined &&
    widestLayout(bases, builtin) !== undefined &&
    (!hasMetaclass || winningMetaclass(bases, metaclass) !== undefined)
  );
}

function linearise(bases: readonly ClassDescription[]): ClassDescription[] | undefined {
  if (bases.length < 2) return bases[0]?.mro ?? [];
  const merged: ClassDescription[] = [];
  let queues = [...bases.map((base) => base.mro), bases];
  while (queues.some((queue) => queue.length > 0)) {
    const next = queues
      .map(([head]) => head)
      .find((head) => head && queues.every((queue) => queue.indexOf(head, 1) < 0));
    if (!next) return undefined;
    merged.push(next);
    queues = queues.map((queue) => (queue[0] === next ? queue.slice(1) : queue));
  }
  return merged;
}

function widestLayout(bases: readonly ClassDescription[], builtin: Builtin | undefined): string | undefined {
  const layouts = [builtin ? `${builtin.name}/` : "", ...bases.map((base) => base.layout)];
  return layouts.find((widest) => layouts.every((layout) => widest.startsWith(layout)));
}

function winningMetaclass(
  bases: readonly ClassDescription[],
  declared: ClassDescription | undefined,
): ClassDescription | undefined {
  const rivals = [declared, ...bases.map((base) => base.metaclass)].filter((rival) => rival !== undefined);
  return rivals.find((winner) => rivals.every((rival) => winner.mro.includes(rival)));
}

export const classAsObject = (asClass: ClassDescription): NamedObject => ({
  name: asClass.name,
  type: asClass.metaclass,
  asClass,
});

/** The classes in which an attribute of `receiver` is looked up. */
export function layersOf({ type, asClass }: NamedObject): ClassDescription[] {
  return [...(asClass?.mro ?? []), ...(type?.mro ?? [])];
}

export function membersNamed(receiver: NamedObject, name: string): Member[] {
  return layersOf(receiver)
    .map((layer) => layer.members.get(name))
    .filter((member) => member !== undefined);
}

export const memberOf = (heir: ClassDescription, name: string): Member | undefined =>
  heir.mro.find(({ members }) => members.has(name))?.members.get(name);

export const inherits = (heir: ClassDescription | undefined, name: string): boolean =>
  heir?.mro.some((layer) => layer.members.has(name)) ?? false;

export function areRelated(one: ClassDescription | undefined, other: ClassDescription | undefined): boolean {
  return one !== undefined && other !== undefined && (one.mro.includes(other) || other.mro.includes(one));
}
