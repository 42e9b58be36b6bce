import { inCodePointOrder, inKnownCharacters } from "../model/characters.js";
import { isIdentifier } from "../model/classes/names.js";
import {
  type Args,
  intOf,
  isStr,
  type Kwargs,
  None,
  NotImplemented,
  PyStr,
  type PyType,
  textOf,
  tuple,
  typeName,
  typeOf,
  types,
  type Value,
} from "../model/core.js";
import { PyDict } from "../model/dict.js";
import { suppressing, typeError, valueError } from "../model/errors.js";
import { reserve } from "../model/limits.js";
import { implement } from "../model/native/definitions.js";
import {
  expectPositional,
  keywords,
  noArguments,
  oneArgument,
  positional,
  strArgument,
} from "../model/native/signatures.js";
import { getItem } from "../model/protocols/containers.js";
import { strObject } from "../model/protocols/text.js";
import { computed, sharedCharacter } from "../model/sameness.js";
import { facts, messages } from "../versions/facts.js";
import { bytesLike, codecArguments, decode, encode, PyBytes } from "./bytes.js";
import { formatText } from "./format-specification.js";
import { holds } from "./numbers.js";
import { interpolate } from "./percent-formatting.js";
import { quote, UNPRINTABLE } from "./quoting.js";
import { iterateItems, subscript } from "./sequences.js";
import { fillFields } from "./string-formatting.js";
import { hashText } from "./text-hash.js";
import { characterAt, charactersOf, isAscii, joinTexts, repeatText, withoutSurrogates } from "./text-kind.js";
import { textMethods } from "./text-methods.js";

const SPACE =
  "\t\n\v\f\r\x1c\x1d\x1e\x1f \x85\xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u2028\u2029\u202f\u205f\u3000";

const text = (self: Value) => textOf(self) as string;

const searchable = (value: Value) => withoutSurrogates(textOf(value));

/** PyUnicode_FromEncodedObject */
function decodeObject(source: Value, encoding: Value | undefined): string {
  if (textOf(source) !== undefined) throw typeError("decoding str is not supported");
  const contents = bytesLike(source);
  if (contents === undefined)
    throw typeError(`decoding to str: need a bytes-like object, ${typeName(source)} found`);
  return decode(new PyBytes(contents), encoding);
}

/** unicode_new */
function newStr(type: PyType, args: Args, kwargs: Kwargs): Value {
  const [source, encoding, errors] = codecArguments("str", "object", args, kwargs);
  const isDecoding = source !== undefined && (encoding !== undefined || errors !== undefined);
  const value = isDecoding ? decodeObject(source, encoding) : strObject(source ?? "");
  return type === types.str ? value : new PyStr(type, text(value));
}

/** _PyUnicodeWriter hands back a string that it was given whole, even one of a subclass. */
function orItself(source: Value, written: string): Value {
  return written !== "" && written === text(source) ? source : written;
}

const codeOf = (character: string) => BigInt(character.codePointAt(0) as number);

/** charmaptranslate_lookup. A character that the table lacks stays as it is. */
function translateCharacter(character: string, table: Value): string {
  const found = suppressing(types.LookupError, getItem, table, codeOf(character)) ?? character;
  if (found === None) return "";
  if (isStr(found)) return text(found);
  const number = intOf(found);
  if (number === undefined) throw typeError("character mapping must return integer, None or str");
  const translated = characterAt(number);
  if (translated === undefined) throw valueError("character mapping must be in range(0x110000)");
  return translated;
}

/** unicode_maketrans_impl */
function makeTable(_: Value, from: Value, to?: Value, dropped: Value = ""): PyDict {
  if (to === undefined) return tableFromDict(from);
  const codesOf = (given: string) => Array.from(given, codeOf);
  const targets = codesOf(strArgument("maketrans() argument 2", to));
  const removed = codesOf(strArgument("maketrans() argument 3", dropped));
  if (!isStr(from))
    throw typeError("first maketrans argument must be a string if there is a second argument");
  const sources = codesOf(text(from));
  if (sources.length !== targets.length)
    throw valueError("the first two maketrans arguments must have equal length");
  return PyDict.of([...sources, ...removed].map((code, index) => [code, targets[index] ?? None]));
}

