import { session } from "../library/session.js";
import { findInMro } from "../model/attributes/lookup.js";
import { isSubtype, PyType, typeName, typeOf, typeType, type Value } from "../model/core.js";
import type { Access, Observer } from "../model/observer.js";
import { fillIn, RULES, type RuleName } from "../model/rules.js";
import { thread } from "../model/thread.js";
import { describeAttribute, describeInstanceDictionary, describeLayout, describeValue } from "./describe.js";
import type { AccessEvent, ClassOutline, Event, HookEvent, RuleEvent } from "./explanation.js";

const MOST_EVENTS = 2000;
/** Deeper than this, a step is as a rule recursing without end. */
const MOST_NESTING = 30;

/** The rules that can settle an access. Others, such as those of properties and slots, follow from one. */
const ACCESS_RULE =
  /^(get|class-get|set|delete)\.(?!built-in-field|dictionary|hides-|getattr-not-asked|read-only|bypass)|^super\.(found|own)$/;

/** Hooks that replace a lookup. If one goes on to the default lookup, the rule that wins there is the answer. */
const DELEGATING_RULES: readonly RuleName[] = ["get.getattribute", "set.setattr", "delete.delattr"];

/** How built-in values compare or count as true is not what anyone came to read. */
const DULL_FOR_BUILT_INS =
  /^(truth|compare|arithmetic\.in-place|construct\.(initialised|foreign)|metaclass\.requested|get\.built-in-field)/;

/** The layout, or the search and the rule that follows it, say as much. */
const SHOWN_OTHERWISE = /^(class\.created|slots\.declared|get\.hides-instance|class-get\.hides-own)$/;

const METACLASS_CHOICE = /^metaclass\.(requested|derived)/;

const CLASS_HOOKS = ["__prepare__", "__init_subclass__"];

interface Opened {
  readonly event: AccessEvent | HookEvent;
  readonly depth: number;
  /** Plumbing, such as a hook fetching `object.__setattr__`, in which no class of the program has a part. */
  isRoutine?: boolean;
}

/** Writes down what the object model reports, nested as it happened. It decides nothing itself. */
export class Recorder implements Observer {
  readonly events: Event[] = [];
  isCutShort = false;
  private count = 0;
  private isDefiningClass = false;
  private lastMetaclassChoice = "";
  private isConfirmation = false;
  private readonly open: Opened[] = [];
  /** The depth of each frame in progress that has had an event. A recursion need not pass through a hook. */
  private readonly frames: number[] = [];
  private readonly holders = new Map<PyType, Map<string, PyType | undefined>>();
  private readonly involved = new Set<PyType>();
  private readonly names = new Set<string>();

  accessing(access: Access, subject: Value, name: string): void {
    const instanceDictionary = describeInstanceDictionary(subject, name);
    const event: AccessEvent = {
      kind: "access",
      access,
      subject: describeValue(subject),
      name,
      instanceDictionary,
      events: [],
    };
    this.add(event);
    const isBuiltIn = !(subject instanceof PyType ? subject : typeOf(subject)).isHeap;
    const isRoutine = CLASS_HOOKS.includes(name)
      ? this.isDefiningClass
      : isBuiltIn && thread.depth > 0 && name.startsWith("__");
    this.open.push({ event, depth: thread.depth, isRoutine });
    this.names.add(name);
  }

  accessed(): void {
    const index = this.open.findLastIndex(({ event }) => event.kind === "access");
    const [closed] = this.open.splice(Math.max(index, 0));
    const siblings = this.siblingsAt(-1);
    if (closed?.isRoutine && siblings.at(-1) === closed.event) siblings.pop();
  }

  searched(type: PyType, name: string, candidates: readonly PyType[], holder?: PyType): void {
    this.holders.set(
      type,
      (this.holders.get(type) ?? new Map<string, PyType | undefined>()).set(name, holder),
    );
    if (holder?.isHeap) for (const opened of this.open) opened.isRoutine = false;
    const access = this.innermostAccess();
    // The search for a hook is told by the hook itself, if it has one.
    if (access ? access.name !== name : !holder?.isHeap) return;
    if (type.isHeap) this.involved.add(type);
    this.names.add(name);
    const mro = candidates.map((candidate) => {
      const held = candidate.dict.get(name);
      return {
        class: candidate.name,
        ...(held !== undefined && { holds: describeAttribute(held) }),
        ...(candidate === holder && { isFound: true as const }),
      };
    });
    this.add({ kind: "search", type: type.name, name, isMetaclass: isSubtype(type, typeType), mro });
  }

