/** Descriptors that the standard library writes in Python, so their state is in ordinary attributes. */
import { findAttribute, getAttribute, setAttribute } from "../model/attributes/access.js";
import { None, type PyType, tupleOf, typeOf, types, type Value } from "../model/core.js";
import { PyDict } from "../model/dict.js";
import { attributeError, newError, suppressing, typeError } from "../model/errors.js";
import { call, callAttribute, isCallable } from "../model/protocols/call.js";
import { mergeMapping } from "../model/protocols/containers.js";
import { isTrue } from "../model/protocols/conversion.js";
import { isInstance } from "../model/protocols/instance-checks.js";
import { toArray } from "../model/protocols/iteration.js";
import { repr, str } from "../model/protocols/text.js";
import { isAbstract } from "../model/types/function-wrappers.js";
import { facts, messages } from "../versions/facts.js";
import { keywordsFrom } from "./binding.js";
import { genericMembers, pythonClass, pythonFunction } from "./building.js";

function store(self: Value, attributes: Record<string, Value>): Value {
  for (const [name, value] of Object.entries(attributes)) setAttribute(self, name, value);
  return None;
}

const ACCESSORS = { getter: "fget", setter: "fset", deleter: "fdel" };

/** `types.DynamicClassAttribute` */
export function dynamicAttributeClass(globals: PyDict): PyType {
  const method = (header: string, body: (...values: Value[]) => Value, defaults?: Value[]) =>
    pythonFunction(globals, `DynamicClassAttribute.${header}`, body, defaults);
  const init = (self: Value, fget: Value, fset: Value, fdel: Value, doc: Value) =>
    store(self, {
      fget,
      fset,
      fdel,
      __doc__: isTrue(doc) ? doc : getAttribute(fget, "__doc__"),
      overwrite_doc: doc === None,
      __isabstractmethod__: isAbstract(fget),
    });
  const run = (self: Value, accessor: string, refusal: string, ...args: Value[]) => {
    if (getAttribute(self, accessor) === None) throw attributeError(refusal);
    return callAttribute(self, accessor, ...args);
  };
  const get = (self: Value, instance: Value) => {
    if (instance !== None) return run(self, "fget", "unreadable attribute", instance);
    if (isAbstract(self)) return self;
    throw newError(types.AttributeError);
  };
  const copiers = Object.entries(ACCESSORS).map(([name, replaced]) =>
    method(`${name}(self, ${replaced})`, (self, given) => {
      const overwritesDoc = getAttribute(self, "overwrite_doc");
      const doc = replaced === "fget" && isTrue(overwritesDoc) ? getAttribute(given, "__doc__") : None;
      const accessors = Object.values(ACCESSORS).map((key) =>
        key === replaced ? given : getAttribute(self, key),
      );
      const copy = call(typeOf(self), [...accessors, isTrue(doc) ? doc : getAttribute(self, "__doc__")]);
      setAttribute(copy, "overwrite_doc", overwritesDoc);
      return copy;
    }),
  );
  return pythonClass(globals, "DynamicClassAttribute", {
    methods: [
      method("__init__(self, fget, fset, fdel, doc)", init, [None, None, None, None]),
      method("__get__(self, instance, ownerclass)", get, [None]),
      method("__set__(self, instance, value)", (self, instance, value) => {
        run(self, "fset", "can't set attribute", instance, value);
        return None;
      }),
      method("__delete__(self, instance)", (self, instance) => {
        run(self, "fdel", "can't delete attribute", instance);
        return None;
      }),
      ...copiers,
    ],
  });
}

/** The arguments that a `partialmethod` holds, followed by more. */
function argumentsOf(
  self: Value,
  args: Value = tupleOf([]),
  keywords: Value = new PyDict(),
): [Value[], PyDict] {
  const merged = new PyDict();
  for (const source of [getAttribute(self, "keywords"), keywords]) mergeMapping(merged, source);
  return [[...toArray(getAttribute(self, "args")), ...toArray(args)], merged];
}

/** How `functools` names a class in a `repr`. */
export function importableName(type: PyType): string {
  return ["__module__", "__qualname__"].map((key) => str(getAttribute(type, key))).join(".");
}

function showPartialMethod(self: Value): string {
  const [args, keywords] = argumentsOf(self);
  const groups = [
    [repr(getAttribute(self, "func"))],
    args.map(repr),
    Array.from(keywords.entries(), ({ key, value }) => `${str(key)}=${repr(value)}`),
  ];
  const parts = facts.partialMethodShowsEmptyGroups ? groups.map((group) => group.join(", ")) : groups.flat();
  return `${importableName(typeOf(self))}(${parts.join(", ")})`;
}

function bindPartialMethod(globals: PyDict, self: Value, instance: Value, owner: Value): Value {
  const callee = getAttribute(self, "func");
  const get = findAttribute(callee, "__get__") ?? None;
  const isAsked = get !== None && (facts.partialBinds || !isInstance(callee, types.partial));
  const bound = isAsked ? call(get, [instance, owner]) : callee;
  if (bound !== callee) {
    const [args, keywords] = argumentsOf(self);
    const result = call(types.partial, [bound, ...args], keywordsFrom(keywords));
    suppressing(types.AttributeError, () => store(result, { __self__: getAttribute(bound, "__self__") }));
    return result;
  }
  // What does not bind itself is treated as an instance method.
  const method = pythonFunction(
    globals,
    "partialmethod._make_unbound_method.<locals>._method(cls_or_self, /, *args, **keywords)",
    (first, ...more) => {
      const [args, keywords] = argumentsOf(self, ...more);
      return call(getAttribute(self, "func"), [first, ...args], keywordsFrom(keywords));
    },
  );
  store(method, {
    __isabstractmethod__: getAttribute(self, "__isabstractmethod__"),
    [facts.partialMethodBackLink]: self,
  });
  return callAttribute(method, "__get__", instance, owner);
}

/** `functools.partialmethod` */
export function partialMethodClass(globals: PyDict): PyType {
  const method = (header: string, body: (...values: Value[]) => Value, defaults?: Value[]) =>
    pythonFunction(globals, `partialmethod.${header}`, body, defaults);
  const init = (self: Value, func: Value, args: Value, keywords: Value) => {
    if (!isCallable(func) && findAttribute(func, "__get__") === undefined)
      throw typeError(messages.badPartialMethod({ given: repr(func) }));
    if (!isInstance(func, type)) return store(self, { func, args, keywords });
    const [all, merged] = argumentsOf(func, args, keywords);
    return store(self, { func: getAttribute(func, "func"), args: tupleOf(all), keywords: merged });
  };
  const abstractness = method(
    "__isabstractmethod__(self)",
    (self) => findAttribute(getAttribute(self, "func"), "__isabstractmethod__") ?? false,
  );
  const type: PyType = pythonClass(globals, "partialmethod", {
    methods: [
      method("__init__(self, func, /, *args, **keywords)", init),
      method("__repr__(self)", showPartialMethod),
      method(
        "__get__(self, obj, cls)",
        (self, instance, owner) => bindPartialMethod(globals, self, instance, owner),
        [None],
      ),
    ],
    members: { __isabstractmethod__: call(types.property, [abstractness]), ...genericMembers() },
  });
  return type;
}
