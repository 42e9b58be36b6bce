/** `functools.partialmethod`. CPython writes it in Python, so its state is in ordinary attributes. */
import { findAttribute, getAttribute } from "../model/attributes/access.js";
import { None, type PyType, tuple, tupleOf, typeOf, types, type Value } from "../model/core.js";
import { PyDict } from "../model/dict.js";
import { suppressing, typeError } from "../model/errors.js";
import { call, callAttribute, isCallable } from "../model/protocols/call.js";
import { mergeMapping } from "../model/protocols/containers.js";
import { isInstance } from "../model/protocols/instance-checks.js";
import { toArray } from "../model/protocols/iteration.js";
import { repr } from "../model/protocols/text.js";
import { facts, messages } from "../versions/facts.js";
import { keywordsFrom } from "./binding.js";
import { genericMembers, methodMaker, pythonClass, pythonFunction, store } from "./building.js";
import { importableName, showKeywords } from "./partial.js";

/** The arguments that a `partialmethod` holds, followed by more. */
function argumentsOf(self: Value, args: Value = tuple(), keywords: Value = new PyDict()): [Value[], PyDict] {
  const merged = new PyDict();
  for (const source of [getAttribute(self, "keywords"), keywords]) mergeMapping(merged, source);
  return [[...toArray(getAttribute(self, "args")), ...toArray(args)], merged];
}

function showPartialMethod(self: Value): string {
  const [args, keywords] = argumentsOf(self);
  const groups = [[repr(getAttribute(self, "func"))], args.map(repr), showKeywords(keywords)];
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

export function partialMethodClass(globals: PyDict): PyType {
  const method = methodMaker(globals, "partialmethod");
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
