/** `OSError`, which takes its arguments apart in `__new__` unless a subclass overrides only `__init__`. */
import {
  type Args,
  intOf,
  type Kwargs,
  None,
  type PyType,
  tupleOf,
  types,
  unlessNone,
  type Value,
} from "../model/core.js";
import { PyException, Unsupported } from "../model/errors.js";
import { implement } from "../model/native/definitions.js";
import { repr, str } from "../model/protocols/text.js";
import { exceptionFields, exceptionMessage, refuseKeywords } from "./exceptions.js";

const SUBCLASSES = new Map<bigint | undefined, PyType>([
  [1n, types.PermissionError],
  [2n, types.FileNotFoundError],
  [3n, types.ProcessLookupError],
  [4n, types.InterruptedError],
  [10n, types.ChildProcessError],
  [13n, types.PermissionError],
  [17n, types.FileExistsError],
  [20n, types.NotADirectoryError],
  [21n, types.IsADirectoryError],
  [32n, types.BrokenPipeError],
]);

function subclassFor(errno: Value): PyType {
  const number = intOf(errno);
  if (number !== undefined && (number === 11n || number > 34n))
    throw new Unsupported("an error number whose meaning depends on the platform");
  return SUBCLASSES.get(number) ?? types.OSError;
}

/** oserror_use_init */
const usesInit = ({ slots }: PyType) => slots.init !== initOsError && slots.new === newOsError;

const hasDetails = (args: Args) => args.length >= 2 && args.length <= 5;

/** oserror_init */
function fill(self: PyException, args: Args): void {
  self.args = tupleOf(args);
  const [errno, strerror, filename = None, , filename2] = hasDetails(args) ? args : [];
  Object.assign(self.fields, { errno, strerror });
  if (filename === None) return;
  if (self.type === types.BlockingIOError) throw new Unsupported("BlockingIOError.characters_written");
  Object.assign(self.fields, { filename, filename2: unlessNone(filename2) });
  self.args = tupleOf(args.slice(0, 2));
}

/** OSError_new */
function newOsError(type: PyType, args: Args, kwargs: Kwargs): PyException {
  if (usesInit(type)) return new PyException(type, []);
  refuseKeywords(type, kwargs);
  const self = new PyException(
    type === types.OSError && hasDetails(args) ? subclassFor(args[0] as Value) : type,
    [],
  );
  fill(self, args);
  return self;
}

/** OSError_init */
function initOsError(self: PyException, args: Args, kwargs: Kwargs): void {
  if (!usesInit(self.type)) return;
  refuseKeywords(self.type, kwargs);
  fill(self, args);
}

/** OSError_str */
function describeOsError(self: PyException): Value {
  const { errno, strerror, filename, filename2 } = self.fields;
  if (filename === undefined && (errno === undefined || strerror === undefined))
    return exceptionMessage(self);
  const summary = `[Errno ${str(errno ?? None)}] ${str(strerror ?? None)}`;
  if (filename === undefined) return summary;
  return `${summary}: ${repr(filename)}${filename2 === undefined ? "" : ` -> ${repr(filename2)}`}`;
}

implement<PyException>(types.OSError, {
  slots: { new: newOsError, init: initOsError, str: describeOsError },
  fields: exceptionFields(["errno", "strerror", "filename", "filename2"]),
});
