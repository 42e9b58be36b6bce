/** What `type` itself gives a class: its names, its ancestry and its dictionary. */

import {
  annotate,
  assign,
  binary,
  call,
  choose,
  compare,
  def,
  defineClass,
  del,
  dict,
  dot,
  each,
  item,
  keyword,
  type Line,
  returns,
  send,
  str,
  type Term,
  term,
} from "../../program/build.js";
import type { Move, Scene } from "../scene.js";
import { builtinRepr, show } from "../show.js";
import { dictOf } from "./attributes.js";
import { memberships } from "./instance-checks.js";
import { metadataKeys, TRIAL } from "./trials.js";

const READ_ONLY = ["__mro__", "__base__", "__dict__", "__basicsize__"];

function rename(scene: Scene): void {
  const { dice } = scene;
  const { name: instance, type = scene.anyClass() } = scene.anyInstance();
  const key = dice.pick(metadataKeys(scene));
  const owner = key === "__doc__" || dice.chance(0.92) ? dice.pick(type.mro).name : "int";
  const change = dice.weighted<Line>([
    [6, assign(dot(owner, key), str(dice.pick(["Renamed", "outer.Renamed", "builtins"])))],
    [2, assign(dot(owner, key), dice.pick([1, null, str("a\0b")]))],
    // The docstrings of built-in types, which this would uncover, are prose and no part of the object model.
    [key === "__doc__" && scene.metaclasses.length > 0 ? 0 : 2, del(dot(owner, key))],
  ]);
  if (
    !scene.add(
      change,
      show([dot(owner, key), dot(type.name, key), call("getattr", instance, str(key), null)]),
    )
  )
    return;
  // Each message and repr has its own idea of a class's name.
  scene.add(
    dice.pick([call("getattr", instance, str("missing")), builtinRepr(instance), builtinRepr(owner)]),
  );
}

function describe(scene: Scene): void {
  const { dice } = scene;
  const body = dice.some<Line>(
    [
      str("About Z."),
      assign("__qualname__", dice.pick([str("Outer.Z"), 1])),
      assign("__module__", str("elsewhere")),
      assign("__doc__", call("property", "show")),
      annotate("x", "int", 1),
      defineClass("Inner", []),
    ],
    0.3,
  );
  const annotations = (owner: Term) =>
    call("sorted", call("getattr", owner, str("__annotations__"), [str("absent")]));
  scene.reserve(TRIAL);
  const header = dice.some([scene.anyClass().name], 0.6);
  const members = body.filter((member) => scene.allows([defineClass(TRIAL, [], member)]));
  if (!scene.add(defineClass(TRIAL, header, ...members))) return;
  const inner = scene.has("class-qualnames")
    ? [dot(call("getattr", TRIAL, str("Inner"), TRIAL), "__qualname__")]
    : [];
  scene.add(show([...metadataKeys(scene).map((key) => dot(TRIAL, key)), ...inner]));
  if (dice.chance(0.5)) return;
  const owner = dice.pick([TRIAL, "A"]);
  const change = dice.pick([
    assign(dot(owner, "__annotations__"), dict([str("y"), 1])),
    del(dot(owner, "__annotations__")),
  ]);
  scene.add(...dice.some([change], 0.5), annotations(TRIAL), ...dice.some([annotations(call(TRIAL))], 0.3));
}

/** Each message cuts a long name short at a length of its own. */
function useLongName(scene: Scene): void {
  const long = call("Long");
  const uses = [
    dot(long, "x"),
    call(long),
    binary(long, "+", long),
    compare(long, "<", long),
    del("Long.x"),
    term("Long.x"),
  ];
  scene.add(
    defineClass("Long", []),
    assign("Long.__name__", str("N".repeat(210))),
    ...scene.dice.sample(uses, 2),
  );
}

