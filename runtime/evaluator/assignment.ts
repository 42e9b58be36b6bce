import type { Expression, StatementOf } from "../../program/syntax.js";
import { isIterable } from "../library/unpacking.js";
import { getAttribute, setAttribute } from "../model/attributes/access.js";
import { PyList, typeName, typeOf, types, type Value } from "../model/core.js";
import { valueError } from "../model/errors.js";
import { inPlaceArithmetic } from "../model/protocols/arithmetic.js";
import { getItem, length, setItem } from "../model/protocols/containers.js";
import { getIterator, next, toArray } from "../model/protocols/iteration.js";
import { lacking } from "../model/refusals.js";
import { computed } from "../model/sameness.js";
import { messages } from "../versions/facts.js";
import { annotateVariable } from "./annotations.js";
import type { Environment } from "./environment.js";
import { evaluate } from "./expressions.js";

/** A target whose own parts have been evaluated. Setting it to `undefined` deletes it. */
interface Place {
  get(): Value;
  set(value: Value | undefined): void;
}

function locate(target: Expression, env: Environment): Place {
  if (target.kind === "name")
    return { get: () => env.read(target.name), set: (value) => env.write(target.name, value) };
  if (target.kind === "attribute") {
    const subject = evaluate(target.object, env);
    const name = env.scope.attributeName(subject, target.name);
    return {
      get: () => getAttribute(subject, name),
      set: (value) => setAttribute(subject, name, value),
    };
  }
  if (target.kind !== "subscript") throw new Error(`a ${target.kind} node is not a target`);
  const [container, key] = [evaluate(target.object, env), evaluate(target.index, env)];
  return { get: () => getItem(container, key), set: (value) => setItem(container, key, value) };
}

/** A `value` of `undefined` deletes. */
export function assign(target: Expression, value: Value | undefined, env: Environment): void {
  env.once(store, target, value, env);
}

function store(target: Expression, value: Value | undefined, env: Environment): void {
  if (target.kind === "name") env.write(target.name, value);
  else if (target.kind === "starred") assign(target.value, value, env);
  else if (target.kind !== "tuple" && target.kind !== "list") locate(target, env).set(value);
  else {
    const star = target.items.findIndex(({ kind }) => kind === "starred");
    const values = value === undefined ? [] : env.once(unpack, value, target.items.length, star);
    for (const [index, item] of target.items.entries()) assign(item, values[index], env);
  }
}

/** unpack_iterable, for `count` targets. `star` is the position of the starred one, or -1. */
export function unpack(iterable: Value, count: number, star: number): Value[] {
  if (!isIterable(iterable))
    throw lacking(iterable, "__iter__", `cannot unpack non-iterable ${typeName(iterable)} object`);
  const iterator = getIterator(iterable);
  const expected = star < 0 ? `${count}` : `at least ${count - 1}`;
  const tooFew = (got: number) =>
    valueError(`not enough values to unpack (expected ${expected}, got ${got})`);

  const values: Value[] = [];
  while (values.length < (star < 0 ? count : star)) {
    const item = next(iterator);
    if (item === undefined) throw tooFew(values.length);
    values.push(item);
  }
  if (star < 0) {
    if (next(iterator) === undefined) return values;
    const isSized = [types.list, types.tuple, types.dict].includes(typeOf(iterable));
    throw valueError(messages.tooManyToUnpack({ expected, got: isSized ? `, got ${length(iterable)}` : "" }));
  }
  const rest = toArray(iterator);
  const after = count - star - 1;
  if (rest.length < after) throw tooFew(star + rest.length);
  const last = rest.splice(rest.length - after);
  return [...values, new PyList(rest), ...last];
}

export function assignAugmented(
  { target, operator, value }: StatementOf<"augmentedAssign">,
  env: Environment,
): void {
  const place = locate(target, env);
  place.set(computed(inPlaceArithmetic(env.once(place.get), operator, evaluate(value, env))));
}

export function assignAnnotated(node: StatementOf<"annotatedAssign">, env: Environment): void {
  if (node.value) assign(node.target, evaluate(node.value, env), env);
  else locate(node.target, env);
  // The annotations of a function's variables are never evaluated.
  if (env.namespace === undefined) return;
  annotateVariable(node, env);
}
