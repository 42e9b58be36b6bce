import type { PyDict } from "../model/dict.js";
import { typeError, Unsupported } from "../model/errors.js";
import { isCallable } from "../model/protocols/call.js";
import { PyCode, PyFunction } from "../model/types/function.js";
import { pythonFunction } from "./building.js";

/** `types.coroutine`, which gives a generator function new code with CO_ITERABLE_COROUTINE set. */
export function coroutineDecorator(globals: PyDict): PyFunction {
  return pythonFunction(globals, "coroutine(func)", (given) => {
    if (!isCallable(given)) throw typeError("types.coroutine() expects a callable");
    const details = given instanceof PyFunction ? given.code.details : undefined;
    // CPython wraps any other callable, and sorts its results with collections.abc.
    if (!details?.generatorKind || details.generatorKind === "async generator")
      throw new Unsupported("types.coroutine of anything but a generator function or a coroutine function");
    if (details.generatorKind === "generator")
      (given as PyFunction).code = new PyCode({ ...details, generatorKind: "iterable coroutine" });
    return given;
  });
}
