/** Special methods that print their name and arguments, and then behave well or badly. */

import type { Hazard } from "../program/avoided.js";
import {
  type Argument,
  asynchronous,
  call,
  decorated,
  def,
  type Line,
  lambda,
  or,
  parameters,
  raise,
  returns,
  send,
  str,
  type Term,
  term,
} from "../program/build.js";
import type { Expression, Parameter, Statement } from "../program/syntax.js";
import type { CaseBuilder } from "./case-builder.js";
import type { ClassDescription, NamedObject, Role } from "./class-description.js";
import { show } from "./show.js";

export interface Hook {
  readonly name: string;
  readonly signature: string;
  readonly decorator?: string;
  readonly isAsync?: true;
  /** Results that the caller accepts. They mention no parameter, so they suit any kind of callable. */
  readonly good?: readonly Term[];
  /** Results that the caller refuses or converts. */
  readonly bad?: readonly Term[];
  /** A bad result that CPython itself has trouble with. */
  readonly hazard?: readonly [Hazard, Term];
  /** What the hook does after printing, where a constant result will not serve. */
  readonly body?: (site: Site) => Line[];
  /** The hook runs while the hierarchy is being built, so there it must behave, or later steps lose their names. */
  readonly isVital?: true;
}

/** Stands in `good` for the hook's own label, such as `"A.__add__"`. */
export const LABEL: Term = str("label");

/** A result that fits no machine word. */
export const HUGE = 2 ** 70;

/** A few hooks that work together, and the operations that call them. */
export interface Protocol {
  readonly hooks: readonly Hook[];
  /** The only kind of class that the hooks make sense on. */
  readonly host?: Role;
  readonly setUp?: Line;
  /** The case has one metaclass, and does not change these hooks on it. */
  readonly isFixed?: boolean;
  readonly use: (builder: CaseBuilder, receiver: NamedObject) => Line | Line[];
}

/** Where a member is being put. */
export interface Site {
  readonly builder: CaseBuilder;
  readonly owner: ClassDescription;
  readonly name: string;
  /** Inside the owner's class statement, where `super()` needs no arguments. */
  readonly isInBody: boolean;
  /** Nothing is lost if the member makes a definition or a call fail. */
  readonly mayFail: boolean;
}

export const labelOf = ({ owner, name }: Site): Expression => str(`${owner.name}.${name}`);

/** `self` is the name of the method's first parameter. */
export function mayCallBareSuper({ builder, owner }: Site, self: string): boolean {
  return (self !== "cls" && owner.role !== "metaclass") || builder.has("class-method-super");
}

/** Calls the next definition of the hook, by `super` or by naming the built-in base. */
export function handOver(site: Site, self: string, ...rest: Argument[]): Expression {
  const { builder, owner, name, isInBody } = site;
  const isCooperative = builder.has("super") && (isInBody || site.mayFail) && builder.dice.chance(0.8);
  if (!isCooperative) return call(`${owner.builtin?.name ?? "object"}.${name}`, self, ...rest);
  const isBare = isInBody && mayCallBareSuper(site, self);
  const next = isBare ? call("super") : call("super", owner.name, self);
  return name === "__new__" ? send(next, name, self, ...rest) : send(next, name, ...rest);
}

/** `print("A.__add__", show(self), show(other))` */
function trace(site: Site, signature: string): Expression {
  const args = [labelOf(site)];
  for (const parameter of parameters(signature)) {
    const shown = showParameter(site, parameter);
    if (shown) args.push(shown);
  }
  return { kind: "call", callee: term("print"), args, keywords: [] };
}

function showParameter(site: Site, { name, passing }: Parameter): Expression | undefined {
  if (passing === "varKeyword") return call("sorted", send(name, "items"));
  if (name === "namespace") return site.builder.has("class-dict-keys") ? call("list", name) : undefined;
  if (name === "traceback" && !site.builder.has("tracebacks")) return undefined;
  // Showing a class reads its name, which may call this very hook.
  const mayRecurse = name === "self" && site.name.startsWith("__getattr") && site.owner.role === "metaclass";
  return show(mayRecurse ? call("type", name) : name);
}

const ERRORS = ["AttributeError", "AttributeError", "TypeError", "ValueError"];

export function failure(site: Site): Statement {
  return raise(call(site.builder.dice.pick(ERRORS), labelOf(site)));
}

