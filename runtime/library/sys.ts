import { headerSize } from "../model/classes/layout.js";
import { intOf, None, PyTuple, tuple, typeName, typeOf, types, type Value } from "../model/core.js";
import { isError, typeError, valueError } from "../model/errors.js";
import { implement } from "../model/native/definitions.js";
import { keywords, noArguments, oneArgument, positional, strArgument } from "../model/native/signatures.js";
import { call } from "../model/protocols/call.js";
import { toSize } from "../model/protocols/conversion.js";
import { repr } from "../model/protocols/text.js";
import { privateSize, unknownSize } from "../model/sizes.js";
import { lookUpSpecial } from "../model/slots/special-methods.js";
import { thread } from "../model/thread.js";
import { facts } from "../versions/facts.js";
import { builtInFunctions, type Members } from "./building.js";
import { session } from "./session.js";

/** _PySys_GetSizeOf */
function sizeOf(value: Value): bigint {
  const hook = lookUpSpecial(value, "__sizeof__");
  if (hook === undefined) throw typeError(`Type ${typeName(value)} doesn't define __sizeof__`);
  const size = intOf(call(hook));
  if (size === undefined) throw typeError("an integer is required");
  if (size < 0n) throw valueError("__sizeof__() should return >= 0");
  return size + privateSize(typeOf(value), headerSize(typeOf(value).layout));
}

const FUNCTIONS = builtInFunctions("sys", {
  getsizeof: keywords("object default?", (_, value, fallback?: Value) => {
    try {
      return sizeOf(value);
    } catch (thrown) {
      if (fallback !== undefined && isError(thrown, types.TypeError)) return fallback;
      throw thrown;
    }
  }),
  getrefcount: oneArgument((_, value) => unknownSize(value, "sys.getrefcount")),
  exc_info: noArguments(() => {
    const { handled } = thread;
    return handled ? tuple(handled.type, handled, handled.traceback ?? None) : tuple(None, None, None);
  }),
  exception: noArguments(() => thread.handled ?? None),
  intern: oneArgument((_, text) => {
    if (strArgument("intern() argument", text) !== text) throw typeError("can't intern subclass of string");
    return text;
  }),
  exit: positional(0, 1, (_, status?: Value) => {
    const args =
      status instanceof PyTuple ? status.items : status === undefined || status === None ? [] : [status];
    throw Object.assign(call(types.SystemExit, args), { context: thread.handled });
  }),
  getrecursionlimit: noArguments(() => BigInt(session.recursionLimit)),
  setrecursionlimit: oneArgument((_, given) => {
    const limit = toSize(given);
    if (limit < 1) throw valueError("recursion limit must be greater or equal than 1");
    session.recursionLimit = limit;
    return None;
  }),
});

const VERSION_FIELDS = ["major", "minor", "micro", "releaselevel", "serial"];

implement<PyTuple>(types.version_info, {
  fields: Object.fromEntries(
    VERSION_FIELDS.map((name, index) => [name, ({ items }: PyTuple) => items[index] as Value]),
  ),
  slots: {
    repr: ({ items }) =>
      `sys.version_info(${VERSION_FIELDS.map((name, index) => `${name}=${repr(items[index] as Value)}`).join(", ")})`,
  },
});

export function sysMembers(): Members {
  const version = new PyTuple([...facts.version.map(BigInt), "final", 0n], types.version_info);
  return { ...FUNCTIONS, maxsize: facts.maxSize, version_info: version };
}
