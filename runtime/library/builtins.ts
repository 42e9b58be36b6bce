/** The built-in functions that are about objects. `iteration.ts` and `numeric.ts` have the others. */

import {
  attributeName,
  deleteAttribute,
  findAttribute,
  getAttribute,
  setAttribute,
} from "../model/attributes/access.js";
import { listedGlobals } from "../model/classes/listed-namespace.js";
import {
  type Args,
  Ellipsis,
  isStr,
  type Kwargs,
  type Name,
  None,
  NotImplemented,
  PyList,
  typeName,
  typeOf,
  types,
  unlessNone,
  type Value,
} from "../model/core.js";
import { typeError } from "../model/errors.js";
import {
  noArguments,
  oneArgument,
  parseArguments,
  positional,
  strArgument,
} from "../model/native/signatures.js";
import { call, callAttribute, isCallable } from "../model/protocols/call.js";
import { hash } from "../model/protocols/comparison.js";
import { length, mappingKeys } from "../model/protocols/containers.js";
import { isTrue } from "../model/protocols/conversion.js";
import { isInstance, isSubclass } from "../model/protocols/instance-checks.js";
import { formatObject, reprObject, str, strObject } from "../model/protocols/text.js";
import { lookUpSpecial } from "../model/slots/special-methods.js";
import { type Frame, thread } from "../model/thread.js";
import { sorted } from "../values/list.js";
import { elementsOf } from "../values/set.js";
import { convert } from "../values/string-formatting.js";
import { messages } from "../versions/facts.js";
import { ASYNC_ITERATION_FUNCTIONS } from "./async-iteration.js";
import { builtInFunctions, type Members } from "./building.js";
import { ITERATION_FUNCTIONS } from "./iteration.js";
import { NUMERIC_FUNCTIONS } from "./numeric.js";
import { idOf } from "./object-id.js";
import { session } from "./session.js";

const frame = () => thread.frame as Frame;

function print(_: never, args: Args, kwargs: Kwargs): Value {
  const [separator = " ", end = "\n", file, flush = false] = kwargs
    ? parseArguments("print", "* sep? end? file? flush?", [], kwargs).map(unlessNone)
    : [];
  if (!isStr(separator)) throw typeError(`sep must be None or a string, not ${typeName(separator)}`);
  if (!isStr(end)) throw typeError(`end must be None or a string, not ${typeName(end)}`);
  const write = (value: Value) =>
    file === undefined ? session.write(str(value)) : callAttribute(file, "write", strObject(value));
  args.forEach((value, index) => {
    if (index > 0) write(separator);
    write(value);
  });
  write(end);
  if (isTrue(flush) && file !== undefined) callAttribute(file, "flush");
  return None;
}

function nameFor(callee: string, name: Value): Name {
  if (!isStr(name)) throw typeError(messages.nameNotString({ callee, given: typeName(name) }));
  return name;
}

/** PyObject_Dir */
function dir(_: never, subject?: Value): Value {
  if (subject === undefined) return new PyList(sorted(listedGlobals(mappingKeys(frame().locals()))));
  const hook = lookUpSpecial(subject, "__dir__", "dir.hook");
  if (hook === undefined) throw typeError("object does not provide __dir__");
  return new PyList(sorted(elementsOf(call(hook))));
}

function vars(_: never, subject?: Value): Value {
  const dict = subject === undefined ? frame().locals() : findAttribute(subject, "__dict__");
  if (dict === undefined) throw typeError("vars() argument must have __dict__ attribute");
  return dict;
}

const FUNCTIONS = builtInFunctions("builtins", {
  print,
  repr: oneArgument((_, value) => reprObject(value)),
  ascii: oneArgument((_, value) => convert(value, "a")),
  format: positional(1, 2, (_, value, specification = "") => formatValue(value, specification)),
  len: oneArgument((_, value) => length(value)),
  hash: oneArgument((_, value) => hash(value)),
  id: oneArgument((_, value) => idOf(value)),
  callable: oneArgument((_, value) => isCallable(value)),
  isinstance: positional(2, 2, (_, value, classInfo) => isInstance(value, classInfo)),
  issubclass: positional(2, 2, (_, value, classInfo) => isSubclass(value, classInfo)),
  getattr: positional(2, 3, (_, subject, given, fallback?: Value) => {
    const name = nameFor("getattr", given);
    return fallback === undefined ? getAttribute(subject, name) : (findAttribute(subject, name) ?? fallback);
  }),
  hasattr: positional(
    2,
    2,
    (_, subject, name) => findAttribute(subject, nameFor("hasattr", name)) !== undefined,
  ),
  setattr: positional(3, 3, (_, subject, name, value) => {
    setAttribute(subject, attributeName(name), value);
    return None;
  }),
  delattr: positional(2, 2, (_, subject, name) => {
    deleteAttribute(subject, attributeName(name));
    return None;
  }),
  dir: positional(0, 1, dir),
  vars: positional(0, 1, vars),
  globals: noArguments(() => frame().globals),
  locals: noArguments(() => frame().locals()),
  ...ITERATION_FUNCTIONS,
  ...ASYNC_ITERATION_FUNCTIONS,
  ...NUMERIC_FUNCTIONS,
});

export function formatValue(value: Value, specification: Value): Value {
  if (specification === "" && typeOf(value) === types.str) return value;
  strArgument("format() argument 2", specification);
  return formatObject(value, specification as string);
}

/** More than any one version has. The module keeps the names that the real one has. */
export const BUILTINS_MEMBERS: Members = {
  ...types,
  ...FUNCTIONS,
  EnvironmentError: types.OSError,
  IOError: types.OSError,
  None,
  NotImplemented,
  Ellipsis,
  True: true,
  False: false,
  __debug__: true,
};
