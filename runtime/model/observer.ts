import type { Args, Name, PyType, Value } from "./core.js";
import type { PyException } from "./errors.js";
import type { RuleName } from "./rules.js";
import { thread } from "./thread.js";

export type Access = "get" | "set" | "delete";

/** Hears how the object model reaches each result. It must not run Python code. */
export interface Observer {
  /** `type` and `name` say what the rule was applied to. */
  decided(rule: RuleName, type: PyType, name?: string): void;
  accessing?(access: Access, subject: Value, name: string): void;
  /** The latest access that has not yet ended does so, with a result or an exception. */
  accessed?(): void;
  /** `holder` is the first of the `candidates` whose dictionary has the name. */
  searched?(type: PyType, name: string, candidates: readonly PyType[], holder?: PyType): void;
  /** A special method or other hook is about to run. */
  calling?(type: PyType, name: string): void;
  /** Anything is about to be called, or to be found not callable. */
  invoking?(callee: Value, args: Args): void;
  /** An exception has been made, whether or not it is then raised. */
  madeError?(error: PyException): void;
  wrote?(text: string): void;
  choseMetaclass?(requested: PyType, bases: readonly Value[], winner?: PyType): void;
  /** One round of the C3 merge, which is stuck if nothing was taken. */
  merged?(type: PyType, remaining: readonly (readonly PyType[])[], taken?: PyType): void;
  created?(type: PyType): void;
}

export function decided(rule: RuleName, type: PyType, name?: Name): void {
  thread.observer?.decided(rule, type, typeof name === "object" ? name.text : name);
}