function tableFromDict(given: Value): PyDict {
  if (!(given instanceof PyDict) || given.type !== types.dict)
    throw typeError("if you give only one argument to maketrans it must be a dict");
  const table = new PyDict();
  for (const { key, value } of given.entries()) {
    if (!isStr(key) && intOf(key) === undefined) throw typeError(messages.badTableKey());
    if (isStr(key) && charactersOf(text(key)).length !== 1) throw valueError(messages.longTableKey());
    table.set(isStr(key) ? codeOf(text(key)) : key, value);
  }
  return table;
}

function translate(self: Value, table: Value): string {
  const parts = Array.from(text(self), (character) => translateCharacter(character, table));
  reserve(parts.reduce((length, part) => length + part.length, 0));
  return joinTexts(parts);
}

implement(types.str, {
  checkCall(args, kwargs) {
    if (facts.conversionsHaveVectorcall && !kwargs) expectPositional("str", args, kwargs, 0, 3);
  },
  slots: {
    new: newStr,
    repr: (self) => quote(text(self)),
    str: text,
    hash: (self) => hashText(text(self)),
    compare(self, other, operator) {
      // Spares reading a text that may be unknown.
      if (self === other) return holds(0, operator, 0);
      const right = textOf(other);
      if (right === undefined) return NotImplemented;
      if (operator === "==" || operator === "!=") return (text(self) === right) === (operator === "==");
      return holds(inCodePointOrder(text(self)), operator, inCodePointOrder(right));
    },
    iter(self) {
      const characters = charactersOf(text(self));
      // The fast iterator needs the compact form, which an instance of a subclass never has.
      const isFast = facts.asciiIterator && typeOf(self) === types.str && isAscii(text(self));
      return iterateItems(isFast ? types.str_ascii_iterator : types.str_iterator, () => characters);
    },
    length: (self) => BigInt(charactersOf(text(self)).length),
    getItem: (self, key) =>
      subscript(charactersOf(text(self)), key, {
        one: sharedCharacter,
        many: (characters) => computed(joinTexts(characters)),
        outOfRange: "string index out of range",
        badKey: (given) => messages.badStringIndex({ given: typeName(given) }),
      }),
    contains(self, part) {
      const wanted = textOf(part);
      if (wanted === undefined)
        throw typeError(`'in <string>' requires string as left operand, not ${typeName(part)}`);
      return text(self).includes(withoutSurrogates(wanted));
    },
    concat(self, other) {
      const right = textOf(other);
      if (right === undefined) throw typeError(`can only concatenate str (not "${typeName(other)}") to str`);
      reserve(text(self).length + right.length);
      return joinTexts([text(self), right]);
    },
    repeat: (self, count) => repeatText(text(self), count),
    mod: (left, right) =>
      textOf(left) === undefined ? NotImplemented : orItself(left, interpolate(text(left), right)),
  },
  methods: {
    ...textMethods({
      name: "str",
      space: SPACE,
      own: searchable,
      read: searchable,
      borrowing: (action) => action(searchable),
      make: computed,
    }),
    encode: keywords("encoding? errors?", (self, encoding) => new PyBytes(encode(text(self), encoding))),
    maketrans: positional(1, 3, makeTable),
    translate: oneArgument(translate),
    isidentifier: noArguments((self) => isIdentifier(text(self))),
    isprintable: noArguments((self) => !UNPRINTABLE.test(inKnownCharacters(text(self)))),
    format: (self, args, kwargs) => orItself(self, fillFields(text(self), args, PyDict.of(kwargs))),
    format_map: oneArgument((self, mapping) => orItself(self, fillFields(text(self), undefined, mapping))),
    __getnewargs__: noArguments((self) => tuple(text(self))),
    __format__: oneArgument((self, given) => {
      const specification = strArgument("__format__() argument", given);
      if (specification === "") return strObject(self);
      return orItself(self, formatText(text(self), specification, typeName(self)));
    }),
  },
});
