/** What classes hold under a name: values, functions, and descriptors of every kind. */

import {
  assign,
  call,
  decorated,
  def,
  del,
  dot,
  type Line,
  lambda,
  list,
  returns,
  send,
  str,
  type Term,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import { type ClassDescription, inherits, type Member } from "../class-description.js";
import type { Feature } from "../feature-table.js";
import {
  defineHook,
  disguisedHook,
  failure,
  type Hook,
  hookAsLambda,
  labelOf,
  mayBeUnreadable,
  mayCallBareSuper,
  type Site,
  unreadableHook,
} from "../hooks.js";
import { DESCRIPTOR_NAME, show } from "../show.js";

interface Value extends Member {
  readonly value: Term;
}

interface Definition extends Member {
  readonly lines: readonly Line[];
}

/** Cases call what they find under this name, and read what they find under the others. */
export const METHOD_NAME = "f";

/** One name inside class `A`, and two names elsewhere. */
export const PRIVATE_NAMES = ["__p", "_A__p"];

export function weightOf(builder: CaseBuilder, feature: Feature, asTheme: number): number {
  return builder.isAbout(feature) ? asTheme : builder.has(feature) ? asTheme / 12 : 0;
}

/** Says who it is and what it was given, so it shows how it was bound. */
const reporter = (site: Site, signature = "*args") =>
  lambda(signature, list(labelOf(site), show(signature.replace("*", ""))));

const accessor = (site: Site, verb: string) =>
  lambda("*args", call("print", labelOf(site), str(verb), show("args")));

function property(site: Site, type = "property"): Term {
  const { dice } = site.builder;
  const getter = dice.chance(0.85) ? reporter(site, "self") : null;
  const setter = dice.chance(0.5) ? accessor(site, "set") : null;
  if (dice.chance(0.3)) return call(type, getter, setter, accessor(site, "delete"));
  return setter ? call(type, getter, setter) : call(type, getter);
}

function ownDescriptor(site: Site): Value {
  const { dice, descriptorClasses, descriptors } = site.builder;
  const shared = descriptors[0]?.type;
  if (shared && dice.chance(0.3)) return { value: DESCRIPTOR_NAME, descriptor: shared };
  const descriptor = dice.pick(descriptorClasses);
  const { name, builtin } = descriptor;
  if (builtin?.name === "property") return { value: property(site, name), descriptor };
  return builtin
    ? { value: call(name, reporter(site)), descriptor, isCallable: true }
    : { value: call(name), descriptor };
}

/** `classmethod` and `staticmethod` round a function, or round another descriptor. */
function wrapped(site: Site, wrapper: string): Value {
  const { dice, descriptorClasses } = site.builder;
  if (dice.chance(0.65)) return { value: call(wrapper, reporter(site)), isCallable: true };
  const inner = dice.oneOf(
    () => (descriptorClasses.length > 0 ? ownDescriptor(site).value : labelOf(site)),
    () => call("property", reporter(site, "self")),
    () => call(dice.pick(["staticmethod", "classmethod"]), reporter(site)),
  );
  return { value: call(wrapper, inner), isCallable: dice.chance(0.4) };
}

/** Callables that are not plain functions. Some bind and some do not. */
function otherCallable(site: Site): Term {
  return site.builder.dice.oneOf<Term>(
    () => "slice",
    () => "object.__init__",
    () => "str.upper",
    () => call("types.MethodType", reporter(site), str("bound")),
    () => call("functools.partial", reporter(site), str("given")),
  );
}

export function drawValue(site: Site): Value {
  const { builder } = site;
  const { dice } = builder;
  const isMethod = site.name === METHOD_NAME;
  const earlier = builder.classes[0];
  return dice.weighted<() => Value>([
    [isMethod ? 1 : 5, () => ({ value: labelOf(site) })],
    [0.5, () => ({ value: dice.pick([null, 0, false]) })],
    [isMethod ? 7 : 1, () => ({ value: reporter(site), isCallable: true })],
    [builder.descriptorClasses.length > 0 ? (isMethod ? 3 : 12) : 0, () => ownDescriptor(site)],
    [weightOf(builder, "properties", isMethod ? 2 : 9), () => ({ value: property(site), isProperty: true })],
    [isMethod ? 1.5 : 0.5, () => ({ value: dice.pick(["callable", "len"]), isCallable: true })],
    [weightOf(builder, "classmethods", 9), () => wrapped(site, "classmethod")],
    [weightOf(builder, "staticmethods", 9), () => wrapped(site, "staticmethod")],
    [weightOf(builder, "builtin-descriptors", 5), () => ({ value: otherCallable(site), isCallable: true })],
    [earlier ? 0.3 : 0, () => ({ value: earlier?.name ?? null })],
    [site.mayFail ? 0.8 : 0, () => ({ value: dot(builder.anyClass().name, builder.anyName()) })],
  ])();
}

/** A method or accessor that goes on to the next definition of its name. */
function cooperative(site: Site): Definition {
  const { builder, owner, name } = site;
  const next = (self: string) =>
    mayCallBareSuper(site, self) && builder.dice.chance(0.75)
      ? call("super")
      : call("super", owner.name, self);
  const report = (self: string, found: Term) => returns(list(labelOf(site), show(self), show(found)));
  const follow = (self: string) => {
    if (!inherits(owner, name)) return call("getattr", next(self), str(name), null);
    const isCallable = owner.mro.find((layer) => layer.members.has(name))?.members.get(name)?.isCallable;
    return isCallable ? send(next(self), name) : dot(next(self), name);
  };
  return builder.dice.weighted<() => Definition>([
    [4, () => ({ lines: [def(name, "self", report("self", follow("self")))], isCallable: true })],
    [
      2,
      () => ({
        lines: [decorated("classmethod", def(name, "cls", report("cls", follow("cls"))))],
        isCallable: true,
      }),
    ],
    [2, () => ({ lines: [decorated("property", def(name, "self", report("self", follow("self"))))] })],
    [1, () => ({ lines: [def(name, "self", report("self", "__class__"))], isCallable: true })],
  ])();
}

/** A method that works on another of the case's names, wherever its object has that. */
function working(site: Site): Definition {
  const { builder, name } = site;
  const isClassMethod = builder.has("classmethods") && builder.dice.chance(0.25);
  const self = isClassMethod ? "cls" : "self";
  const key = builder.dice.pick(builder.names.filter((other) => other !== name));
  const place = dot(self, key);
  const change = builder.dice.pick([[], [], [assign(place, labelOf(site))], [del(place)]]);
  const method = def(name, self, ...change, returns(list(labelOf(site), show(self), show(place))));
  return { lines: [isClassMethod ? decorated("classmethod", method) : method], isCallable: true };
}

/** A base's property with one accessor replaced. */
function revisedProperty(site: Site, base: ClassDescription): Definition {
  const verb = site.builder.dice.pick(["getter", "getter", "setter", "deleter"]);
  const revised = send(
    `${base.name}.${site.name}`,
    verb,
    verb === "getter" ? reporter(site) : accessor(site, verb),
  );
  return { lines: [assign(site.name, revised)], isProperty: true };
}

function decoratedProperty(site: Site): Definition {
  const { builder, owner, name } = site;
  const { dice } = builder;
  const outcome = dice.chance(0.3) ? failure(site) : returns(list(labelOf(site), show("self")));
  const lines = [decorated("property", def(name, "self", outcome))];
  for (const verb of dice.some(["setter", "deleter", "getter"], 0.3)) {
    lines.push(
      decorated(
        `${name}.${verb}`,
        def(name, "*args", call("print", str(`${owner.name}.${name} ${verb}`), show("args"))),
      ),
    );
  }
  return { lines, isProperty: true };
}

export function drawDefinition(site: Site): Definition {
  const { builder, name, owner } = site;
  const holder = owner.mro.find(({ members }) => members.has(name));
  const isRevisable =
    holder?.members.get(name)?.isProperty && !owner.metaclass && !PRIVATE_NAMES.includes(name);
  if (isRevisable && builder.dice.chance(0.5)) return revisedProperty(site, holder);
  const sibling = owner.members.get("x");
  if (sibling && !sibling.isSlot && name !== "x" && builder.dice.chance(0.12))
    return { ...sibling, lines: [assign(name, "x")] };
  if (builder.isAbout("super") && builder.dice.chance(inherits(site.owner, name) ? 0.55 : 0.15))
    return cooperative(site);
  if (builder.isAbout("properties") && builder.dice.chance(0.2)) return decoratedProperty(site);
  if (name === METHOD_NAME && builder.dice.chance(0.3)) return working(site);
  const { value, ...member } = drawValue(site);
  return { lines: [assign(name, value)], ...member };
}

function isDisguised(site: Site, hook: Hook): boolean {
  return (
    (site.mayFail || !hook.isVital) &&
    site.builder.dice.chance(site.builder.isAbout("hook-descriptors") ? 0.5 : 0.13)
  );
}

export function drawHookDefinition(site: Site, hook: Hook): Line {
  if (!isDisguised(site, hook)) return defineHook(site, hook);
  return mayBeUnreadable(site.builder, hook.name) && site.builder.dice.chance(0.15)
    ? unreadableHook(site)
    : assign(hook.name, disguisedHook(site, hook));
}

/** Undefined if the hook that was drawn needs a `def`. */
export function drawHookValue(site: Site, hook: Hook): Term | undefined {
  return isDisguised(site, hook) ? disguisedHook(site, hook) : hookAsLambda(site, hook);
}
