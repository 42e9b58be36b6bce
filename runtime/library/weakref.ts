/** Weak references, for as long as their referents are certainly alive. */

import { findAttribute } from "../model/attributes/access.js";
import { fullName } from "../model/classes/names.js";
import { None, PyList, textOf, typeName, typeOf, types, type Value } from "../model/core.js";
import type { PyDict } from "../model/dict.js";
import { Unsupported } from "../model/errors.js";
import { at, hashAddress } from "../model/identity.js";
import { areAlive } from "../model/lifetimes.js";
import { implement } from "../model/native/definitions.js";
import { expectPositional, oneArgument, parseArguments } from "../model/native/signatures.js";
import { compare, equalityOnly, hash } from "../model/protocols/comparison.js";
import { isTrue } from "../model/protocols/conversion.js";
import { lookUpSpecial } from "../model/slots/special-methods.js";
import {
  asReferent,
  enlist,
  plainReferenceTo,
  WeakReference,
  weakReferencesTo,
} from "../model/types/weak-references.js";
import { facts } from "../versions/facts.js";
import { builtInFunctions, type Members } from "./building.js";
import { weakKeyDictionaryClass } from "./weak-key-dictionary.js";

/** If the program dropped the reference, CPython makes a new one, which asks the referent for its hash again. */
function reused(plain: WeakReference): WeakReference {
  const remembersHook = plain.knownHash !== undefined && plain.target.type.slots.hash !== hashAddress;
  if (remembersHook && plain.maker === "program" && !areAlive([plain])) plain.knownHash = undefined;
  return plain;
}

implement<WeakReference>(types.ReferenceType, {
  slots: {
    new(type, args) {
      const [given = None, callback = None] = expectPositional("__new__", args, undefined, 1, 2);
      const referent = asReferent(given);
      if (callback !== None)
        throw new Unsupported("a weak reference's callback, which depends on when objects are collected");
      const plain = type === types.ReferenceType ? plainReferenceTo(referent) : undefined;
      return plain ? reused(plain) : enlist(new WeakReference(type, referent));
    },
    init: (_, args, kwargs) => expectPositional(kwargs ? "ref" : "__init__", args, kwargs, 1, 2),
    call(self, args, kwargs) {
      if (facts.weakCallParsesKeywords) parseArguments("__call__", "*", args, kwargs);
      else expectPositional("weakref", args, kwargs, 0, 0);
      return self.referent;
    },
    hash: (self) => (self.knownHash ??= hash(self.referent)),
    compare: equalityOnly(WeakReference, (a, b) => isTrue(compare(a.referent, "==", b.referent))),
    repr(self) {
      const { referent } = self;
      const kind = facts.weakReprUsesFullName ? fullName(typeOf(referent)) : typeName(referent);
      const name = textOf(
        (facts.weakReprAsksTheType ? lookUpSpecial : findAttribute)(referent, "__name__") ?? None,
      );
      return `<weakref ${at(self)}; to '${kind}' ${at(referent)}${name === undefined ? "" : ` (${name})`}>`;
    },
  },
  fields: { __callback__: () => None },
});

const referencesTo = (value: Value) =>
  typeOf(value).layout.weakOffset === 0 ? [] : weakReferencesTo(asReferent(value));

const FUNCTIONS = builtInFunctions("_weakref", {
  getweakrefcount: oneArgument((_, value) => BigInt(referencesTo(value).length)),
  getweakrefs: oneArgument((_, value) => new PyList(referencesTo(value))),
});

export function weakrefMembers(globals: PyDict): Members {
  return {
    ref: types.ReferenceType,
    ReferenceType: types.ReferenceType,
    WeakKeyDictionary: weakKeyDictionaryClass(globals),
    ...FUNCTIONS,
  };
}
