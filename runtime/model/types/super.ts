import { facts, messages } from "../../versions/facts.js";
import { findAttribute } from "../attributes/access.js";
import { getInstanceAttribute } from "../attributes/instances.js";
import { bind, lookUpAmong } from "../attributes/lookup.js";
import {
  type Args,
  isSubtype,
  type Kwargs,
  type Name,
  None,
  PyObject,
  PyType,
  typeName,
  typeOf,
  types,
  typeType,
  unlessNone,
  type Value,
} from "../core.js";
import { runtimeError, typeError } from "../errors.js";
import { implement } from "../native/definitions.js";
import { argumentTypeName, expectPositional } from "../native/signatures.js";
import { decided } from "../observer.js";
import { call } from "../protocols/call.js";
import { thread } from "../thread.js";

export class PySuper extends PyObject {
  /** The search starts after this class. */
  thisClass: PyType | undefined;
  self: Value | undefined;
  /** The class whose MRO is searched. */
  selfClass: PyType | undefined;

  static of(thisClass: PyType, self: Value): PySuper {
    return new PySuper(types.super).aim(thisClass, self);
  }

  aim(thisClass: PyType, self: Value | undefined): this {
    this.selfClass = self === undefined ? undefined : classToSearch(thisClass, self);
    this.thisClass = thisClass;
    this.self = self;
    return this;
  }
}

/** The null pointer that an uninitialised `super` has for a class. Nothing derives from it. */
const NO_CLASS = new PyType(typeType, "NULL", undefined, false);

/** supercheck */
function classToSearch(thisClass: PyType, self: Value): PyType {
  if (self instanceof PyType && isSubtype(self, thisClass)) return self;
  if (isSubtype(typeOf(self), thisClass)) return typeOf(self);
  const claimed = findAttribute(self, "__class__");
  if (claimed instanceof PyType && isSubtype(claimed, thisClass)) {
    decided("super.claimed-class", claimed);
    return claimed;
  }
  decided("super.unrelated", thisClass);
  const given = self instanceof PyType ? `type ${self.name}` : `instance of ${typeName(self)}`;
  throw typeError(messages.superOfUnrelated({ given, type: thisClass.name }));
}

/** super_vectorcall */
function checkCall(args: Args, kwargs: Kwargs): void {
  if (!facts.superHasVectorcall || kwargs) return;
  const [thisClass = types.super] = expectPositional("super()", args, undefined, 0, 2);
  if (!(thisClass instanceof PyType))
    throw typeError(`super() argument 1 must be a type, not ${typeName(thisClass)}`);
}

/** super_init */
function initSuper(proxy: PySuper, args: Args, kwargs: Kwargs): void {
  if (kwargs) throw typeError("super() takes no keyword arguments");
  if (args.length > 2) throw typeError(`super() takes at most 2 arguments (${args.length} given)`);
  const [thisClass, self] = args.length > 0 ? (args as [Value, Value?]) : implicitArguments();
  if (!(thisClass instanceof PyType))
    throw typeError(`super() argument 1 must be type, not ${argumentTypeName(thisClass)}`);
  proxy.aim(thisClass, unlessNone(self));
  if (args.length > 0) decided(proxy.self === undefined ? "super.unbound" : "super.checked", thisClass);
}

function implicitArguments(): [PyType, Value] {
  if (!thread.frame) throw runtimeError("super(): no current frame");
  const [thisClass, self] = thread.frame.superArguments();
  decided("super.implicit", thisClass);
  return [thisClass, self];
}

/** super_getattro. It skips the instance dictionary, and no kind of descriptor has priority. */
function getSuperAttribute(proxy: PySuper, name: Name): Value {
  const { thisClass, self, selfClass } = proxy;
  if (selfClass?.mro && String(name) !== "__class__") {
    const position = selfClass.mro.items.indexOf(thisClass as PyType);
    const found = lookUpAmong(position < 0 ? [] : selfClass.mro.items.slice(position + 1), selfClass, name);
    if (found !== undefined) {
      if (!thisClass?.mro?.items.some(({ dict }) => dict.get(String(name)) === found))
        decided("super.sibling", selfClass, name);
      if (self === selfClass && selfClass !== thisClass) decided("super.from-class", selfClass, name);
      decided("super.found", selfClass, name);
      return bind(found, self === selfClass ? undefined : self, selfClass);
    }
  }
  decided("super.own", proxy.type, name);
  return getInstanceAttribute(proxy, name);
}

implement<PySuper>(types.super, {
  checkCall,
  slots: {
    new: (type) => new PySuper(type),
    init: initSuper,
    getAttribute: getSuperAttribute,
    /** super_descr_get */
    descriptorGet(proxy, instance = None) {
      if (instance === None || proxy.self !== undefined) return proxy;
      // A subclass is made anew by calling it, so that its own constructor runs.
      if (proxy.type !== types.super)
        return call(proxy.type, proxy.thisClass ? [proxy.thisClass, instance] : []);
      return PySuper.of(proxy.thisClass ?? NO_CLASS, instance);
    },
    repr: ({ thisClass, selfClass }) =>
      `<super: <class '${thisClass?.name ?? "NULL"}'>, ${selfClass ? `<${selfClass.name} object>` : "NULL"}>`,
  },
  fields: {
    __thisclass__: ({ thisClass }) => thisClass ?? None,
    __self__: ({ self }) => self ?? None,
    __self_class__: ({ selfClass }) => selfClass ?? None,
  },
});
