import { builtInBase } from "../model/classes/layout.js";
import { Descriptor, hasType, isSubtype, PyType, textOf, typeOf, types, type Value } from "../model/core.js";
import type { PyException } from "../model/errors.js";
import { BuiltInFunction } from "../model/native/functions.js";
import { BoundSlotWrapper } from "../model/native/slot-wrappers.js";
import type { Access, Observer } from "../model/observer.js";
import { RULES, type RuleName } from "../model/rules.js";
import { thread } from "../model/thread.js";
import { PyFunction } from "../model/types/function.js";
import { PyMethod } from "../model/types/method.js";
import { ancestorsOf, History } from "./history.js";
import type { Call, Decision, Effect, MadeError, Trace } from "./trace.js";

/** Of each kind. A long loop repeats itself well before this. */
const MOST_KEPT = 2000;
const MOST_CAUSES = 20;

const SPECIAL_NAME = /^__\w+__$/;
/** What the class statement itself puts in a namespace, and what is data rather than a method. */
const NOT_A_METHOD =
  /^__(module|doc|dict|weakref|slots|firstlineno|static_attributes|annotat\w+|orig_bases|abstractmethods)__$/;

interface OpenCall {
  readonly depth: number;
  readonly callee: Value;
  readonly cause: number | undefined;
}

/** Follows a whole run, and gives the trace of its last step. */
export class Tracer implements Observer {
  #line = 0;
  #isTracing = false;
  readonly #history = new History();
  readonly #decisions: Decision[] = [];
  readonly #calls: Call[] = [];
  readonly #writes: Effect[] = [];
  readonly #errors: MadeError[] = [];
  #offset = 0;
  /** No event tells of a return. A call, and all that was decided in it, is over once anything happens outside it. */
  readonly #openCalls: OpenCall[] = [];
  #openDecisions: { readonly depth: number; readonly index: number }[] = [];
  #refusal: number | undefined;
  readonly #subjects = new Set<PyType>();
  readonly #classes = new Set<PyType>();
  readonly #names = new Set<string>();

  nextStep(line: number, isTraced: boolean): void {
    this.#history.endStep();
    this.#line = line;
    this.#isTracing = isTraced;
  }