/** A built-in descriptor asks its class for a name, through any hook, and only once. */
function nameDescriptor(scene: Scene): void {
  const name = show(dot(item("Owner.__dict__", str("x")), "__qualname__"));
  const answer = returns(
    choose(
      compare("name", "==", str("__qualname__")),
      scene.dice.pick([1, str("Claimed")]),
      call("type.__getattribute__", "cls", "name"),
    ),
  );
  const naming = defineClass(
    "Naming",
    ["type"],
    ...scene.dice.some([def("__getattribute__", "cls, name", answer)], 0.5),
  );
  const owner = defineClass("Owner", [keyword("metaclass", "Naming")], assign("__slots__", [str("x")]));
  scene.add(naming, owner, name, assign("Owner.__qualname__", str("Renamed")), name);
}

function readAncestry(scene: Scene): void {
  const { dice } = scene;
  const owner = dice.pick([...scene.classes, ...scene.metaclasses]).name;
  const step = dice.weighted<Line>([
    [
      4,
      show(
        scene.usable([`${owner}.__mro__`, `${owner}.__bases__`, `${owner}.__base__`, call("type", owner)]),
      ),
    ],
    [2, show(send(owner, "mro"))],
    [2, memberships(scene, "issubclass", owner)],
    [1, show(scene.usable(["object.__bases__", "object.__base__", "type.__mro__", call("type", "type")]))],
    [1, assign(dot(owner, dice.pick(READ_ONLY)), [])],
    [0.5, show(dot("a", dice.pick(["__mro__", "__bases__", "__name__"])))],
  ]);
  scene.add(step);
}

function useClassDict(scene: Scene): void {
  const { dice } = scene;
  const owner = scene.anyClass().name;
  const proxy = dictOf(scene, owner);
  const name = scene.anyName();
  const key = str(name);
  const lines = dice.weighted<Line[]>([
    [
      3,
      [
        each(
          "key",
          "key",
          scene.usable(["__dict__", "__weakref__", "__hash__", "__doc__", ...scene.names].map(str)),
          compare("key", "in", proxy),
        ),
      ],
    ],
    [2, [show(send(proxy, "get", key))]],
    [0.5, [compare(send(proxy, "get", str("__dict__")), "is", send("A.__dict__", "get", str("__dict__")))]],
    [2, [dice.pick<Line>([assign(item(proxy, key), 1), del(item(proxy, key)), send(proxy, "clear")])]],
    [2, [assign("view", proxy), assign(dot(owner, name), scene.freshValue()), show(item("view", key))]],
    [1, [assign(item(send(proxy, "copy"), key), 0), show(send(proxy, "get", key))]],
    [
      scene.has("builtin-special-methods") ? 1 : 0,
      [
        show(
          send(
            item("A.__dict__", str(dice.pick(["__dict__", "__weakref__"]))),
            "__get__",
            dice.pick([scene.anyThing().name, 1]),
          ),
        ),
      ],
    ],
  ]);
  scene.add(...lines);
}

function listKeys(scene: Scene): void {
  const owner = scene.dice.pick([...scene.classes, ...scene.metaclasses, ...scene.descriptorClasses]).name;
  const keys = call("list", dictOf(scene, owner));
  const extra = (key: string) => call("getattr", owner, str(key), null);
  // The line itself depends on where the case stands in a script.
  const extras = [call("type", extra("__firstlineno__")), extra("__static_attributes__")];
  scene.add(scene.dice.chance(0.85) ? keys : show(extras));
}

export const CLASS_ATTRIBUTE_MOVES: readonly Move[] = [
  { theme: "metadata", weight: 4, play: rename },
  { theme: "metadata", weight: 2, play: describe },
  { theme: "metadata", weight: 0.7, play: nameDescriptor },
  { theme: "metadata", weight: 0.5, play: useLongName },
  { theme: "hierarchy-attributes", weight: 4, play: readAncestry },
  { theme: "multiple-inheritance", weight: 1, play: readAncestry },
  { theme: "class-dict", weight: 5, play: useClassDict },
  { theme: "class-dict-keys", weight: 4, play: listKeys },
  { weight: 0.6, play: listKeys },
];
