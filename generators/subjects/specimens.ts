/**
 * A sweep over the built-in objects that make up the object model. Any of their fields is read, set or
 * deleted, and any of their methods is called, with fitting arguments or not.
 */

import {
  type Argument,
  assign,
  call,
  compare,
  del,
  dict,
  dot,
  keyword,
  type Line,
  lambda,
  list,
  send,
  str,
  type Term,
} from "../../program/build.js";
import type { Move, Scene } from "../scene.js";
import { builtinRepr, show } from "../show.js";
import { withG } from "./functions.js";
import { SPECIMENS, type Specimen } from "./specimen-table.js";

const CALLABLE = lambda("*args", dict([str("k"), 1]));
const VALUES: readonly Term[] = [
  1,
  1,
  null,
  str("k"),
  str("k"),
  [],
  [1],
  dict(),
  dict([str("k"), 2]),
  CALLABLE,
];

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
function showField(field: string): Line {
  const place = dot("specimen", field);
  return /^__(annotations|dict|kwdefaults)__$/.test(field) ? show(call("sorted", place)) : show(place);
}

function examine(scene: Scene, { hazard, makers, fields, methods }: Specimen): void {
  if (hazard && scene.avoids(hazard)) return;
  const { dice } = scene;
  const maker = dice.pick(makers);
  scene.reserve("specimen", null);
  if (!withG(scene, assign("specimen", maker))) return;
  const [first = "", second = first] = dice.sample(fields.split(" "), 2);
  for (let operations = dice.between(2, 4); operations > 0; operations--) {
    const method = dice.pick(methods.split(" "));
    const lines = dice.weighted<() => Line[]>([
      [3, () => [showField(dice.pick([first, second]))]],
      [4, () => [changeField(scene, first), showField(first)]],
      [5, () => [show(send("specimen", method, ...drawArguments(scene)))]],
      [1, () => [show(call(call("getattr", "specimen", str(method)), ...drawArguments(scene)))]],
      [1, () => [builtinRepr("specimen")]],
      [1, () => [list(compare("specimen", "==", maker), compare("specimen", "!=", dice.pick(makers)))]],
      [0.5, () => [compare(call("hash", "specimen"), "==", call("hash", "specimen"))]],
    ])();
    scene.add(...lines);
  }
}

const CONSTRUCTORS: readonly Term[] = [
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

const KEYWORDS = ["fget", "fgt", "FSET", "doc", "docs", "mapping"];

function construct(scene: Scene): void {
  const { dice } = scene;
  const type = dice.pick(CONSTRUCTORS);
  const given = [...drawArguments(scene), ...dice.some([keyword(dice.pick(KEYWORDS), dict())], 0.4)];
  scene.add(show(dice.chance(0.9) ? call(type, ...given) : call("object.__new__", type)));
}

export const SPECIMEN_MOVES: readonly Move[] = [
  ...SPECIMENS.map(
    (specimen): Move => ({
      theme: specimen.theme,
      weight: specimen.theme === "super" || specimen.theme === "properties" ? 0.7 : 2,
      play: (scene) => examine(scene, specimen),
    }),
  ),
  { theme: "builtin-descriptors", weight: 4, play: construct },
  { theme: "constructors", weight: 1, play: construct },
];
