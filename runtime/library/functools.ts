import { findAttribute, getAttribute, setAttribute } from "../model/attributes/access.js";
import { NotImplemented, objectType, tuple, tupleOf, typeOf, types, type Value } from "../model/core.js";
import { PyDict } from "../model/dict.js";
import { suppressing, typeError, valueError } from "../model/errors.js";
import { keywords, positional, refuseKeywordsAsVarargs } from "../model/native/signatures.js";
import { call, callAttribute } from "../model/protocols/call.js";
import { compare } from "../model/protocols/comparison.js";
import { isTrue } from "../model/protocols/conversion.js";
import { drain, getIterator, toArray } from "../model/protocols/iteration.js";
import { str } from "../model/protocols/text.js";
import { facts, messages } from "../versions/facts.js";
import { builtInFunctions, type Members, pythonFunction } from "./building.js";
import { cachedPropertyClass } from "./cached-property.js";
import "./partial.js";
import { partialMethodClass } from "./partial-method.js";

function updateWrapper(wrapper: Value, wrapped: Value, assigned: Value, updated: Value): Value {
  for (const name of toArray(assigned).map(str)) {
    const value = findAttribute(wrapped, name);
    if (value !== undefined) setAttribute(wrapper, name, value);
  }
  for (const name of toArray(updated).map(str)) {
    callAttribute(getAttribute(wrapper, name), "update", findAttribute(wrapped, name) ?? new PyDict());
  }
  setAttribute(wrapper, "__wrapped__", wrapped);
  return wrapper;
}

const ORDERINGS = ["__lt__", "__le__", "__gt__", "__ge__"];

/** `total_ordering`: each missing comparison, from the root one's answer and a test of equality. */
function completeOrdering(globals: PyDict, type: Value): Value {
  const defined = ORDERINGS.filter((name) => findAttribute(type, name) !== findAttribute(objectType, name));
  const [root] = defined;
  if (root === undefined) throw valueError("must define at least one ordering operation: < > <= >=");
  for (const name of ORDERINGS.filter((other) => !defined.includes(other))) {
    const [isOpposite, allowsEqual] = [name[2] !== root[2], name[3] === "e"];
    const derived = pythonFunction(
      globals,
      `_${name.slice(2, 4)}_from_${root.slice(2, 4)}(self, other)`,
      (self, other) => {
        const answer = facts.orderingAsksTheType
          ? call(getAttribute(typeOf(self), root), [self, other])
          : callAttribute(self, root, other);
        if (answer === NotImplemented) return answer;
        const first = isOpposite ? !isTrue(answer) : answer;
        if (isOpposite && name[3] !== root[3]) return first;
        return isTrue(first) === allowsEqual ? first : compare(self, allowsEqual ? "==" : "!=", other);
      },
    );
    setAttribute(type, name, Object.assign(derived, { name }));
  }
  return type;
}

/** functools_reduce */
function reduce(_: never, combine: Value, iterable: Value, initial?: Value): Value {
  const iterator = suppressing(types.TypeError, getIterator, iterable);
  if (iterator === undefined) throw typeError("reduce() arg 2 must support iteration");
  let result = initial;
  for (const item of drain(iterator)) result = result === undefined ? item : call(combine, [result, item]);
  if (result === undefined) throw typeError(messages.emptyReduction());
  return result;
}

const FUNCTIONS = builtInFunctions("_functools", {
  reduce(self, args, kwargs, callee) {
    if (facts.reduceTakesKeyword)
      return keywords("function iterable / initial?", reduce)(self, args, kwargs, callee);
    refuseKeywordsAsVarargs(callee, kwargs);
    return positional(2, 3, reduce)(self, args, kwargs, callee);
  },
});

export function functoolsMembers(globals: PyDict): Members {
  const defaults = [tupleOf(facts.attributesThatWrapsCopies), tuple("__dict__")] as const;
  const update = pythonFunction(
    globals,
    "update_wrapper(wrapper, wrapped, assigned, updated)",
    updateWrapper,
    defaults,
  );
  const wraps = (wrapped: Value, assigned: Value, updated: Value) =>
    call(types.partial, [update], new Map(Object.entries({ wrapped, assigned, updated })));
  return {
    partial: types.partial,
    partialmethod: partialMethodClass(globals),
    WRAPPER_ASSIGNMENTS: defaults[0],
    WRAPPER_UPDATES: defaults[1],
    update_wrapper: update,
    wraps: pythonFunction(globals, "wraps(wrapped, assigned, updated)", wraps, defaults),
    total_ordering: pythonFunction(globals, "total_ordering(cls)", (type) => completeOrdering(globals, type)),
    cached_property: cachedPropertyClass(globals),
    ...FUNCTIONS,
  };
}