  decided(rule: RuleName, type: PyType, name = ""): void {
    const holder = ancestorsOf(type).find(({ dict }) => dict.has(name));
    const applied = { rule, type: type.name, name, holder: (holder ?? type).name };
    if (!this.#isTracing) this.#history.note({ ...applied, line: this.#line }, type);
    if (!this.#isTracing || this.#decisions.length === MOST_KEPT) return;
    const { offset, inFunction } = this.#now();
    const isOwnAttribute = holder?.isHeap ?? false;
    const index =
      this.#decisions.push({ ...applied, offset, inFunction, isOwnClass: type.isHeap, isOwnAttribute }) - 1;
    this.#openDecisions.push({ depth: thread.depth, index });
    // A refusal may give a general reason after a particular one.
    if (RULES[rule].refuses) this.#refusal ??= index;
    this.#subjects.add(type);
    this.#involve(type);
    this.#names.add(name);
  }

  accessing(_: Access, subject: Value): void {
    if (this.#isTracing && subject instanceof PyType) this.#involve(subject);
  }

  searched(type: PyType, name: string, _: readonly PyType[], holder?: PyType): void {
    if (!this.#isTracing) {
      this.#history.noteRead(name);
      return;
    }
    this.#names.add(name);
    this.#involve(type);
    const found = holder?.dict.get(name);
    if (found !== undefined) this.#involve(typeOf(found));
  }

  created(type: PyType): void {
    if (this.#isTracing) this.#involve(type);
    else this.#history.noteCreated(type);
  }

  invoking(callee: Value): void {
    if (!this.#isTracing) return;
    this.#now();
    this.#openCalls.push({ depth: thread.depth, callee, cause: this.#causeOf(callee) });
    const name = callee instanceof PyFunction ? callee.qualifiedName : builtInName(callee);
    if (name === undefined || this.#calls.length === MOST_KEPT) return;
    const inFunction = this.#innermostFunction(this.#openCalls.slice(0, -1));
    const isBuiltIn = !(callee instanceof PyFunction);
    this.#calls.push({ offset: this.#offset, inFunction, causes: this.#causes(), callee: name, isBuiltIn });
  }

  madeError({ type }: PyException): void {
    if (!this.#isTracing || this.#errors.length === MOST_KEPT) return;
    // Calling an object that cannot be called fails before the call goes any deeper.
    const last = this.#openCalls.at(-1);
    const isUncallable = last !== undefined && !typeOf(last.callee).slots.call && last.depth === thread.depth;
    const causes = isUncallable ? this.#causes() : undefined;
    const now = this.#now();
    const refusal = isUncallable && last.cause !== undefined ? undefined : this.#refusal;
    const callee = this.#openCalls.at(-1)?.callee;
    const isRaised = callee instanceof PyType && isSubtype(callee, types.BaseException);
    const source = callee instanceof PyType ? builtInBase(callee) : callee;
    const builtIn = source === undefined || isRaised || isUncallable ? undefined : builtInName(source);
    this.#errors.push({ ...now, causes: causes ?? now.causes, type: type.name, refusal, builtIn });
    this.#refusal = undefined;
  }

  wrote(text: string): void {
    if (!this.#isTracing) return;
    if (this.#writes.length < MOST_KEPT) this.#writes.push(this.#now());
    this.#offset += text.length;
  }

  finish(): Trace {
    const rules = this.#decisions.map(({ rule }) => rule);
    const reach = { classes: this.#classes, subjects: this.#subjects, names: this.#names, rules };
    const unusedMethods = [...this.#classes].flatMap((type) =>
      (type.isHeap ? type.dict.keys() : []).flatMap((key) => {
        const name = textOf(key) ?? "";
        const isMethod = SPECIAL_NAME.test(name) && !NOT_A_METHOD.test(name);
        return isMethod && !this.#names.has(name) ? `${type.name}.${name}` : [];
      }),
    );
    return {
      decisions: this.#decisions,
      earlier: this.#history.metBy(reach),
      calls: this.#calls,
      writes: this.#writes,
      errors: this.#errors,
      unusedMethods,
    };
  }

  #involve(type: PyType): void {
    for (const ancestor of ancestorsOf(type)) this.#classes.add(ancestor);
  }

  #now(): Effect {
    while ((this.#openCalls.at(-1)?.depth ?? -1) >= thread.depth) this.#openCalls.pop();
    while ((this.#openDecisions.at(-1)?.depth ?? -1) > thread.depth) this.#openDecisions.pop();
    return {
      offset: this.#offset,
      inFunction: this.#innermostFunction(this.#openCalls),
      causes: this.#causes(),
    };
  }

  #innermostFunction(calls: readonly OpenCall[]): string | undefined {
    const call = calls.findLast(({ callee }) => callee instanceof PyFunction);
    return (call?.callee as PyFunction | undefined)?.qualifiedName;
  }

  #causes(): number[] {
    return [...new Set(this.#openCalls.slice(-MOST_CAUSES).flatMap(({ cause }) => cause ?? []))].reverse();
  }

  /** The decision that found the callee: the latest that names it, or else the latest made just before the call. */
  #causeOf(callee: Value): number | undefined {
    const inner = callee instanceof PyMethod ? callee.callable : callee;
    if (builtInName(inner) !== undefined || inner instanceof PyType) return undefined;
    const here = this.#openDecisions.filter(({ depth }) => depth === thread.depth).map(({ index }) => index);
    const name = inner instanceof PyFunction ? inner.name : undefined;
    return here.findLast((index) => this.#decisions[index]?.name === name) ?? here.at(-1);
  }
}

/** Such as `len`, `int` or `object.__new__`. */
function builtInName(callee: Value): string | undefined {
  if (callee instanceof PyType) return callee.isHeap ? undefined : callee.name;
  if (callee instanceof BoundSlotWrapper) return builtInName(callee.descriptor);
  if (callee instanceof Descriptor) return `${callee.owner.name}.${callee.name}`;
  if (!(callee instanceof BuiltInFunction)) return undefined;
  const { self, name } = callee;
  const owner = builtInBase(self instanceof PyType ? self : typeOf(self));
  return hasType(self, types.module) || owner === types.NoneType ? name : `${owner.name}.${name}`;
}
