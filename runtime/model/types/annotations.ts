/** `__annotations__` and `__annotate__` of classes. Reading either may store it. */
import { facts, messages } from "../../versions/facts.js";
import { getAttribute } from "../attributes/access.js";
import { bind } from "../attributes/lookup.js";
import { None, type PyType, typeName, typeType, type Value } from "../core.js";
import { PyDict } from "../dict.js";
import { attributeError, typeError } from "../errors.js";
import { type Field, implement } from "../native/definitions.js";
import { call, isCallable } from "../protocols/call.js";

/** Asks an `__annotate__` function, if there is one, for the values of the annotations. */
export function evaluateAnnotations(annotate: Value): PyDict {
  const annotations = isCallable(annotate) ? call(annotate, [1n]) : new PyDict();
  if (annotations instanceof PyDict) return annotations;
  throw typeError(messages.annotateResult({ result: typeName(annotations) }));
}

export function checkedAnnotate(value: Value): Value {
  if (value !== None && !isCallable(value)) throw typeError("__annotate__ must be callable or None");
  return value;
}

/** A name in the class's own dictionary wins over the place where `type` keeps what it worked out. */
function lazyField(
  name: string,
  keeper: () => string,
  compute: (type: PyType) => Value,
  set: Field<PyType>["set"] & {},
): Field<PyType> {
  return {
    get(type) {
      if (!type.isHeap) throw attributeError(`type object '${type.name}' has no attribute '${name}'`);
      const stored = type.dict.get(name) ?? type.dict.get(keeper());
      return stored === undefined
        ? type.dict.setDefault(keeper(), compute(type))
        : bind(stored, undefined, type);
    },
    set(type, value) {
      if (!type.isHeap) throw typeError(messages.immutableSpecialAttribute({ type: type.name, name }));
      set(type, value);
    },
  };
}

function cacheKey(): string {
  return facts.lazyAnnotations ? "__annotations_cache__" : "__annotations__";
}

/** type_set_annotations */
function setAnnotations({ dict }: PyType, value: Value | undefined): void {
  const key = dict.has("__annotations__") ? "__annotations__" : cacheKey();
  if (value !== undefined) dict.set(key, value);
  else if (dict.delete(key) === undefined) throw attributeError("__annotations__");
  if (!facts.lazyAnnotations) return;
  for (const stale of [cacheKey(), "__annotate_func__", "__annotate__"])
    if (stale !== key) dict.delete(stale);
}

/** type_set_annotate */
function setAnnotate({ dict }: PyType, value: Value | undefined): void {
  if (value === undefined) throw typeError("cannot delete __annotate__ attribute");
  dict.set("__annotate_func__", checkedAnnotate(value));
  if (value !== None) dict.delete(cacheKey());
}

implement<PyType>(typeType, {
  fields: {
    __annotations__: lazyField(
      "__annotations__",
      cacheKey,
      (type) => evaluateAnnotations(facts.lazyAnnotations ? getAttribute(type, "__annotate__") : None),
      setAnnotations,
    ),
    __annotate__: lazyField(
      "__annotate__",
      () => "__annotate_func__",
      () => None,
      setAnnotate,
    ),
  },
});
