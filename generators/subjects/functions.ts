/** Functions, bound methods, properties, `classmethod` and `staticmethod` as objects in their own right. */

import {
  type Argument,
  assign,
  call,
  compare,
  def,
  del,
  dict,
  dot,
  item,
  keyword,
  type Line,
  lambda,
  list,
  returns,
  send,
  str,
  type Term,
} from "../../program/build.js";
import type { Move, Scene } from "../scene.js";
import { builtinRepr, show } from "../show.js";
import { contestedName, look, read } from "./attributes.js";
import { callByHand } from "./descriptors.js";

/** A closure with a docstring. */
function defineG(signature: string): Line[] {
  const g = def("g", signature, str("About g."), returns(list("n", show("self"), "k", "flag")));
  return [def("outer", "n", g, returns("g")), assign("g", call("outer", 0))];
}

const FULL_G = defineG("self, k=1, *args, flag=2");
const PLAIN_G = defineG("self, k=1, flag=2");

/** Adds steps that may use the function `g`. */
export const withG = (scene: Scene, ...lines: Line[]): boolean =>
  scene.allows(lines) &&
  scene.once("g", ...(scene.has("keyword-only-parameters") ? FULL_G : PLAIN_G)) &&
  scene.add(...lines);

const FUNCTION_FIELDS: readonly (readonly [string, readonly Term[]])[] = [
  ["__name__", [str("renamed")]],
  ["__qualname__", [str("Outer.renamed")]],
  ["__doc__", [str("Changed.")]],
  ["__module__", [str("elsewhere")]],
  ["__defaults__", [[5], [5, 6], []]],
  ["__kwdefaults__", [dict([str("flag"), 7]), dict()]],
  ["__dict__", [dict([str("tag"), 1])]],
  ["__annotations__", [dict([str("k"), 1])]],
  ["__closure__", [[]]],
  ["__globals__", [dict()]],
  ["tag", [2]],
];

const CALLS: readonly (readonly Argument[])[] = [
  [],
  [],
  [3],
  [3, 4],
  [keyword("k", 3)],
  [keyword("flag", 3)],
  [keyword("flags", 3)],
  [keyword("Flag", 3)],
  [keyword("K", 3)],
  [keyword("galf", 3)],
  ["*g"],
  ["**g"],
  [3, keyword("k", 3)],
];

function useFunction(scene: Scene): void {
  const { dice } = scene;
  const [field, values] = dice.pick(FUNCTION_FIELDS);
  const place = dot("g", field);
  const change = dice.weighted<Line[]>([
    [5, [assign(place, dice.pick(values))]],
    [2, [assign(place, dice.pick([1, null]))]],
    [2, [del(place)]],
    [2, []],
  ]);
  const code = ["co_name", "co_argcount", "co_kwonlyargcount", "co_varnames", "co_freevars"].map(
    (name) => `g.__code__.${name}`,
  );
  const seen = dice.weighted<Term>([
    [5, call("g", ...dice.some(["a"], 0.8), ...dice.pick(CALLS))],
    [
      1,
      scene.usable([
        "g.__name__",
        ...code,
        dot(item("g.__closure__", 0), "cell_contents"),
        compare("g.__globals__", "is", call("globals")),
      ]),
    ],
    [1, builtinRepr("g")],
    [1, dot(call(call("functools.wraps", "g"), lambda("", 0)), dice.pick([field, "__wrapped__"]))],
  ]);
  if (!withG(scene, ...change, show(place), show(seen))) withG(scene, show(seen));
}

function useMethod(scene: Scene): void {
  const { dice } = scene;
  const { name, type } = scene.anyThing();
  const bind = (self: Term) =>
    dice.chance(0.7) ? send("g", "__get__", self) : call("types.MethodType", "g", self);
  const method = bind(name);
  if (!scene.allows([method])) return;
  const step = dice.weighted<Line>([
    [
      2,
      show(
        scene.usable([
          dot(method, "__self__"),
          compare(dot(method, "__func__"), "is", "g"),
          dot(method, "__name__"),
          dot(method, "__doc__"),
        ]),
      ),
    ],
    [
      2,
      list(
        compare(method, "==", bind(name)),
        compare(method, "!=", bind(scene.anyThing().name)),
        compare(method, "==", "g"),
      ),
    ],
    [1, compare(call("hash", method), "==", call("hash", bind(name)))],
    [2, show(call(method, ...dice.pick(CALLS)))],
    [
      scene.has("builtin-special-methods") ? 1 : 0,
      show(call(send(method, "__get__", "b", type?.name ?? "type"))),
    ],
    [1, show(callByHand(scene, "g"))],
    [1, show(dot(method, "tag"))],
    [1, assign(dot(method, dice.pick(["tag", "__self__", "__doc__"])), 1)],
    [1, show(call("types.MethodType", ...dice.pick<Term[]>([[1, name], ["g", null], ["g"]])))],
    [1, builtinRepr(method)],
  ]);
  withG(scene, step);
}

