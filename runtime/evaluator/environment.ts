import { importModule } from "../library/modules.js";
import { session } from "../library/session.js";
import { PyCell, PyType, typeName, types, type Value } from "../model/core.js";
import { PyDict } from "../model/dict.js";
import {
  newError,
  type PyException,
  recursionError,
  runtimeError,
  suppressing,
  Unsupported,
} from "../model/errors.js";
import { getItem, setItem } from "../model/protocols/containers.js";
import { type Frame, thread } from "../model/thread.js";
import { messages } from "../versions/facts.js";
import type { Scope } from "./scope.js";

/** What every scope of one file shares. */
export interface Module {
  readonly globals: PyDict;
  /** `from __future__ import annotations` */
  quotesAnnotations: boolean;
}

/** The variables of one running module, class body, function or comprehension. Names arrive unmangled. */
export class Environment implements Frame {
  /** Every variable of a function is a cell, whether or not an inner scope shares it. */
  readonly cells = new Map<string, PyCell>();
  /** In a class body, the cell that its methods know as `__class__`. */
  classCell: PyCell | undefined;
  /** The parameter that `super()` takes for `self`. */
  firstParameter: string | undefined;
  /** Annotations in a class body that wait for `__annotate__` to ask. */
  readonly pendingAnnotations: [name: string, evaluate: () => Value][] = [];
  line: number | undefined;

  constructor(
    readonly scope: Scope,
    readonly module: Module,
    readonly globals: PyDict,
    /** How the `__qualname__` of a definition here begins. */
    readonly prefix: string,
    /** Where a module or class body keeps its variables: any mapping. */
    readonly namespace?: Value,
  ) {
    if (namespace !== undefined) return;
    for (const name of scope.bound) if (scope.isLocal(name)) this.cells.set(name, new PyCell());
  }

  /** Runs `body` as the current Python frame. */
  run<T>(body: () => T): T {
    if (session.frames >= session.recursionLimit) throw recursionError();
    const caller = thread.frame;
    thread.frame = this;
    session.frames++;
    try {
      return body();
    } catch (thrown) {
      if (thrown instanceof Unsupported) thrown.line ??= this.line;
      throw thrown;
    } finally {
      session.frames--;
      thread.frame = caller;
    }
  }

  /** The cells that an inner scope's free variables refer to. */
  closureOf(names: Iterable<string>): PyCell[] {
    return Array.from(
      names,
      (name) => ((name === "__class__" && this.classCell) || this.cells.get(name)) as PyCell,
    );
  }

  /** An environment for a scope that runs at once, inside this one. */
  nest(scope: Scope, prefix: string, namespace?: Value): Environment {
    const inner = new Environment(scope, this.module, this.globals, prefix, namespace);
    inner.line = this.line;
    return inner.borrow([...scope.free], this.closureOf(scope.free));
  }

  borrow(names: readonly string[], closure: readonly PyCell[]): this {
    for (const [index, name] of names.entries()) this.cells.set(name, closure[index] as PyCell);
    return this;
  }

  read(written: string): Value {
    const name = this.scope.mangle(written);
    if (this.namespace !== undefined && !this.scope.globals.has(name)) {
      const value = readItem(this.namespace, name);
      if (value !== undefined) return value;
    }
    const cell = this.cellOf(name);
    if (cell) return cell.contents ?? this.unbound(name);
    return this.globals.get(name) ?? session.builtins.get(name) ?? undefinedName(name);
  }

  /** A `value` of `undefined` deletes. */
  write(written: string, value: Value | undefined): void {
    const name = this.scope.mangle(written);
    const cell = this.cellOf(name);
    if (cell) {
      if (value === undefined && cell.contents === undefined) this.unbound(name);
      cell.contents = value;
      return;
    }
    const mapping = (this.scope.globals.has(name) ? undefined : this.namespace) ?? this.globals;
    if (value !== undefined) setItem(mapping, name, value);
    else if (!suppressing(types.BaseException, () => setItem(mapping, name, undefined) ?? true))
      throw nameError(name);
  }

  /** A class body may both pass a variable on to its methods and have one of its own by that name. */
  private cellOf(name: string): PyCell | undefined {
    const isOwn = this.namespace !== undefined && (this.scope.isLocal(name) || this.scope.globals.has(name));
    return isOwn ? undefined : this.cells.get(name);
  }

  private unbound(name: string): never {
    if (this.scope.isLocal(name)) throw newError(types.UnboundLocalError, messages.unboundLocal({ name }));
    throw nameError(name, messages.unboundFree({ name }));
  }

  locals(): Value {
    if (this.namespace !== undefined) return this.namespace;
    return PyDict.of(
      [...this.cells].flatMap(([name, { contents }]) =>
        contents === undefined ? [] : [[name, contents] as const],
      ),
    );
  }

  /** super_init_without_args */
  superArguments(): [PyType, Value] {
    if (this.firstParameter === undefined) throw runtimeError("super(): no arguments");
    const self = this.cells.get(this.firstParameter)?.contents;
    if (self === undefined) throw runtimeError("super(): arg[0] deleted");
    if (!this.scope.free.has("__class__")) throw runtimeError("super(): __class__ cell not found");
    const type = this.cells.get("__class__")?.contents;
    if (type === undefined) throw runtimeError("super(): empty __class__ cell");
    if (!(type instanceof PyType)) throw runtimeError(`super(): __class__ is not a type (${typeName(type)})`);
    return [type, self];
  }
}

export function readItem(mapping: Value, name: string): Value | undefined {
  if (mapping instanceof PyDict && mapping.type === types.dict) return mapping.get(name);
  return suppressing(types.KeyError, () => getItem(mapping, name));
}

function undefinedName(name: string): never {
  throw importModule("builtins").realNames?.has(name)
    ? new Unsupported(`the built-in ${name}`)
    : nameError(name);
}

function nameError(name: string, message = `name '${name}' is not defined`): PyException {
  return Object.assign(newError(types.NameError, message), { fields: { name } });
}
