import { builtIns, realNamesOf } from "../library/modules.js";
import { session, USUAL_RECURSION_LIMIT } from "../library/session.js";
import { type Args, PyCell, PyType, typeName, types, type Value } from "../model/core.js";
import { PyDict } from "../model/dict.js";
import {
  caught,
  newError,
  type PyException,
  recursionError,
  runtimeError,
  suppressing,
  Unsupported,
} from "../model/errors.js";
import { type Holder, hold, release, requireNoFinalizerDue } from "../model/lifetimes.js";
import { DEEPEST_NESTING } from "../model/limits.js";
import { decided } from "../model/observer.js";
import { getItem, setItem } from "../model/protocols/containers.js";
import { usableDepth } from "../model/reruns/numbers.js";
import type { GeneratorKind } from "../model/suspension/generator.js";
import { type Frame, thread } from "../model/thread.js";
import { facts, messages } from "../versions/facts.js";
import type { Journal } from "./journal.js";
import { isLocal, type Scope, type Usage } from "./scope.js";
import { localNamesOf } from "./variables.js";

/** What every scope of one file shares. */
export interface Module {
  readonly globals: PyDict;
  /** `from __future__ import annotations` */
  quotesAnnotations: boolean;
  /** How many steps have given the module an `__annotate__`. */
  annotatedSteps: number;
  /** Names that are bound to objects that the runtime lacks, each with what it lacks. */
  readonly lackedNames: Map<string, string>;
}

const NONE_INLINED: readonly Environment[] = [];

/** The variables of one running module, class body, function or comprehension. Names arrive unmangled. */
export class Environment implements Frame, Holder {
  /** Every variable of a function is a cell, whether or not an inner scope shares it. */
  private cells: PyCell[] = [];
  /** In a class body, the cell that its methods know as `__class__`. */
  classCell: PyCell | undefined = undefined;
  /** In a class body, the cells of `__classdict__` and `__conditional_annotations__`. */
  annotationCells: Map<string, PyCell> | undefined = undefined;
  /** Whether the first variable is a positional parameter, which `super()` takes for `self`. */
  hasSelf = false;
  /** The built-ins that `types.FunctionType` found in its globals, in place of the standard ones. */
  ownBuiltIns: Value | undefined = undefined;
  line: number | undefined = undefined;
  /** The comprehensions that are running in this frame, with no frame of their own. The innermost is last. */
  inlined: readonly Environment[] = NONE_INLINED;
  generatorKind: GeneratorKind | undefined = undefined;
  /** Set while a frame that can suspend is running. */
  journal: Journal | undefined = undefined;
  outerHolder: Holder | undefined = undefined;
  /** `f_locals` */
  private lastLocals: PyDict | undefined = undefined;

  constructor(
    readonly scope: Scope,
    readonly module: Module,
    readonly globals: PyDict,
    /** How the `__qualname__` of a definition here begins. */
    readonly prefix: string,
    /** Where a module or class body keeps its variables: any mapping. */
    public namespace?: Value,
  ) {}

  /** Gives the first variables their values, and the free ones their cells. */
  fill(values: Args, closure: readonly PyCell[]): this {
    const own = this.scope.ownVariables.length;
    this.cells = new Array(own + closure.length);
    for (let index = 0; index < this.cells.length; index++)
      this.cells[index] = index < own ? new PyCell(values[index]) : (closure[index - own] as PyCell);
    return this;
  }

  /** Runs `body` as the current Python frame. */
  run<T>(body: (env: Environment) => T): T {
    if (session.frames >= usableDepth(session.recursionLimit)) throw recursionError();
    // Under a raised limit CPython may go on where the runtime's own guard would raise RecursionError.
    if (session.recursionLimit > USUAL_RECURSION_LIMIT && thread.depth > 0.9 * DEEPEST_NESTING)
      throw new Unsupported("recursion this deep");
    const caller = thread.frame;
    thread.frame = this;
    session.frames++;
    hold(this);
    try {
      const result = body(this);
      if (this.scope.kind === "module") requireNoFinalizerDue();
      return result;
    } finally {
      session.frames--;
      thread.frame = caller;
      release(this);
    }
  }

