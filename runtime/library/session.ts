import type { PyObject, Value } from "../model/core.js";
import type { PyDict } from "../model/dict.js";
import { LimitExceeded } from "../model/errors.js";
import { thread } from "../model/thread.js";
import type { PyModule } from "../values/module.js";
import type { BuiltInModuleName } from "../versions/built-ins.js";

export const USUAL_RECURSION_LIMIT = 1000;
const MOST_OUTPUT = 2 ** 23;

/** What one run of a program owns, beyond the thread that the object model keeps. */
class Session {
  readonly modules = new Map<BuiltInModuleName, PyModule>();
  /** The contents of `builtins`, once the program has imported it. */
  builtIns: PyDict | undefined = undefined;
  recursionLimit = USUAL_RECURSION_LIMIT;
  /** Python frames in progress. */
  frames = 0;
  /** Rises at each `ABCMeta.register`, which outdates every negative answer. */
  abcVersion = 0;
  /** What the program has passed to `id`. */
  readonly valuesWithIds = new Set<Value>();
  readonly recentObjectsWithIds: PyObject[] = [];
  private output = "";
  private written = 0;

  write(text: string): void {
    this.written += text.length;
    if (this.written > MOST_OUTPUT) throw new LimitExceeded("output");
    this.output += text;
    thread.observer?.wrote?.(text);
  }

  takeOutput(): string {
    const { output } = this;
    this.output = "";
    return output;
  }
}

export let session = new Session();

export function startSession(): void {
  session = new Session();
}
