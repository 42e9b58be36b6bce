/**
 * The built-in objects that make up the object model. Any of their fields is read, set or deleted, and any of
 * their methods is called, with fitting arguments or not.
 */

import type { Hazard } from "../../program/avoided.js";
import {
  type Argument,
  assign,
  attempt,
  call,
  compare,
  del,
  dict,
  dot,
  keyword,
  type Line,
  lambda,
  list,
  loop,
  send,
  str,
  type Term,
  term,
} from "../../program/build.js";
import type { Expression } from "../../program/syntax.js";
import type { CaseBuilder } from "../case-builder.js";
import type { StepGenerator } from "../feature-module.js";
import { builtinRepr, show } from "../show.js";
import { withG } from "./functions.js";

interface BuiltinObjects {
  readonly hazard?: Hazard;
  /** Each makes an object that no other case can see, or one that refuses every change. */
  readonly makers: readonly Term[];
  readonly fields: string;
  readonly methods: string;
}

const CALLABLE = lambda("*args", dict([str("key"), 1]));

const EACH_VALUE: readonly Term[] = [1, str("key"), [1], list(), dict([str("key"), 2]), CALLABLE, null];

const VALUES: readonly Term[] = [...EACH_VALUE, 1, str("key"), [], dict()];

export function drawArguments({ dice }: CaseBuilder): Argument[] {
  const count = dice.weighted([
    [3, 0],
    [8, 1],
    [4, 2],
    [1, 3],
  ]);
  const given = Array.from({ length: count }, () => dice.pick<Term>([...VALUES, 2, "a", "A", "A"]));
  return [...given, ...dice.some([keyword("k", 1)], 0.08)];
}

function changeField(builder: CaseBuilder, field: string): Line {
  const { dice } = builder;
  const place = dot("examined", field);
  const value =
    field === "__code__" && dice.chance(0.7)
      ? dice.pick<Term>(["g.__code__", dot(CALLABLE, "__code__")])
      : dice.pick(VALUES);
  return dice.chance(0.7) ? assign(place, value) : del(place);
}

/** A dictionary is shown by its keys, since `show` names only its type. */
function showField(builder: CaseBuilder, field: string): Expression {
  const place = dot("examined", field);
  if (field === "__class__" && !builder.has("builtin-reprs"))
    return compare(place, "is", call("type", "examined"));
  return /^__(annotations|dict|kwdefaults)__$/.test(field) ? show(call("sorted", place)) : show(place);
}

/** One step that tries every kind of value, and tells refusals apart by their type. */
export function withEachValue(...tried: Line[]): Line {
  const refusal = call("print", show(call("type", "error")));
  return loop("value", EACH_VALUE, ...tried.map((line) => attempt(line, "Exception", refusal)));
}

function examine(builder: CaseBuilder, { hazard, makers, fields, methods }: BuiltinObjects): void {
  if (hazard && builder.avoids(hazard)) return;
  const { dice } = builder;
  const maker = dice.pick(makers);
  builder.hasLostClass = true;
  // A maker may fail, and these operations need not be safe on the object before.
  if (!withG(builder, assign("examined", null), assign("examined", maker))) return;
  const first = dice.pick(fields.split(" "));
  // The annotations are worked out from `__annotate__`, and each spoils the other.
  const second = first.startsWith("__annotat") ? dice.pick(["__annotate__", "__annotations__"]) : first;
  const isFunction = maker === "g" || term(maker).kind === "lambda";
  const mayChange = !isFunction || builder.has("function-writes");
  for (let operations = dice.between(2, 4); operations > 0; operations--) {
    const method = dice.pick(methods.split(" "));
    const mayCall = builder.has("builtin-special-methods") || !method.startsWith("__");
    const lines = dice.weighted<() => Line[]>([
      [4, () => builder.usable(dice.sample(fields.split(" "), 3).map((field) => showField(builder, field)))],
      [mayChange ? 4 : 0, () => [changeField(builder, first), showField(builder, second)]],
      [
        mayChange ? 2 : 0,
        () => [
          withEachValue(assign(dot("examined", first), "value"), call("print", showField(builder, second))),
        ],
      ],
      [mayCall ? 5 : 0, () => [show(send("examined", method, ...drawArguments(builder)))]],
      [
        mayCall ? 1 : 0,
        () => [show(call(call("getattr", "examined", str(method)), ...drawArguments(builder)))],
      ],
      [1, () => [builtinRepr("examined")]],
      [1, () => [list(compare("examined", "==", maker), compare("examined", "!=", dice.pick(makers)))]],
      [0.5, () => [compare(call("hash", "examined"), "==", call("hash", "examined"))]],
    ])();
    builder.add(...lines);
  }
}

export function examining(name: string, weight: number, objects: BuiltinObjects): StepGenerator {
  return { name, weight, generate: (builder) => examine(builder, objects) };
}