  /** Does `action`, but not again when the frame retraces its way to a suspension. See journal.ts. */
  once<Given extends unknown[], T>(action: (...args: Given) => T, ...args: Given): T {
    return this.journal ? this.journal.once(action, ...args) : action(...args);
  }

  /** Runs the rounds of a loop until one gives a result. */
  repeat<T>(round: () => T | undefined): T {
    let result: T | undefined;
    while (result === undefined) result = this.journal ? this.journal.round(round) : round();
    return result;
  }

  variables(): readonly PyCell[] {
    return this.cells;
  }

  heldValues(): readonly unknown[] {
    return [
      ...this.cells,
      this.lastLocals,
      this.namespace,
      this.globals,
      thread.handled,
      session.modules,
      builtIns(),
    ];
  }

  /** The cells that an inner scope's free variables refer to. */
  closureOf(inner: Scope): PyCell[] {
    return inner.freeVariables.map(
      (name) =>
        ((name === "__class__" && this.classCell) ||
          this.annotationCells?.get(name) ||
          this.cellNamed(name)) as PyCell,
    );
  }

  /** An environment for a scope that runs at once, inside this one. */
  nest(scope: Scope, prefix: string, values: Args, namespace?: Value): Environment {
    const inner = new Environment(scope, this.module, this.globals, prefix, namespace);
    inner.line = this.line;
    inner.ownBuiltIns = this.ownBuiltIns;
    return inner.fill(values, this.closureOf(scope));
  }

  read(written: string): Value {
    const name = this.scope.mangle(written);
    const usage = this.scope.names.get(name);
    const namespace = this.namespaceFor(usage);
    if (namespace !== undefined && namespace !== this.globals) {
      const value = readItem(namespace, name);
      if (value !== undefined) return value;
    }
    const cell = this.cellFor(usage);
    if (cell) return cell.contents ?? unbound(name, usage);
    // LOAD_GLOBAL respects a subclass of `dict`. LOAD_NAME does not.
    const isLoadName = namespace !== undefined && this.scope.kind !== "annotations";
    const global = isLoadName ? this.globals.get(name) : readItem(this.globals, name);
    return global ?? this.readBuiltIn(name);
  }

  private readBuiltIn(name: string): Value {
    if (this.ownBuiltIns === undefined) return builtIns().get(name) ?? undefinedName(name, this.module);
    const value = readItem(this.ownBuiltIns, name);
    if (value === undefined) throw nameError(name);
    return value;
  }

  /** `class` and `import` each call a built-in, which a function's own built-ins may lack or replace. */
  requireStandardBuiltIn(name: string, errorType: PyType): void {
    if (this.ownBuiltIns === undefined) return;
    if (readItem(this.ownBuiltIns, name) === undefined) throw newError(errorType, `${name} not found`);
    throw new Unsupported(`${name} among a function's own built-ins`);
  }

  /** A `value` of `undefined` deletes. */
  write(written: string, value: Value | undefined): void {
    const name = this.scope.mangle(written);
    const usage = this.scope.names.get(name);
    const cell = this.cellFor(usage);
    if (cell) {
      if (value === undefined && cell.contents === undefined) unbound(name, usage);
      cell.contents = value;
      return;
    }
    if (name !== written && this.scope.kind === "class") decided("private.defined", types.type, name);
    const namespace = this.namespaceFor(usage);
    if (namespace === undefined) this.writeGlobal(name, value);
    else if (value !== undefined) setItem(namespace, name, value);
    else deleteName(namespace, name);
  }

  private namespaceFor(usage: Usage | undefined): Value | undefined {
    return usage?.declared === "global" ? undefined : this.namespace;
  }

