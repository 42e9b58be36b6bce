/** `super` as an object, and the ways in which its form without arguments fails. */

import {
  type Argument,
  assign,
  call,
  def,
  defineClass,
  del,
  dot,
  each,
  item,
  keyword,
  type Line,
  lambda,
  list,
  returns,
  send,
  str,
} from "../../program/build.js";
import type { Expression } from "../../program/syntax.js";
import type { Move, Scene } from "../scene.js";
import { builtinRepr, show } from "../show.js";
import { layersOf, type Thing } from "../sketch.js";
import { TRIAL } from "./trials.js";

/** `super(Start, thing)`, nearly always from a class that `thing` has. */
export function superOf(scene: Scene, thing: Thing, type = "super"): Expression {
  const start = scene.dice.chance(0.93) ? scene.dice.pick(layersOf(thing)) : scene.anyClass();
  return call(type, start.name, thing.name);
}

const SUPER_FIELDS = ["__thisclass__", "__self__", "__self_class__"];

function useSuperObject(scene: Scene): void {
  const { dice } = scene;
  const thing = scene.anyThing();
  const name = scene.anyName();
  const start = scene.anyClass().name;
  const unbound = call("super", start);
  const proxy = dice.chance(0.75) ? superOf(scene, thing) : unbound;
  const fields = [...(scene.has("super-attributes") ? scene.usable(SUPER_FIELDS) : []), "__class__"];
  const step = dice.weighted<() => Line>([
    [2, () => show(fields.map((key) => dot(proxy, key)))],
    [
      scene.has("builtin-special-methods") ? 2 : 0,
      () =>
        show(
          dot(send(proxy, "__get__", dice.pick([thing.name, thing.name, scene.anyThing().name, 1])), name),
        ),
    ],
    [1, () => show(dot(unbound, name))],
    [1, () => (dice.chance(0.5) ? assign(dot(proxy, name), 1) : del(dot(proxy, name)))],
    [1, () => show(dice.pick([call("len", proxy), item(proxy, 0), call(proxy)]))],
    [1, () => builtinRepr(proxy)],
    [
      1.5,
      () =>
        show(
          call(
            "super",
            ...dice.pick<Argument[]>([
              [keyword("k", 1)],
              [1],
              [start, 1],
              [1, "a"],
              [start, "a", 1],
              ["a", "a"],
              [start, null],
            ]),
          ),
        ),
    ],
    [1, () => assign(dot(scene.anyClass().name, name), unbound)],
    [0.3, () => show(dot(call("super.__new__", "super"), name))],
    [scene.avoids("super-of-none") ? 0 : 0.3, () => show(dot(call("super", start, null), name))],
    [
      scene.avoids("binding-an-uninitialised-super") ? 0 : 0.05,
      () => show(send(call("super.__new__", "super"), "__get__", 1)),
    ],
  ])();
  scene.add(step);
}

/** The first argument and the `__class__` cell are found by the compiler, wherever they are. */
function useImplicitArguments(scene: Scene): void {
  const { dice } = scene;
  const found = call("getattr", call("super"), str(scene.anyName()), null);
  const method = dice.oneOf<Line>(
    () => def("g", "this", returns(found)),
    () => def("g", "*args", returns(found)),
    () => def("g", "self", del("self"), returns(found)),
    () => def("g", "self", assign("self", scene.anyThing().name), returns(found)),
    () => def("g", "self", returns(list(lambda("", "self"), found))),
    () => def("g", "self", returns(call(lambda("", found)))),
    () => def("g", "self", returns(call(lambda("other", found), "self"))),
    () => def("g", "self", returns(each(found, "_", [1]))),
    () => assign("g", call(lambda("self", found), null)),
  );
  const outside = assign(`${TRIAL}.g`, lambda("self", found));
  scene.reserve(TRIAL);
  scene.add(
    defineClass(TRIAL, [scene.anyClass().name], method),
    ...dice.some([outside], 0.1),
    show(send(call(TRIAL), "g")),
  );
}

function subclassSuper(scene: Scene): void {
  const { dice } = scene;
  const name = scene.anyName();
  const own = dice.some(
    [assign(name, str("Proxy")), def("__getattr__", "self, name", returns(str("Proxy.__getattr__")))],
    0.5,
  );
  const bound = dice.weighted([
    [5, superOf(scene, scene.anyThing(), "Proxy")],
    [
      scene.has("unbound-super") && scene.has("builtin-special-methods") ? 3 : 0,
      send(call("Proxy", "A"), "__get__", "a"),
    ],
    [2, call("Proxy", ...dice.pick([[1], [null], [1, 2, 3]]))],
  ]);
  scene.add(defineClass("Proxy", ["super"], ...own), show([call("type", bound), dot(bound, name)]));
}

export const SUPER_MOVES: readonly Move[] = [
  { theme: "super", weight: 2.5, play: useSuperObject },
  { theme: "super", weight: 1, play: useImplicitArguments },
  { theme: "descriptor-subclasses", weight: 1, play: subclassSuper },
];
