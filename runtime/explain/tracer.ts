import { builtInBase } from "../model/classes/layout.js";
import {
  type Args,
  Descriptor,
  isSubtype,
  PyType,
  textOf,
  typeOf,
  types,
  typeType,
  type Value,
} from "../model/core.js";
import type { PyException } from "../model/errors.js";
import { BuiltInFunction, isMethod } from "../model/native/functions.js";
import { BoundSlotWrapper } from "../model/native/slot-wrappers.js";
import type { Access, Observer } from "../model/observer.js";
import { RULES, type RuleName } from "../model/rules.js";
import { thread } from "../model/thread.js";
import { PyFunction } from "../model/types/function.js";
import { PyMethod } from "../model/types/method.js";
import { ancestorsOf, History } from "./history.js";
import type { Call, Decision, Effect, MadeError, Trace } from "./trace.js";

/** A long loop repeats itself well before this many events. */
const MOST_KEPT = 5000;

/** The rules of what a lookup has found, which follow from the rule that found it. */
const OF_DESCRIPTOR =
  /^(property\.(accessor|missing)|member|classmethod|staticmethod|descriptor|reassign|set\.read-only|get\.dictionary|.*built-in-field)/;

const SPECIAL_NAME = /^__\w+__$/;
/** What the class statement itself puts in a namespace, and what is data rather than a method. */
const NOT_A_METHOD =
  /^__(module|doc|dict|weakref|slots|firstlineno|static_attributes|annotat\w+|orig_bases|abstractmethods)__$/;

