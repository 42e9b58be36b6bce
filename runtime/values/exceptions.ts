import { builtInDictField } from "../model/attributes/instances.js";
import {
  type Args,
  isStr,
  type Kwargs,
  None,
  PyObject,
  type PyType,
  tupleOf,
  typeName,
  types,
  unlessNone,
  type Value,
} from "../model/core.js";
import { isException, PyException, typeError, Unsupported } from "../model/errors.js";
import { type Field, implement } from "../model/native/definitions.js";
import { argumentTypeName, oneArgument, parseArguments } from "../model/native/signatures.js";
import { toTupleItems } from "../model/protocols/iteration.js";
import { repr, str, strObject } from "../model/protocols/text.js";
import { addNote } from "../model/types/exception-notes.js";
import { facts, messages } from "../versions/facts.js";

export function refuseKeywords(type: PyType, kwargs: Kwargs): void {
  if (kwargs) throw typeError(`${type.name}() takes no keyword arguments`);
}

/** BaseException_init */
function initException(self: PyException, args: Args, kwargs: Kwargs): void {
  refuseKeywords(self.type, kwargs);
  self.args = tupleOf(args);
}

/** BaseException_str */
export function exceptionMessage({ args }: PyException): Value {
  return args.items.length > 1 ? repr(args) : strObject(args.items[0] ?? "");
}

function link(key: "cause" | "context"): Field<PyException> {
  return {
    get: (self) => self[key] ?? None,
    set(self, value) {
      if (value === undefined) throw typeError(`__${key}__ may not be deleted`);
      if (value !== None && !isException(value)) {
        throw typeError(`exception ${key} must be None or derive from BaseException`);
      }
      self[key] = unlessNone(value) as PyException | undefined;
      if (key === "cause") self.suppressContext = true;
    },
  };
}

function setTraceback(self: PyException, value: Value | undefined): Value {
  if (value === undefined) throw typeError("__traceback__ may not be deleted");
  const isTraceback = value instanceof PyObject && value.type === types.traceback;
  if (!isTraceback && value !== None) throw typeError("__traceback__ must be a traceback or None");
  self.traceback = isTraceback ? value : undefined;
  return self;
}

implement<PyException>(types.BaseException, {
  slots: {
    new: (type, args) => new PyException(type, args),
    init: initException,
    str: exceptionMessage,
    repr: ({ type, args }) =>
      type.name.slice(type.name.lastIndexOf(".") + 1) +
      (args.items.length === 1 ? `(${repr(args.items[0] as Value)})` : repr(args)),
  },
  methods: {
    with_traceback: oneArgument(setTraceback),
    add_note: oneArgument((self, note) => {
      if (!isStr(note))
        throw typeError(messages.noteNotString({ given: typeName(note), argument: argumentTypeName(note) }));
      addNote(self, note);
      return None;
    }),
  },
  fields: {
    __dict__: builtInDictField(),
    __cause__: link("cause"),
    __context__: link("context"),
    __traceback__: { get: (self) => self.traceback ?? None, set: setTraceback },
    __suppress_context__: {
      get: (self) => self.suppressContext,
      set(self, value) {
        if (value === undefined) throw typeError("can't delete numeric/char attribute");
        if (typeof value !== "boolean") throw typeError("attribute value type must be bool");
        self.suppressContext = value;
      },
    },
    args: {
      get: (self) => self.args,
      set(self, value) {
        if (value === undefined) throw typeError("args may not be deleted");
        self.args = tupleOf(toTupleItems(value));
      },
    },
  },
});

export function exceptionFields(names: string[]): Record<string, Field<PyException>> {
  const field = (name: string): Field<PyException> => ({
    get: (self) => self.fields[name] ?? None,
    set(self, value) {
      self.fields[name] = value;
    },
  });
  return Object.fromEntries(names.map((name) => [name, field(name)]));
}

/** An exception type with fields of its own, which `fill` takes from the constructor's arguments. */
function implementWithFields(
  type: PyType,
  names: string[],
  fill: (args: Args, kwargs: Kwargs) => (Value | undefined)[],
  takesKeywords = () => false,
): void {
  implement<PyException>(type, {
    slots: {
      init(self, args, kwargs) {
        initException(self, args, takesKeywords() ? undefined : kwargs);
        const values = fill(args, kwargs);
        for (const [index, name] of names.entries()) self.fields[name] = values[index];
      },
    },
    fields: exceptionFields(names),
  });
}

function onlyMessage(type: PyType) {
  return (args: Args) => {
    if (args.length > 1 || type.base === types.UnicodeError)
      throw new Unsupported(`the details of ${type.name}`);
    return [];
  };
}

implementWithFields(types.StopIteration, ["value"], (args) => [args[0]]);
implementWithFields(types.SystemExit, ["code"], (args) => [args.length > 1 ? tupleOf(args) : args[0]]);
implementWithFields(
  types.AttributeError,
  ["name", "obj"],
  (_, kwargs) => parseArguments("AttributeError", "* name? obj?", [], kwargs),
  () => facts.attributeErrorsHaveContext,
);
implementWithFields(
  types.NameError,
  ["name"],
  (_, kwargs) => parseArguments("NameError", "* name?", [], kwargs),
  () => facts.attributeErrorsHaveContext,
);
implementWithFields(
  types.ImportError,
  ["msg", "name", "path"],
  (args, kwargs) => [
    args.length === 1 ? args[0] : undefined,
    ...parseArguments("ImportError", "* name? path?", [], kwargs),
  ],
  () => true,
);
for (const type of [
  types.SyntaxError,
  types.UnicodeEncodeError,
  types.UnicodeDecodeError,
  types.UnicodeTranslateError,
]) {
  implementWithFields(type, [], onlyMessage(type));
}

implement<PyException>(types.KeyError, {
  slots: {
    str: (self) =>
      self.args.items.length === 1 ? repr(self.args.items[0] as Value) : exceptionMessage(self),
  },
});
implement<PyException>(types.ImportError, {
  slots: { str: (self) => (typeof self.fields.msg === "string" ? self.fields.msg : exceptionMessage(self)) },
});
implement<PyException>(types.SyntaxError, { slots: { str: ({ args }) => str(args.items[0] ?? None) } });