  decided(rule: RuleName, type: PyType, name = ""): void {
    if (!type.isHeap && DULL_FOR_BUILT_INS.test(rule)) return;
    if (SHOWN_OTHERWISE.test(rule)) return;
    if (this.isConfirmation && METACLASS_CHOICE.test(rule)) return;
    const text = fillIn(RULES[rule].summary, {
      type: type.name,
      name,
      holder: this.holderOf(type, name).name,
    });
    const event: RuleEvent = { kind: "rule", rule, text };
    // A rule about a hook that has yet to run must not be taken for the end of that hook.
    const hook = this.open.at(-1)?.event;
    const isAboutHook = hook?.kind === "hook" && hook.events.length === 0 && hook.hook.endsWith(`.${name}`);
    if (isAboutHook && !this.isCutShort) this.siblingsAt(-2).splice(-1, 0, event);
    else this.add(event);
    if (type.isHeap) this.involved.add(type);

    const access = this.innermostAccess();
    if (!access || !ACCESS_RULE.test(rule)) return;
    const isOwn = this.open.at(-1)?.event === access && this.open.at(-1)?.depth === thread.depth;
    const isDelegated =
      name === access.name && access.rule !== undefined && DELEGATING_RULES.includes(access.rule.rule);
    if (isOwn || isDelegated) access.rule = event;
  }

  calling(type: PyType, name: string): void {
    const holder = this.holderOf(type, name);
    if (!holder.isHeap) return;
    const event: HookEvent = { kind: "hook", hook: `${holder.name}.${name}`, events: [] };
    this.add(event);
    this.open.push({ event, depth: thread.depth });
  }

  choseMetaclass(requested: PyType, given: readonly Value[], winner?: PyType): void {
    for (const type of [requested, ...given])
      if (type instanceof PyType && type.isHeap) this.involved.add(type);
    const bases = given.map((base) => ({
      base: base instanceof PyType ? base.name : describeValue(base),
      metaclass: typeName(base),
    }));
    this.isDefiningClass = true;
    // A class statement chooses, and `type.__new__` then confirms the choice.
    const choice = JSON.stringify([bases, winner?.name]);
    this.isConfirmation = choice === this.lastMetaclassChoice;
    if (!this.isConfirmation)
      this.add({ kind: "metaclass", requested: requested.name, bases, winner: winner?.name });
    this.lastMetaclassChoice = choice;
  }

  merged(_: PyType, remaining: readonly (readonly PyType[])[], taken?: PyType): void {
    this.add({
      kind: "merge",
      remaining: remaining.map((line) => line.map(({ name }) => name)),
      taken: taken?.name,
    });
  }

  created(type: PyType): void {
    this.involved.add(type);
    this.add(describeLayout(type));
  }

  outlineClasses(): ClassOutline[] {
    const all = new Set(this.involved);
    // A set's iterator also visits what is added on the way.
    for (const type of all)
      for (const related of [...type.bases.items, ...(type.type.isHeap ? [type.type] : [])]) all.add(related);
    const ordered = [...all];
    return ordered.map((type) => ({
      name: type.name,
      bases: type.bases.items.map((base) => ordered.indexOf(base)),
      ...(type.type.isHeap && { metaclass: ordered.indexOf(type.type) }),
      holds: [...this.names].flatMap((name) => {
        const held = type.isHeap ? type.dict.get(name) : undefined;
        return held === undefined ? [] : [`${name}: ${describeAttribute(held)}`];
      }),
    }));
  }

  private holderOf(type: PyType, name: string): PyType {
    const held = findInMro(type, name);
    const first = type.mro?.items.find((ancestor) => held !== undefined && ancestor.dict.get(name) === held);
    return this.holders.get(type)?.get(name) ?? first ?? type;
  }

  private innermostAccess(): AccessEvent | undefined {
    return this.open.findLast(
      (opened): opened is Opened & { event: AccessEvent } => opened.event.kind === "access",
    )?.event;
  }

  private siblingsAt(level: number): Event[] {
    return this.open.at(level)?.event.events ?? this.events;
  }

  private add(event: Event): void {
    // A hook is over once something happens no deeper than where it was called.
    while (this.open.at(-1)?.event.kind === "hook" && (this.open.at(-1) as Opened).depth >= thread.depth)
      this.open.pop();
    while ((this.frames.at(-1) ?? -1) >= session.frames) this.frames.pop();
    const nesting = Math.max(this.open.length, this.frames.push(session.frames));
    this.isCutShort ||= ++this.count > MOST_EVENTS || nesting > MOST_NESTING;
    if (!this.isCutShort) this.siblingsAt(-1).push(event);
  }
}
