/** Defines one class, by a statement or by calling its metaclass. */

import {
  type Argument,
  assign,
  call,
  defineClass,
  dict,
  keyword,
  type Line,
  str,
  type Term,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import {
  type ClassDescription,
  describeClass,
  type Heritage,
  inherits,
  type Member,
  type Role,
} from "../class-description.js";
import type { Hook, Site } from "../hooks.js";
import { drawDefinition, drawHookDefinition, drawHookValue, drawValue, PRIVATE_NAMES } from "./members.js";
import { drawSlots } from "./slots.js";

export interface Plan extends Heritage {
  readonly name: string;
  readonly role: Role;
  readonly attributes: readonly string[];
  readonly hooks: readonly Hook[];
  /** Anything goes, because no later step needs the definition to succeed. */
  readonly mayFail?: boolean;
}

/** Undefined if the definition needs a feature that is off. */
export function define(builder: CaseBuilder, plan: Plan): ClassDescription | undefined {
  const drawn = drawClass(builder, plan);
  return builder.add(drawn.definition) ? drawn.description : undefined;
}

export function drawClass(
  builder: CaseBuilder,
  plan: Plan,
): { definition: Line; description: ClassDescription } {
  const { dice } = builder;
  const { name, mayFail = false } = plan;
  const owner = describeClass(name, plan.role, plan);
  const isInBody = !(builder.isAbout("dynamic-classes") && dice.chance(0.4));
  const keywords = drawKeywords(builder, owner, mayFail);
  const body: Line[] = [];
  const entries: [Term, Term][] = [];

  const put = (key: string, value: Term, member: Member = {}) => {
    const line = assign(key, value);
    if (!builder.allowsInBody(owner, [line])) return;
    if (isInBody) body.push(line);
    else entries.push([str(key), value]);
    owner.members.set(key, member);
  };
  const write = (key: string, lines: readonly Line[], member: Member = {}) => {
    if (!builder.allowsInBody(owner, lines)) return;
    body.push(...lines);
    owner.members.set(key, member);
  };
  // CPython refuses a class variable that has the name of a slot.
  const isFree = (key: string) =>
    ![key, ...(PRIVATE_NAMES.includes(key) ? PRIVATE_NAMES : [])].some((taken) => owner.members.has(taken)) ||
    (mayFail && dice.chance(0.3));
  const siteOf = (key: string): Site => ({ builder, owner, name: key, isInBody, mayFail });

  const slots = drawSlots(builder, owner, mayFail);
  if (slots !== undefined) put("__slots__", slots);
  for (const key of plan.attributes.filter(isFree)) {
    if (isInBody) {
      const definition = drawDefinition(siteOf(key));
      write(key, definition.lines, definition);
    } else {
      const drawn = drawValue(siteOf(key));
      put(key, drawn.value, drawn);
    }
  }
  for (const hook of plan.hooks.filter((hook) => isFree(hook.name))) {
    if (isInBody) write(hook.name, [drawHookDefinition(siteOf(hook.name), hook)]);
    else {
      const value = drawHookValue(siteOf(hook.name), hook);
      if (value !== undefined) put(hook.name, value);
    }
  }

  const bases = [...owner.bases, ...(plan.builtin ? [plan.builtin] : [])].map((base) => base.name);
  const declared = plan.metaclass ? [keyword("metaclass", plan.metaclass.name)] : [];
  const definition = isInBody
    ? defineClass(name, [...bases, ...declared, ...keywords], ...body)
    : assign(name, call(plan.metaclass?.name ?? "type", str(name), bases, dict(...entries), ...keywords));
  return { definition, description: owner };
}

function drawKeywords(builder: CaseBuilder, owner: ClassDescription, mayFail: boolean): Argument[] {
  const { dice } = builder;
  const isWanted =
    builder.has("class-keywords") && dice.chance(builder.isAbout("class-keywords") ? 0.7 : 0.15);
  if (!isWanted) return [];
  if (mayFail) return [keyword(dice.pick(["flag", "flag", "other"]), 1)];
  return inherits(owner, "__init_subclass__") ? [keyword("flag", str(owner.name))] : [];
}

/** The hooks of the case's protocols that a new class of this role defines. */
export function drawHooks(builder: CaseBuilder, role: Role, expected: number): Hook[] {
  const suitable: Hook[] = [];
  for (const { hooks, host = role } of [...builder.protocols, ...builder.unmodelledProtocols])
    if (host === role) suitable.push(...hooks);
  const drawn = builder.dice.some(suitable, Math.min(0.6, expected / suitable.length));
  return drawn.filter((hook, index) => drawn.findIndex(({ name }) => name === hook.name) === index);
}
