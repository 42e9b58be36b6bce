import type { PyType } from "../model/core.js";
import type { RuleName } from "../model/rules.js";
import type { EarlierDecision } from "./trace.js";

/** What the traced step touched. */
export interface Reach {
  /** The classes that took part, with all their ancestors. */
  readonly classes: ReadonlySet<PyType>;
  /** The classes that rules were applied to. */
  readonly subjects: ReadonlySet<PyType>;
  /** The classes whose own type it asked for. */
  readonly askedForType: ReadonlySet<PyType>;
  /** The attributes and methods that it asked for. */
  readonly names: ReadonlySet<string>;
  readonly rules: readonly RuleName[];
}

interface Entry extends Omit<EarlierDecision, "isRead"> {
  readonly subject: PyType;
  /** The class that it changed or helped to make. */
  readonly owner: PyType;
  /** Its name had been looked up by then, so a target may have remembered the answer. */
  readonly followsRead: boolean;
}

type Test = (entry: Entry, reach: Reach) => boolean;

const ATTRIBUTE_HOOK = /^__(getattr|getattribute|setattr|delattr|get|set|delete)__$/;
const HIERARCHY_NAMES = ["__mro__", "mro"];
const LISTING_NAMES = ["__dict__", "__dir__"];

const always: Test = () => true;
const never: Test = () => false;
const asksForType: Test = ({ owner }, { askedForType }) => askedForType.has(owner);

/** A method that is gone is not looked up, so any operation of its kind may have depended on it. */
const usesMethod: Test = ({ name }, { names, rules }) => {
  const telling = rules.filter((rule) => rule !== "construct.initialised");
  const isOnlyAccess = telling.length > 0 && telling.every(isOfAttributes);
  return names.has(name) || (ATTRIBUTE_HOOK.test(name) ? telling.some(isOfAttributes) : !isOnlyAccess);
};

/** By either spelling, or by listing the names. */
const usesPrivateName: Test = ({ name: mangled }, { names }) =>
  [...names].some(
    (name) =>
      name === mangled || LISTING_NAMES.includes(name) || (name.startsWith("__") && mangled.endsWith(name)),
  );

/** The merge does more than join the bases' lines only if they share a class besides `object`. */
const dependsOnOrder: Test = ({ owner }, { names, rules }) => {
  const inherited = owner.bases.items.flatMap(ancestorsOf).filter(({ base }) => base);
  const distinct = [...new Set(inherited)];
  const isContested = (name: string) => {
    const holders = distinct.filter(({ dict }) => dict.has(name));
    return holders.length > 1 && holders.some(({ isHeap }) => isHeap);
  };
  const asksOrder =
    rules.some((rule) => rule === "super.own" || rule === "super.sibling" || rule === "super.from-class") ||
    [...names].some((name) => HIERARCHY_NAMES.includes(name) || isContested(name));
  return distinct.length < inherited.length && asksOrder;
};

/** The rules whose effect outlasts a step, each with the test for whether a later step reads that effect. */
const CHANGES: Partial<Record<RuleName, Test>> = {
  "class.modified": ({ name, followsRead }, { names }) => followsRead && names.has(name),
  "slots.assigned": usesMethod,
  "slots.deleted": usesMethod,
  "slots.propagated": usesMethod,
  "reassign.bases": always,
  "reassign.rolled-back": always,
  "reassign.class": always,
  "reassign.dict": always,
  "reassign.dict-deleted": always,
  "reassign.name": (_, { names }) => names.has("__name__") || names.has("__qualname__"),
  "property.copy": always,
  "private.attribute": usesPrivateName,
  "match.registered": (_, { rules }) => rules.some((rule) => /^match\.(not-)?(sequence|mapping)$/.test(rule)),
};

/** The same for those that go into making a class. */
const DEFINITIONS: Partial<Record<RuleName, Test>> = {
  "metaclass.keyword": asksForType,
  "metaclass.derived": (entry, reach) => reach.subjects.has(entry.subject) || asksForType(entry, reach),
  "metaclass.takes-over": asksForType,
  "class.mro-entries": never,
  "class.custom-namespace": never,
  "class.implicit-wrapper": never,
  "mro.merge": dependsOnOrder,
  "mro.metaclass": ({ isOwnAttribute }, { rules }) => isOwnAttribute && !rules.includes("mro.metaclass"),
  "layout.later-base": never,
  "slots.declared": never,
  "slots.private": always,
  "private.defined": usesPrivateName,
  "slots.other-base": always,
  "hash.disabled-by-eq": (_, { rules }) => rules.includes("hash.refused"),
};

/** Remembers the decisions that later steps depend on. A fault in one shows only then. */
export class History {
  readonly #readNames = new Set<string>();
  readonly #byClass = new Map<PyType, Map<string, Entry>>();
  /** Made for a class that does not exist yet. */
  #pending: Entry[] = [];
  readonly #newClasses = new Set<PyType>();
  #changedMethod: string | undefined;

  noteRead(name: string): void {
    this.#readNames.add(name);
  }

  note(decision: Omit<EarlierDecision, "isRead">, subject: PyType): void {
    const { rule, name } = decision;
    // New bases refresh every slot of every subclass, which is all one change.
    if (rule === "slots.propagated" && name !== this.#changedMethod) return;
    this.#changedMethod = rule.startsWith("slots.") ? name : undefined;
    // What a metaclass sets while it makes a class is no change to a program.
    if (rule === "class.modified" && this.#newClasses.has(subject)) return;
    if (!(rule in CHANGES || rule in DEFINITIONS)) return;
    const entry = { ...decision, subject, owner: subject, followsRead: this.#readNames.has(name) };
    if (rule in CHANGES || rule === "mro.merge") this.#keep(entry);
    else this.#pending.push(entry);
  }

  noteCreated(type: PyType): void {
    this.#newClasses.add(type);
    for (const entry of this.#pending) this.#keep({ ...entry, owner: type });
    this.#pending = [];
  }

  /** What is pending then belongs to a class that was refused. */
  endStep(): void {
    this.#newClasses.clear();
    this.#pending = [];
  }

  /** In the order of their lines. */
  metBy(reach: Reach): EarlierDecision[] {
    const listsSubclasses = reach.names.has("__subclasses__");
    const met = [...this.#byClass].flatMap(([owner, entries]) => {
      const isInvolved = reach.classes.has(owner) || reach.askedForType.has(owner) || listsSubclasses;
      // An operator on a class is decided by its metaclass, and nothing tells of the class itself.
      const isMet = ({ rule, subject }: Entry) =>
        isInvolved || (rule === "metaclass.derived" && reach.subjects.has(subject));
      return [...entries.values()].filter(isMet).map((entry) => {
        const { subject, owner, followsRead, ...decision } = entry;
        return {
          ...decision,
          isRead: (CHANGES[entry.rule] ?? DEFINITIONS[entry.rule] ?? never)(entry, reach),
        };
      });
    });
    return met.sort((one, other) => one.line - other.line);
  }

  #keep(entry: Entry): void {
    const entries = this.#byClass.get(entry.owner) ?? new Map<string, Entry>();
    this.#byClass.set(entry.owner, entries.set(`${entry.rule} ${entry.name}`, entry));
  }
}

export function ancestorsOf(type: PyType): readonly PyType[] {
  return type.mro?.items ?? [type];
}

function isOfAttributes(rule: RuleName): boolean {
  return /^(get|class-get|set|delete|super|descriptor|property|member|classmethod|staticmethod)\./.test(rule);
}
