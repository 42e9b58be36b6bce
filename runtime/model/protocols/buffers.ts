/** The buffer protocol, for read-only runs of bytes. No built-in type of the runtime has any other kind. */

import { facts, messages } from "../../versions/facts.js";
import { findInMro } from "../attributes/lookup.js";
import { builtInBase } from "../classes/layout.js";
import { PyObject, typeOf, types, type Value } from "../core.js";
import { newError, suppressing } from "../errors.js";
import { decided } from "../observer.js";
import { callByRule, callMethod } from "../slots/special-methods.js";
import { MemoryView } from "../types/memory-view.js";
import { wrongResult } from "./conversion.js";
import { repr } from "./text.js";

/** The `PyBUF_*` flags that the runtime passes or reads. */
export const BUFFER_FLAGS = { simple: 0, writable: 1, format: 4, shape: 8, fullReadOnly: 284 } as const;

/** Py_buffer */
export interface Buffer {
  /** One character for each byte. */
  readonly contents: string;
  /** What a view shows as `obj`. */
  readonly owner: Value;
  /** What else lives as long as the buffer. */
  readonly holds?: readonly Value[];
  /** Whether releasing it now would run a program's code. */
  callsBack(): boolean;
  release(): void;
}

/** PyObject_GetBuffer. Gives `undefined` if the type has no buffer. */
export function getBuffer(value: Value, flags: number): Buffer | undefined {
  const type = typeOf(value);
  return (facts.classesMayBeBuffers ? type : builtInBase(type)).slots.getBuffer?.(value, flags);
}

/** The contents of a buffer that is released at once. */
export function readBuffer(value: Value, flags: number = BUFFER_FLAGS.simple): string | undefined {
  const buffer = getBuffer(value, flags);
  buffer?.release();
  return buffer?.contents;
}

/** Runs `action` with a way to take buffers, and then releases them in the order that they were taken. */
export function holdingBuffers<Result>(
  action: (take: (value: Value) => string | undefined) => Result,
): Result {
  const held: Buffer[] = [];
  const take = (value: Value) => {
    const buffer = getBuffer(value, BUFFER_FLAGS.simple);
    if (buffer) held.push(buffer);
    return buffer?.contents;
  };
  try {
    return action(take);
  } finally {
    for (const buffer of held) buffer.release();
  }
}

/** PyBuffer_FillInfo, and slot_bf_releasebuffer for a subclass that defines only `__release_buffer__`. */
export function exportBytes(owner: Value, contents: string, flags: number): Buffer {
  if (flags & BUFFER_FLAGS.writable) throw newError(types.BufferError, "Object is not writable.");
  const release = () => {
    if (!hasReleaseHook(owner)) return;
    const view = MemoryView.restricted(contents);
    callReleaseHook(owner, view);
    view.release();
  };
  return { contents, owner, callsBack: () => hasReleaseHook(owner), release };
}

/** slot_bf_getbuffer, and bufferwrapper_releasebuf */
export function dispatchGetBuffer(self: Value, flags: number): Buffer {
  const view = callByRule("buffer.hook", self, "__buffer__", [BigInt(flags)]);
  if (!(view instanceof MemoryView)) throw wrongResult("__buffer__", messages.bufferResult, self, view);
  const inner = view.export(flags);
  const callsBack = () => view.buffer.owner !== self && hasReleaseHook(self);
  const holds = [self, view, ...(inner.holds ?? [])];
  return {
    contents: inner.contents,
    owner: new PyObject(types._buffer_wrapper),
    holds,
    callsBack,
    release() {
      inner.release();
      if (callsBack()) callReleaseHook(self, view);
      // A released view keeps nothing alive.
      holds.length = 0;
    },
  };
}

function hasReleaseHook(value: Value): boolean {
  return facts.classesMayBeBuffers && findInMro(typeOf(value), "__release_buffer__") !== undefined;
}

/** releasebuffer_call_python. An error is only reported. */
function callReleaseHook(self: Value, view: MemoryView): void {
  decided("buffer.released", typeOf(self), "__release_buffer__");
  const result = suppressing(types.BaseException, callMethod, self, "__release_buffer__", [view]);
  if (result === undefined && facts.failedReleaseShowsExporter) suppressing(types.BaseException, repr, self);
}
