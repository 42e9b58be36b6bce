import {
  and,
  assign,
  call,
  compare,
  def,
  defineClass,
  del,
  dict,
  dot,
  item,
  keyword,
  type Line,
  lambda,
  list,
  raise,
  returns,
  send,
  slice,
  starred,
  str,
  type Term,
  when,
} from "../../program/build.js";
import { changed } from "../../program/changed.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import { handOver, type Protocol, type Site } from "../hooks.js";
import { basesAssignment } from "../parts/changes.js";
import { defineAndUse } from "../parts/own-classes.js";
import { SCRATCH, subclassIt } from "../parts/scratch-class.js";
import { lines, withMeta } from "../probe-text.js";
import { show, upToAddress } from "../show.js";

function chooseOrder(site: Site): Line[] {
  const { builder, mayFail } = site;
  const usual = handOver(site, "cls");
  const between = item(usual, slice(1, -1));
  // Instances of a built-in type cannot be made without it in the order.
  const dropping = builder.root ? 0 : 1;
  const order = builder.dice.weighted<Term>([
    [3, usual],
    [1, call("tuple", usual)],
    [4 * dropping, list("cls", starred(call("reversed", between)), "object")],
    [dropping, list("cls", starred(item(between, slice(1, null))), "object")],
    [mayFail ? dropping : 0, list(starred(between), "cls", "object")],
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
  use: (builder, receiver) => {
    if (!builder.mayAssignBases() || builder.dice.chance(0.35)) return subclassIt(builder, receiver);
    // Assigning the same bases asks every descendant for its order again, and undoes all if one refuses.
    const again = basesAssignment(builder, receiver.name, dot(receiver.name, "__bases__"));
    return [...again, show(builder.classes.map(({ name }) => dot(name, "__mro__")))];
  },
};

function drawMroOverride(builder: CaseBuilder): Protocol {
  return changed(MRO_OVERRIDE, { isFixed: builder.avoids("default-mro-below-a-custom-one") });
}

/** An order that holds a class which is not a base. */
function splice(builder: CaseBuilder): void {
  const { dice } = builder;
  const isSlotted = !builder.avoids("splicing-a-dict-into-slots") && dice.chance(0.05);
  const seen = show([`${SCRATCH}.x`, dot(call(SCRATCH), "x")]);
  builder.hasLostClass = true;
  const isDefined = builder.add(
    defineClass("Donor", [], assign("x", str("Donor.x"))),
    defineClass("Splice", ["type"], def("mro", "cls", returns(list("cls", "Donor", "object")))),
    defineClass(SCRATCH, [keyword("metaclass", "Splice")], ...(isSlotted ? [assign("__slots__", [])] : [])),
    seen,
  );
  if (!isDefined) return;
  builder.add(show([call("isinstance", call(SCRATCH), "Donor"), call("issubclass", SCRATCH, "Donor")]));
  if (isSlotted) builder.add(show(dot(call(SCRATCH), "__dict__")));
  if (builder.avoids("changing-a-spliced-class")) return;
  for (let changes = dice.between(1, 2); changes > 0; changes--)
    builder.add(assign("Donor.x", builder.freshValue()), seen);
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
function useIncompleteClass(builder: CaseBuilder): void {
  const peek = when(
    compare("cls.__name__", "==", str(SCRATCH)),
    call("print", show(builder.dice.pick(WHILE_INCOMPLETE))),
  );
  builder.reserve(SCRATCH);
  builder.add(
    defineClass("Curious", ["type"], def("mro", "cls", peek, returns(call("type.mro", "cls")))),
    defineClass(
      SCRATCH,
      [keyword("metaclass", "Curious")],
      assign("x", 1),
      ...builder.dice.some([assign("__slots__", [str("y")])], 0.3),
    ),
  );
}

/** An `mro()` that assigns `__bases__` in the middle of another such assignment. The inner one wins. */
function reenter(builder: CaseBuilder): void {
  const { dice } = builder;
  const meddle = assign(dot(dice.pick(["cls", "Upper"]), "__bases__"), [send("pending", "pop")]);
  const refusal = dice.some([raise("ValueError")], 0.4);
  const once = when(and("pending", compare("cls", "is", dice.pick(["Upper", "Lower"]))), meddle, ...refusal);
  // An order that was worked out before the inner assignment is out of date when it is returned.
  const order = assign("order", call("type.mro", "cls"));
  const body = [...dice.sample([order, once], 2), returns("order")];
  const roots = ["First", "Second", "Third"];
  builder.hasLostClass = true;
  builder.add(
    assign("pending", list()),
    defineClass("Meddler", ["type"], def("mro", "cls", ...body)),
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

/** An order that leaves out `object`, so that instances lose even its default hooks. */
function dropObject(builder: CaseBuilder): void {
  const { dice } = builder;
  const kept = dice.some([assign("__getattribute__", "object.__getattribute__")], 0.4);
  const uses: Line[] = [
    show("subject.x"),
    assign("subject.x", 1),
    del("subject.x"),
    upToAddress(builder, call(dice.pick(["repr", "str", "format"]), "subject")),
    compare(call("hash", "subject"), "==", 0),
    compare("subject", dice.pick(["==", "!=", "<"]), "subject"),
    show(call("Bare")),
  ];
  builder.hasLostClass = true;
  defineAndUse(
    builder,
    [
      defineClass("Forgetful", ["type"]),
      defineClass("Base", []),
      defineClass("Bare", ["Base", keyword("metaclass", "Forgetful")], ...kept),
      assign("subject", call("Bare")),
      assign("Forgetful.mro", lambda("cls", list("cls"))),
      assign("Bare.__bases__", ["Base"]),
    ],
    dice.sample(uses, 4),
  );
}

export const mroOverride: FeatureModule<"mro-override"> = {
  name: "mro-override",
  summary: "A metaclass that defines mro()",
  requires: ["metaclasses"],
  signs: { members: { mro: ({ owner }) => owner?.kind !== "class" } },
  probes: [
    lines("class X: x = 1", withMeta("def mro(cls): return [cls, X, object]", "A.x")),
    withMeta("def mro(cls): return print(1) or [cls, object]"),
  ],
  hooks: drawMroOverride,
  steps: [
    { name: "use-incomplete-class", weight: 1, generate: useIncompleteClass },
    { name: "reenter-bases-assignment", weight: 1.2, generate: reenter },
    { name: "drop-object-from-mro", weight: 1.5, generate: dropObject },
    { name: "splice-into-mro", weight: 3, generate: splice },
  ],
};
