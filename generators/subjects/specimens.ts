/**
 * A sweep over the built-in objects that make up the object model. Any of their fields is read, set or
 * deleted, and any of their methods is called, with fitting arguments or not.
 */

import {
  type Argument,
  assign,
  attempt,
  call,
  compare,
  del,
  dict,
  dot,
  item,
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
import type { Move, Scene } from "../scene.js";
import { builtinRepr, show } from "../show.js";
import { withG } from "./functions.js";
import { SPECIMENS, type Specimen } from "./specimen-table.js";

const CALLABLE = lambda("*args", dict([str("k"), 1]));
const EACH_VALUE: readonly Term[] = [1, str("k"), [1], list(), dict([str("k"), 2]), CALLABLE, null];
const VALUES: readonly Term[] = [...EACH_VALUE, 1, str("k"), [], dict()];

function drawArguments({ dice }: Scene): Argument[] {
  const count = dice.weighted([
    [3, 0],
    [8, 1],
    [4, 2],
    [1, 3],
  ]);
  const given = Array.from({ length: count }, () => dice.pick<Term>([...VALUES, 2, "a", "A", "A"]));
  return [...given, ...dice.some([keyword("k", 1)], 0.08)];
}

function changeField(scene: Scene, field: string): Line {
  const { dice } = scene;
  const place = dot("specimen", field);
  const value =
    field === "__code__" && dice.chance(0.7)
      ? dice.pick<Term>(["g.__code__", dot(CALLABLE, "__code__")])
      : dice.pick(VALUES);
  return dice.chance(0.7) ? assign(place, value) : del(place);
}

/** A dictionary is shown by its keys, since `show` names only its type. */
function showField(scene: Scene, field: string): Expression {
  const place = dot("specimen", field);
  if (field === "__class__" && !scene.has("builtin-reprs"))
    return compare(place, "is", call("type", "specimen"));
  return /^__(annotations|dict|kwdefaults)__$/.test(field) ? show(call("sorted", place)) : show(place);
}

/** One step that tries every kind of value, and tells refusals apart by their type. */
function withEachValue(...tried: Line[]): Line {
  const refusal = call("print", show(call("type", "error")));
  return loop("value", EACH_VALUE, ...tried.map((line) => attempt(line, "Exception", refusal)));
}

function examine(scene: Scene, { hazard, makers, fields, methods }: Specimen): void {
  if (hazard && scene.avoids(hazard)) return;
  const { dice } = scene;
  const maker = dice.pick(makers);
  scene.hasLostClass = true;
  // A maker may fail, and these operations need not be safe on the specimen before.
  if (!withG(scene, assign("specimen", null), assign("specimen", maker))) return;
  const first = dice.pick(fields.split(" "));
  // The annotations are worked out from `__annotate__`, and each spoils the other.
  const second = first.startsWith("__annotat") ? dice.pick(["__annotate__", "__annotations__"]) : first;
  const isFunction = maker === "g" || term(maker).kind === "lambda";
  const mayChange = !isFunction || scene.has("function-writes");
  for (let operations = dice.between(2, 4); operations > 0; operations--) {
    const method = dice.pick(methods.split(" "));
    const mayCall = scene.has("builtin-special-methods") || !method.startsWith("__");
    const lines = dice.weighted<() => Line[]>([
      [3, () => [showField(scene, dice.pick(fields.split(" ")))]],
      [mayChange ? 4 : 0, () => [changeField(scene, first), showField(scene, second)]],
      [
        mayChange ? 2 : 0,
        () => [
          withEachValue(assign(dot("specimen", first), "value"), call("print", showField(scene, second))),
        ],
      ],
      [mayCall ? 5 : 0, () => [show(send("specimen", method, ...drawArguments(scene)))]],
      [
        mayCall ? 1 : 0,
        () => [show(call(call("getattr", "specimen", str(method)), ...drawArguments(scene)))],
      ],
      [1, () => [builtinRepr("specimen")]],
      [1, () => [list(compare("specimen", "==", maker), compare("specimen", "!=", dice.pick(makers)))]],
      [0.5, () => [compare(call("hash", "specimen"), "==", call("hash", "specimen"))]],
    ])();
    scene.add(...lines);
  }
}

const CONSTRUCTORS: readonly Term[] = [
  dot(list(), "sort"),
  "sum",
  "property",
  "types.MappingProxyType",
  "property",
  "classmethod",
  "staticmethod",
  "super",
  "object",
  "types.MethodType",
  "types.MappingProxyType",
  call("type", call("iter", list())),
  call("type", "callable"),
  call("type", null),
];

const KEYWORDS = ["fget", "fgt", "fxet", "fdet", "FSET", "doc", "docs", "mapping"];

function callConstructor(scene: Scene): void {
  const { dice } = scene;
  const type = dice.pick(CONSTRUCTORS);
  const given = [...drawArguments(scene), ...dice.some([keyword(dice.pick(KEYWORDS), dict())], 0.4)];
  const step = dice.weighted([
    [7, show(call(type, ...given))],
    [2, withEachValue(call("print", show(call(type, "value"))))],
    [1, show(call("object.__new__", type))],
  ]);
  scene.add(step);
}

const SPECIAL_FIELDS = ["__name__", "__qualname__", "__module__", "__doc__", "__bases__", "__annotations__"];

/** A built-in method words its complaints by how it was reached, and a field checks whose it is. */
function misuseInherited(scene: Scene): void {
  const { dice } = scene;
  const { name, asClass } = scene.anyThing();
  const method = dice.pick(asClass ? ["mro", "__instancecheck__"] : ["__dir__", "__format__", "__eq__"]);
  const field = item("type.__dict__", str(dice.pick(SPECIAL_FIELDS)));
  const step = dice.oneOf(
    () => send(name, method, 1, 2),
    () => call(call("getattr", name, str(method)), 1, 2),
    () => send(field, "__set__", "int", str("k")),
  );
  scene.add(show(step));
}

export const SPECIMEN_MOVES: readonly Move[] = [
  ...SPECIMENS.map(
    (specimen): Move => ({
      theme: specimen.theme,
      weight: specimen.theme === "super" || specimen.theme === "properties" ? 0.6 : 2.5,
      play: (scene) => examine(scene, specimen),
    }),
  ),
  { theme: "builtin-descriptors", weight: 4, play: callConstructor },
  { theme: "builtin-descriptors", needs: "builtin-special-methods", weight: 3, play: misuseInherited },
  { theme: "constructors", weight: 1, play: callConstructor },
];