function goodResult(site: Site, hook: Hook): Term {
  const result = hook.good ? site.builder.dice.pick(hook.good) : null;
  return result === LABEL ? labelOf(site) : result;
}

function badResult({ builder }: Site, { hazard }: Hook, results: readonly Term[]): Term {
  const result = builder.dice.pick(results);
  return hazard?.[1] === result && builder.avoids(hazard[0]) ? call("object") : result;
}

function behaviour(site: Site, hook: Hook): Line[] {
  const { dice } = site.builder;
  if (site.mayFail || !hook.isVital) {
    if (dice.chance(0.06)) return [failure(site)];
    if (hook.bad && dice.chance(0.22)) return [returns(badResult(site, hook, hook.bad))];
  }
  if (hook.body && (!hook.good || hook.isVital || dice.chance(0.85))) return hook.body(site);
  const result = goodResult(site, hook);
  return result === null ? [] : [returns(result)];
}

export function defineHook(site: Site, hook: Hook, name = hook.name): Statement {
  const plain = def(name, hook.signature, trace(site, hook.signature), ...behaviour(site, hook));
  const definition = hook.isAsync ? asynchronous(plain) : plain;
  return hook.decorator ? decorated(hook.decorator, definition) : definition;
}

/** The hook as a lambda, if what it does fits in one. */
export function hookAsLambda(site: Site, hook: Hook): Expression | undefined {
  if (hook.isAsync) return undefined;
  const [only, ...more] = behaviour(site, hook);
  const traced = trace(site, hook.signature);
  if (!only) return lambda(hook.signature, traced);
  if (more.length > 0) return undefined;
  const result = only.kind === "return" ? only.value : only.kind === "call" ? only : undefined;
  return result && lambda(hook.signature, or(traced, result));
}

/** Takes any arguments, so it shows how it was bound. */
export function looseHook(site: Site, hook: Hook): Expression {
  return lambda("*args", or(trace(site, "*args"), goodResult(site, hook)));
}

/** A built-in type's own special method, which need not fit the class or even the name. */
function builtinHook({ builder, owner, name }: Site): Expression {
  const { dice } = builder;
  const mustFit =
    owner.role === "metaclass" && name === "__delattr__" && builder.avoids("object-setattr-on-a-metaclass");
  const donor =
    dice.chance(0.7) || mustFit ? (owner.builtin?.name ?? "object") : dice.pick(["object", "int", "list"]);
  return call("getattr", donor, str(dice.chance(0.25) ? (MIRRORS.get(name) ?? name) : name), null);
}

const MIRRORS = new Map([
  ["__add__", "__radd__"],
  ["__radd__", "__add__"],
  ["__rsub__", "__sub__"],
  ["__ne__", "__eq__"],
  ["__lt__", "__gt__"],
]);

export function mayBeUnreadable(builder: CaseBuilder, name: string): boolean {
  return name !== "__iter__" || builder.root?.name !== "dict" || !builder.avoids("unreadable-iter-on-a-dict");
}

/** Something other than a plain function in a hook's place. */
export function disguisedHook(site: Site, hook: Hook): Expression {
  const { builder, owner } = site;
  const donor = builder.dice.prefer(
    [owner, ...builder.classes],
    (other) => other !== owner && other.members.has(hook.name),
    1,
  );
  // A descendant's hook may hand over to this one, and so to itself.
  const isBorrowable =
    !donor.mro.includes(owner) && donor.role === owner.role && donor.members.has(hook.name);
  if (isBorrowable && builder.dice.chance(0.3)) return term(`${donor.name}.${hook.name}`);
  if (builder.dice.chance(owner.builtin ? 0.4 : 0.15)) return builtinHook(site);
  if ((hook.good || hook.isVital) && builder.dice.chance(0.1)) return term("callable");
  if (!hook.good) return term(null);
  return builder.dice.oneOf(
    () => term(null),
    () => term(null),
    () => term(null),
    () => call("staticmethod", looseHook(site, hook)),
    () => call("classmethod", looseHook(site, hook)),
    () => call("property", lambda("self", or(trace(site, "self"), looseHook(site, hook)))),
    () => (mayBeUnreadable(builder, hook.name) ? call("property") : term(null)),
  );
}

/** A hook that is a descriptor whose own `__get__` raises. */
export function unreadableHook(site: Site): Statement {
  return decorated("property", def(site.name, "self", trace(site, "self"), failure(site)));
}