interface OpenCall {
  readonly depth: number;
  readonly callee: Value;
  readonly cause: number | undefined;
  /** The innermost function of the program, this call included. */
  readonly inFunction: string | undefined;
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
  readonly #openDecisions: { readonly depth: number; readonly index: number }[] = [];
  #found: { type: PyType; name: string; holder: PyType | undefined } | undefined;
  /** A decision to raise whose exception has yet to be made. */
  #refusal: number | undefined;
  readonly #reach = {
    classes: new Set<PyType>(),
    subjects: new Set<PyType>(),
    askedForType: new Set<PyType>(),
    names: new Set<string>(),
  };

  nextStep(line: number, isTraced: boolean): void {
    this.#history.endStep();
    this.#line = line;
    this.#isTracing = isTraced;
  }

  decided(rule: RuleName, type: PyType, name = ""): void {
    const isJustFound = this.#found?.type === type && this.#found.name === name;
    const holder = isJustFound ? this.#found?.holder : ancestorsOf(type).find(({ dict }) => dict.has(name));
    const owners = {
      isOwnClass: type.isHeap,
      isOwnAttribute: holder?.isHeap ?? false,
      isOfClass: isSubtype(type, typeType),
    };
    const applied = { rule, type: type.name, name, holder: (holder ?? type).name, ...owners };
    if (!this.#isTracing) this.#history.note({ ...applied, line: this.#line }, type);
    if (!this.#isTracing || this.#isFull || this.#isMerelyConsequence(rule)) return;

    const now = this.#now();
    const previous = this.#decidedHere().at(-1);
    const isOfDescriptor = OF_DESCRIPTOR.test(rule) || name === "__set__" || name === "__delete__";
    // How CPython tells that a subclass overrides a method is its own affair.
    const isOfSameName =
      name !== "" &&
      this.#decisions[previous ?? -1]?.name === name &&
      !rule.startsWith("arithmetic.subclass-");
    const followsPrevious = isOfDescriptor || isOfSameName;
    const cause = (followsPrevious ? previous : undefined) ?? now.cause;
    const caller = this.#openCalls.at(-1)?.callee;
    const inBuiltIn = caller === undefined ? undefined : builtInName(caller);
    const index = this.#decisions.push({ ...applied, ...now, cause, inBuiltIn }) - 1;
    this.#openDecisions.push({ depth: thread.depth, index });
    // A refusal may give a general reason after a particular one.
    if (RULES[rule].refuses) this.#refusal ??= index;
    this.#reach.subjects.add(type);
    this.#reach.names.add(name);
    this.#involve(type);
  }

  accessing(_: Access, subject: Value, name: string): void {
    if (!this.#isTracing || !(subject instanceof PyType)) return;
    this.#involve(subject);
    if (name === "__class__") this.#reach.askedForType.add(subject);
  }

  searched(type: PyType, name: string, _: readonly PyType[], holder?: PyType): void {
    this.#found = { type, name, holder };
    if (!this.#isTracing) {
      this.#history.noteRead(name);
      return;
    }
    this.#reach.names.add(name);
    this.#involve(type);
    const found = holder?.dict.get(name);
    if (found !== undefined) this.#involve(typeOf(found));
  }

  created(type: PyType): void {
    if (this.#isTracing) this.#involve(type);
    else this.#history.noteCreated(type);
  }

  invoking(callee: Value, [first]: Args): void {
    if (!this.#isTracing || this.#isFull) return;
    if (callee === typeType && first instanceof PyType) this.#reach.askedForType.add(first);
    const now = this.#now();
    const cause = this.#finderOf(callee) ?? now.cause;
    const ownName = callee instanceof PyFunction ? String(callee.qualifiedName) : undefined;
    this.#openCalls.push({ depth: thread.depth, callee, cause, inFunction: ownName ?? now.inFunction });
    const name = ownName ?? builtInName(callee);
    if (name === undefined) return;
    const nextDecision = this.#decisions.length;
    this.#calls.push({ ...now, cause, callee: name, isBuiltIn: ownName === undefined, nextDecision });
  }

  madeError({ type }: PyException): void {
    if (!this.#isTracing || this.#isFull) return;
    const failed = this.#failedCall();
    const now = this.#now();
    const callee = failed || this.#refusal !== undefined ? undefined : this.#openCalls.at(-1)?.callee;
    const isRaised = callee instanceof PyType && isSubtype(callee, types.BaseException);
    const source = callee instanceof PyType ? builtInBase(callee) : callee;
    this.#errors.push({
      ...now,
      cause: this.#refusal ?? failed?.cause ?? now.cause,
      type: type.name,
      isRaisedByProgram: isRaised,
      builtIn: source === undefined || isRaised ? undefined : builtInName(source),
      nextDecision: this.#decisions.length,
    });
    this.#refusal = undefined;
  }

  wrote(text: string): void {
    if (!this.#isTracing) return;
    if (!this.#isFull) this.#writes.push(this.#now());
    this.#offset += text.length;
  }

  finish(): Trace {
    const { classes, names } = this.#reach;
    const bases = [...classes]
      .filter(({ isHeap }) => isHeap)
      .map(builtInBase)
      .filter((base) => base !== typeType && base !== types.object);
    const unusedMethods = [...classes].flatMap((type) =>
      (type.isHeap ? type.dict.keys() : []).flatMap((key) => {
        const name = textOf(key) ?? "";
        const isMethod = SPECIAL_NAME.test(name) && !NOT_A_METHOD.test(name);
        return isMethod && !names.has(name) ? `${type.name}.${name}` : [];
      }),
    );
    return {
      decisions: this.#decisions,
      earlier: this.#history.metBy({ ...this.#reach, rules: this.#decisions.map(({ rule }) => rule) }),
      calls: this.#calls,
      writes: this.#writes,
      errors: this.#errors,
      unusedMethods,
      builtInBases: [...new Set(bases)].map(({ name }) => name),
    };
  }

  get #isFull(): boolean {
    return (
      this.#decisions.length + this.#calls.length + this.#writes.length + this.#errors.length >= MOST_KEPT
    );
  }

  /** The `super` that finds `__init_subclass__` is not the program's. A hook that cannot be called was still the one to call. */
  #isMerelyConsequence(rule: RuleName): boolean {
    if (rule.startsWith("super.")) return this.#decisions.at(-1)?.rule === "class.init-subclass";
    return rule === "special.missing" && this.#failedCall()?.cause !== undefined;
  }

  /** The call that was just begun, if its callee cannot be called. */
  #failedCall(): OpenCall | undefined {
    const last = this.#openCalls.at(-1);
    return last?.depth === thread.depth && !typeOf(last.callee).slots.call ? last : undefined;
  }

  #involve(type: PyType): void {
    for (const ancestor of ancestorsOf(type)) this.#reach.classes.add(ancestor);
  }

  #now(): Effect {
    while ((this.#openCalls.at(-1)?.depth ?? -1) >= thread.depth) this.#openCalls.pop();
    while ((this.#openDecisions.at(-1)?.depth ?? -1) > thread.depth) this.#openDecisions.pop();
    const { cause, inFunction } = this.#openCalls.at(-1) ?? {};
    return { offset: this.#offset, inFunction, cause };
  }

  #decidedHere(): number[] {
    return this.#openDecisions.flatMap(({ depth, index }) => (depth === thread.depth ? index : []));
  }

  /** The decision that found the callee: the latest that names it, or else the latest before the call. */
  #finderOf(callee: Value): number | undefined {
    const inner = callee instanceof PyMethod ? callee.callable : callee;
    const here = this.#decidedHere();
    const name = inner instanceof PyFunction ? inner.name : builtInName(inner)?.replace(/.*\./, "");
    const naming = here.findLast((index) => this.#decisions[index]?.name === name);
    // A class or a built-in function is usually called by its own name, which takes no decision.
    const isGlobal =
      inner instanceof PyType || (inner instanceof BuiltInFunction && builtInName(inner) === inner.name);
    return naming ?? (isGlobal ? undefined : here.at(-1));
  }
}

/** Such as `len`, `int` or `object.__new__`. */
function builtInName(callee: Value): string | undefined {
  if (callee instanceof PyType) return callee.isHeap ? undefined : callee.name;
  if (callee instanceof BoundSlotWrapper) return builtInName(callee.descriptor);
  if (callee instanceof Descriptor) return `${callee.owner.name}.${callee.name}`;
  if (!(callee instanceof BuiltInFunction)) return undefined;
  if (!isMethod(callee)) return callee.name;
  const { self, name } = callee;
  return `${builtInBase(self instanceof PyType ? self : typeOf(self)).name}.${name}`;
}