/** Each read of a method makes a new one, equal to the last. */
function compareReads(scene: Scene): void {
  const thing = scene.anyThing();
  const name = contestedName(scene, thing);
  const found = read(scene, thing, name);
  scene.add(
    show(
      scene.usable([
        compare(found, "==", read(scene, scene.anyThing(), name)),
        call("getattr", found, str("__self__"), null),
      ]),
    ),
  );
}

function useWrapper(scene: Scene, wrapper: string): void {
  const { dice } = scene;
  const wrapped = call(wrapper, dice.chance(0.85) ? "g" : "a");
  const seen = dice.weighted<Term>([
    [
      3,
      dot(
        wrapped,
        dice.pick([
          "__func__",
          "__wrapped__",
          "__name__",
          "__qualname__",
          "__module__",
          "__isabstractmethod__",
        ]),
      ),
    ],
    [1, call("sorted", dot(wrapped, "__dict__"))],
    [0.5, compare(dot(wrapped, "__doc__"), "is", null)],
    [1, call(wrapped, "a")],
    [3, call(send(wrapped, "__get__", ...dice.pick<Term[]>([["a"], [null, "A"], ["a", "B"], ["A"]])), 3)],
    [1, call(wrapper, ...dice.pick<Argument[]>([[], ["g", 1], [keyword("function", "g")]]))],
    [0.7, send(call(`${wrapper}.__new__`, wrapper), "__get__", "a")],
    [1, builtinRepr(wrapped)],
  ]);
  withG(scene, show(seen));
}

function useProperty(scene: Scene): void {
  const { dice } = scene;
  const type = dice.pick([
    "property",
    ...scene.descriptorClasses.filter(({ builtin }) => builtin?.name === "property").map(({ name }) => name),
  ]);
  const given = dice.pick<Argument[]>([
    ["g"],
    ["g"],
    [],
    ["g", "g", "g"],
    ["g", keyword("doc", str("Given."))],
    [keyword("fset", "g")],
  ]);
  const accessor = scene.avoids("copying-a-property-with-none") || dice.chance(0.8) ? "show" : null;
  const made = call(type, ...given);
  const held = dice.chance(0.5) ? made : send(made, dice.pick(["getter", "setter", "deleter"]), accessor);
  const fields = [
    call("type", held),
    ...["fget", "fset", "fdel", "__doc__"].map((field) => dot(held, field)),
  ];
  const step = dice.weighted<Line>([
    [4, show(scene.usable(fields))],
    [scene.has("builtin-special-methods") ? 2 : 0, show(callByHand(scene, held))],
    [1, show(dot(held, dice.pick(["__name__", "__isabstractmethod__"])))],
    [1, assign(dot(held, dice.pick(["fget", "__doc__", "__name__", "tag"])), str("changed"))],
    [
      0.5,
      show(
        call(type, ...dice.pick<Argument[]>([[1, 2, 3, 4, 5], [keyword("get", 1)], [1, keyword("fget", 1)]])),
      ),
    ],
  ]);
  withG(scene, step);
}

/** A copy of a class's property, or a new start for it, put where an instance will meet it. */
function reviseProperty(scene: Scene): void {
  const { dice } = scene;
  const thing = scene.anyInstance();
  const name = contestedName(scene, thing);
  const owner = dice.pick(thing.type?.mro ?? scene.classes).name;
  const revised = lambda("*args", call("print", str("revised"), show("args")));
  const mayRestart =
    scene.has("builtin-special-methods") && !scene.avoids("reinitialising-a-property") && dice.chance(0.3);
  const revision = mayRestart
    ? send("held", "__init__", revised)
    : assign(
        dot(thing.type?.name ?? owner, name),
        send("held", dice.pick(["getter", "setter", "deleter"]), revised),
      );
  const seen = look(scene, thing, name);
  scene.add(
    assign("held", call("property", ...dice.pick([["show"], ["show", "slice", "show"]]))),
    assign(dot(owner, name), "held"),
    seen,
    revision,
    seen,
    assign(dot(thing.name, name), 1),
  );
}

export const FUNCTION_MOVES: readonly Move[] = [
  { theme: "function-attributes", weight: 6, play: useFunction },
  { theme: "function-attributes", weight: 6, play: useMethod },
  { theme: "function-attributes", weight: 2, play: compareReads },
  { theme: "classmethods", weight: 2, play: (scene) => useWrapper(scene, "classmethod") },
  { theme: "staticmethods", weight: 2, play: (scene) => useWrapper(scene, "staticmethod") },
  { theme: "properties", weight: 1.5, play: useProperty },
  { theme: "properties", weight: 0.7, play: reviseProperty },
  { theme: "descriptor-subclasses", weight: 2, play: useProperty },
];