  /** STORE_GLOBAL and DELETE_GLOBAL, which go round the hooks of a subclass of `dict`. */
  private writeGlobal(name: string, value: Value | undefined): void {
    if (value !== undefined) this.globals.set(name, value);
    else if (this.globals.delete(name) === undefined) throw nameError(name);
  }

  /** A class body may both pass a variable on to its methods and have one of its own by that name. */
  private cellFor(usage: Usage | undefined): PyCell | undefined {
    if (!usage || usage.cell < 0) return undefined;
    const isOwn = this.namespace !== undefined && (isLocal(usage) || usage.declared === "global");
    return isOwn ? undefined : this.cells[usage.cell];
  }

  private cellNamed(name: string): PyCell | undefined {
    return this.cells[this.scope.names.get(name)?.cell ?? -1];
  }

  locals(): Value {
    if (this.inlined.length > 0) throw new Unsupported("the local variables of an inlined comprehension");
    if (this.scope.kind === "annotations") throw new Unsupported("the local variables of an annotation");
    if (this.namespace !== undefined) return this.namespace;
    const locals = this.lastLocals ?? new PyDict();
    if (!facts.localsAreSnapshots) this.lastLocals = locals;
    for (const name of localNamesOf(this.scope)) {
      const value = this.cellNamed(name)?.contents;
      if (value === undefined) locals.delete(name);
      else locals.set(name, value);
    }
    return locals;
  }

  /** An inlined comprehension that binds the name of the first parameter takes over its place in the frame. */
  private get ownerOfSelf(): Environment {
    const name = this.scope.ownVariables[0] as string;
    // The first variable of a comprehension is its hidden argument, which has no place in the frame.
    return this.inlined.findLast(({ scope }) => scope.ownVariables.indexOf(name) > 0) ?? this;
  }

  /** LOAD_SUPER_ATTR has `__class__` and the first argument read as any variables are. */
  requireSuperArguments(): void {
    const { ownVariables, freeVariables } = this.scope;
    if (!this.hasSelf || !freeVariables.includes("__class__")) return;
    this.read("__class__");
    this.ownerOfSelf.read(ownVariables[0] as string);
  }

  /** super_init_without_args */
  superArguments(): [PyType, Value] {
    if (this.scope.kind === "annotations") throw new Unsupported("super() in an annotation");
    if (!this.hasSelf) throw runtimeError("super(): no arguments");
    const self = this.ownerOfSelf.cellNamed(this.scope.ownVariables[0] as string)?.contents;
    if (self === undefined) throw runtimeError("super(): arg[0] deleted");
    if (!this.scope.freeVariables.includes("__class__"))
      throw runtimeError("super(): __class__ cell not found");
    const type = this.cellNamed("__class__")?.contents;
    if (type === undefined) throw runtimeError("super(): empty __class__ cell");
    if (!(type instanceof PyType)) throw runtimeError(`super(): __class__ is not a type (${typeName(type)})`);
    return [type, self];
  }
}

function unbound(name: string, usage: Usage | undefined): never {
  if (isLocal(usage)) throw newError(types.UnboundLocalError, messages.unboundLocal({ name }));
  throw nameError(name, messages.unboundFree({ name }));
}

/** DELETE_NAME, which reports any failure as a missing name. */
function deleteName(mapping: Value, name: string): void {
  try {
    setItem(mapping, name, undefined);
  } catch (thrown) {
    caught(thrown);
    throw nameError(name);
  }
}

export function readItem(mapping: Value, name: string): Value | undefined {
  if (mapping instanceof PyDict && mapping.type === types.dict) return mapping.get(name);
  return suppressing(types.KeyError, getItem, mapping, name);
}

function undefinedName(name: string, { lackedNames }: Module): never {
  const lacked = lackedNames.get(name);
  if (lacked) throw new Unsupported(lacked);
  throw realNamesOf("builtins").has(name) ? new Unsupported(`the built-in ${name}`) : nameError(name);
}

function nameError(name: string, message = `name '${name}' is not defined`): PyException {
  return Object.assign(newError(types.NameError, message), { fields: { name } });
}
