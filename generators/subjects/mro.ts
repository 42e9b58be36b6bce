/** Metaclasses that choose the method resolution order themselves. */

import {
  and,
  assign,
  call,
  compare,
  def,
  defineClass,
  dict,
  dot,
  item,
  keyword,
  type Line,
  list,
  raise,
  returns,
  send,
  slice,
  str,
  type Term,
  when,
} from "../../program/build.js";
import type { Expression } from "../../program/syntax.js";
import { handOver, type Protocol, type Site } from "../hooks.js";
import type { Move, Scene } from "../scene.js";
import { show } from "../show.js";
import { basesAssignment } from "./changes.js";
import { subclassIt } from "./creation.js";
import { TRIAL } from "./trials.js";

const spread = (value: Expression): Expression => ({ kind: "starred", value });

function chooseOrder(site: Site): Line[] {
  const { scene, mayFail } = site;
  const usual = handOver(site, "cls");
  const between = item(usual, slice(1, -1));
  // Instances of a built-in type cannot be made without it in the order.
  const dropping = scene.root ? 0 : 1;
  const order = scene.dice.weighted<Term>([
    [3, usual],
    [1, call("tuple", usual)],
    [4 * dropping, list("cls", spread(call("reversed", between)), "object")],
    [dropping, list("cls", spread(item(between, slice(1, null))), "object")],
    [mayFail ? dropping : 0, list(spread(between), "cls", "object")],
  ]);
  return [returns(order)];
}

const MRO_OVERRIDE: Protocol = {
  hooks: [
    {
      name: "mro",
      signature: "cls",
      isVital: true,
      bad: [null, list("cls", 1), list("cls", "int", "object"), list()],
      body: chooseOrder,
    },
  ],
  host: "metaclass",
  use: (scene, thing) => {
    if (!scene.mayAssignBases() || scene.dice.chance(0.35)) return subclassIt(scene, thing);
    // Assigning the same bases asks every descendant for its order again, and undoes all if one refuses.
    const again = basesAssignment(scene, thing.name, dot(thing.name, "__bases__"));
    return [...again, show(scene.classes.map(({ name }) => dot(name, "__mro__")))];
  },
};

export function mroOverride(scene: Scene): Protocol {
  return { ...MRO_OVERRIDE, isFixed: scene.avoids("default-mro-below-a-custom-one") };
}

/** An order that holds a class which is not a base. */
function splice(scene: Scene): void {
  const { dice } = scene;
  const isSlotted = !scene.avoids("splicing-a-dict-into-slots") && dice.chance(0.05);
  const seen = show([`${TRIAL}.x`, dot(call(TRIAL), "x")]);
  scene.hasLostClass = true;
  const isDefined = scene.add(
    defineClass("Donor", [], assign("x", str("Donor.x"))),
    defineClass("Splice", ["type"], def("mro", "cls", returns(list("cls", "Donor", "object")))),
    defineClass(TRIAL, [keyword("metaclass", "Splice")], ...(isSlotted ? [assign("__slots__", [])] : [])),
    seen,
  );
  if (!isDefined) return;
  scene.add(show([call("isinstance", call(TRIAL), "Donor"), call("issubclass", TRIAL, "Donor")]));
  if (isSlotted) scene.add(show(dot(call(TRIAL), "__dict__")));
  if (scene.avoids("changing-a-spliced-class")) return;
  for (let changes = dice.between(1, 2); changes > 0; changes--)
    scene.add(assign("Donor.x", scene.freshValue()), seen);
}

const WHILE_INCOMPLETE: readonly Term[] = [
  "cls.__mro__",
  call("type", str("Early"), ["cls"], dict()),
  call("object.__new__", "cls"),
  call("getattr", "cls", str("x"), null),
  call("getattr", call("super", "cls", "cls"), str("x"), null),
  call("issubclass", "cls", "object"),
  call("list", "cls.__dict__"),
];

/** While `mro()` runs for the first time, its class is only half made. */
function useIncompleteClass(scene: Scene): void {
  const peek = when(
    compare("cls.__name__", "==", str(TRIAL)),
    call("print", show(scene.dice.pick(WHILE_INCOMPLETE))),
  );
  scene.reserve(TRIAL);
  scene.add(
    defineClass("Curious", ["type"], def("mro", "cls", peek, returns(call("type.mro", "cls")))),
    defineClass(
      TRIAL,
      [keyword("metaclass", "Curious")],
      assign("x", 1),
      ...scene.dice.some([assign("__slots__", [str("y")])], 0.3),
    ),
  );
}

/** An `mro()` that assigns `__bases__` in the middle of another such assignment. The inner one wins. */
function reenter(scene: Scene): void {
  const { dice } = scene;
  const meddle = assign(dot(dice.pick(["cls", "Upper"]), "__bases__"), [send("pending", "pop")]);
  const refusal = dice.some([raise("ValueError")], 0.4);
  const once = when(and("pending", compare("cls", "is", dice.pick(["Upper", "Lower"]))), meddle, ...refusal);
  const roots = ["First", "Second", "Third"];
  scene.hasLostClass = true;
  scene.add(
    assign("pending", list()),
    defineClass("Meddler", ["type"], def("mro", "cls", once, returns(call("type.mro", "cls")))),
    ...roots.map((name) => defineClass(name, [])),
    defineClass("Upper", ["First", keyword("metaclass", "Meddler")]),
    defineClass("Lower", ["Upper"]),
    send("pending", "append", "Third"),
    assign("Upper.__bases__", ["Second"]),
    show([
      "Upper.__bases__",
      "Upper.__mro__",
      "Lower.__mro__",
      ...roots.map((name) => send(name, "__subclasses__")),
    ]),
  );
}

export const MRO_MOVES: readonly Move[] = [
  { theme: "mro-override", weight: 1, play: useIncompleteClass },
  { theme: "mro-override", weight: 0.6, play: reenter },
  { theme: "mro-override", weight: 1, play: splice },
];
