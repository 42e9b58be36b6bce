/** As much of `memoryview` as it takes to see what `__buffer__` gave. */

import {
  type Args,
  isStr,
  type Kwargs,
  None,
  NotImplemented,
  PyList,
  textOf,
  tuple,
  types,
  type Value,
} from "../model/core.js";
import { suppressing, typeError, Unsupported, valueError } from "../model/errors.js";
import { at } from "../model/identity.js";
import { implement } from "../model/native/definitions.js";
import { argumentTypeName, noArguments, parseArguments, positional } from "../model/native/signatures.js";
import { BUFFER_FLAGS, getBuffer, readBuffer } from "../model/protocols/buffers.js";
import { isIndex } from "../model/protocols/conversion.js";
import { BuiltInIterator } from "../model/protocols/iteration.js";
import { lacking } from "../model/refusals.js";
import { MemoryView } from "../model/types/memory-view.js";
import { codeOf, PyBytes } from "./bytes.js";
import { positionOf } from "./sequences.js";
import { PySlice } from "./slice.js";
import { notBytesLike } from "./text-kind.js";

/** PyMemoryView_FromObject */
function viewOf(source: Value): MemoryView {
  if (source instanceof MemoryView) return source.derive();
  const buffer = getBuffer(source, BUFFER_FLAGS.fullReadOnly);
  if (!buffer) throw lacking(source, "__buffer__", `memoryview: ${notBytesLike(source)}`);
  return new MemoryView(buffer);
}

/** memory_subscript */
function getItem(self: MemoryView, key: Value): Value {
  const { contents } = self;
  if (isIndex(key))
    return codeOf(contents.charAt(positionOf(key, contents.length, "index out of bounds on dimension 1")));
  const slice = key instanceof PySlice ? key.positions(contents.length) : undefined;
  if (!slice?.isPlain) throw new Unsupported("a memoryview's keys, other than an index or a plain slice");
  return self.derive(contents.slice(slice.start, slice.start + slice.picked.length));
}

/** memory_iter */
function iterateOver(self: MemoryView): Value {
  const { length } = self.contents;
  let index = 0;
  return new BuiltInIterator(types.memory_iterator, () =>
    index < length ? codeOf(self.contents.charAt(index++)) : undefined,
  );
}

/** memory_richcompare. A released view equals only itself. */
function equals(self: MemoryView, other: Value): boolean | undefined {
  if (self.isReleased || (other instanceof MemoryView && other.isReleased)) return self === other;
  const contents =
    other instanceof MemoryView
      ? other.contents
      : suppressing(types.BaseException, readBuffer, other, BUFFER_FLAGS.fullReadOnly);
  return contents === undefined ? undefined : contents === self.contents;
}

/** Every field of a released view raises. */
const fromContents = (read: (contents: string, self: MemoryView) => Value) => (self: MemoryView) =>
  read(self.contents, self);

function release(self: MemoryView): Value {
  self.release();
  return None;
}

/** memoryview_tobytes_impl. In one dimension, every order gives the same. */
function toBytes(self: MemoryView, args: Args, kwargs: Kwargs): Value {
  const [order = None] = parseArguments("tobytes", "order?", args, kwargs);
  if (order !== None && !isStr(order))
    throw typeError(`tobytes() argument 'order' must be str or None, not ${argumentTypeName(order)}`);
  const { contents } = self;
  if (!["C", "F", "A"].includes(textOf(order) ?? "C")) throw valueError("order must be 'C', 'F' or 'A'");
  return new PyBytes(contents);
}

const size = ({ contents }: MemoryView) => BigInt(contents.length);

implement<MemoryView>(types.memoryview, {
  slots: {
    new: (_, args, kwargs) => viewOf(parseArguments("memoryview", "object", args, kwargs)[0] as Value),
    repr: (self) => `<${self.isReleased ? "released " : ""}memory ${at(self)}>`,
    compare(self, other, operator) {
      const isEqual = operator === "==" || operator === "!=" ? equals(self, other) : undefined;
      return isEqual === undefined ? NotImplemented : isEqual === (operator === "==");
    },
    length: size,
    getItem,
    iter: iterateOver,
    getBuffer: (self, flags) => self.export(flags),
  },
  methods: {
    tobytes: toBytes,
    tolist: noArguments(({ contents }) => new PyList(Array.from(contents, codeOf))),
    release: noArguments(release),
    __enter__: noArguments(fromContents((_, self) => self)),
    __exit__: positional(0, Infinity, release),
  },
  fields: {
    obj: fromContents((_, { buffer }) => buffer.owner),
    nbytes: size,
    shape: (self) => tuple(size(self)),
    readonly: fromContents(() => true),
    format: fromContents(() => "B"),
    itemsize: fromContents(() => 1n),
    ndim: fromContents(() => 1n),
  },
});
