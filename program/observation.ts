/** What one step did. It has a `value` if it is an expression, an `error` if it raised, or neither. */
export interface Observation {
  readonly line: number;
  readonly output: string;
  /** The `repr` of the value, `"None"` included. */
  readonly value?: string;
  readonly error?: RaisedError;
  /** Only in a variant: the runtime could not run the step, and went on without it. */
  readonly skipped?: true;
}

export interface RaisedError {
  /** The `__name__` of the exception's type, read without hooks. */
  readonly type: string;
  /** `str` of the exception, or `UNPRINTABLE_MESSAGE` if that raises. */
  readonly message: string;
  readonly cause?: { readonly type: string; readonly message: string };
  readonly notes?: readonly string[];
  /** For a `SystemExit`, the status that a shell would see: from 0 to 255. */
  readonly exitStatus?: number;
}

export const UNPRINTABLE_MESSAGE = "<exception str() failed>";

/** What Python leaves to chance or to the implementation, in words for a message. */
export type Varying =
  | "an address"
  | "a hash"
  | "the order of a set"
  | "the order of a class dictionary"
  | "a size or an offset"
  | "the flags of a type"
  | "the internals of a built-in object"
  | "the implicit names of a namespace"
  | "the subclasses of a built-in type"
  | "the time of a collection"
  | "the depth of recursion";

/** What one side made of a case: the steps that it finished, and why it stopped if it stopped early. */
export interface Execution {
  readonly steps: readonly Observation[];
  readonly halt?: Halt;
  /** Only in a variant: what the runtime chose differently in this run. */
  readonly varied?: Varying;
  /** The end of standard error, if the case exited with a failing status. Test runners name the test there. */
  readonly stderr?: string;
  /** If this is a run alone, how the target had died when the case ran after others. The step is not known. */
  readonly crashAmongOthers?: Halt;
}

export interface Halt {
  readonly kind: "crash" | "timeout" | "unsupported" | "invalid";
  /** One line: the signal or exit status, the limit that was passed, or what is unsupported. */
  readonly reason: string;
  readonly line?: number;
  /** The end of a child's standard error, or the stack of a host error. */
  readonly stderr?: string;
  /** The exact text that a target ran, where that is not the case's own. */
  readonly script?: string;
}

/** Whether a limit on time, memory or output ended the run. Which of them comes first is a matter of chance. */
export function isRunaway({ kind, reason }: Pick<Halt, "kind" | "reason">): boolean {
  return kind === "timeout" || /^(used|printed) more than/.test(reason);
}

/** On a small heap, this is how an endless loop ends. */
export function ranOutOfMemory(step: Observation | undefined): boolean {
  return step?.error?.type === "MemoryError";
}
