import {
  assign,
  call,
  defineClass,
  del,
  dot,
  type Line,
  lambda,
  list,
  send,
  str,
  type Term,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import { always } from "../inspection/queries.js";
import { listSubclasses, memberships } from "../parts/ancestry.js";
import { changeBases } from "../parts/changes.js";
import { defineAndUse, usableLines } from "../parts/own-classes.js";
import { SCRATCH } from "../parts/scratch-class.js";
import { defineTwins, perhapsEmptySlots, TWIN } from "../parts/twins.js";
import { B_OF_A, withA } from "../probe-text.js";
import { show } from "../show.js";

function rebaseOnTwin(builder: CaseBuilder): void {
  const { dice } = builder;
  if (!defineTwins(builder)) return;
  builder.reserve("Heir", TWIN);
  const own = perhapsEmptySlots(builder, 0.4);
  builder.add(
    defineClass("Heir", [TWIN], ...own),
    assign("Heir.__bases__", [dice.chance(0.85) ? SCRATCH : "object"]),
    show(builder.usable(["Heir.__mro__", "Heir.__base__", "Heir.__bases__"])),
  );
}

function rebase(builder: CaseBuilder): void {
  const { dice, classes } = builder;
  if (!builder.mayAssignBases()) return;
  const heir = builder.anyClass();
  const other = builder.anyClass().name;
  const place = dot(heir.name, "__bases__");
  dice.weighted<() => void>([
    [7, () => changeBases(builder, heir)],
    [
      2,
      () =>
        builder.add(
          assign(
            place,
            dice.pick<Term>([
              [],
              list(other),
              [1],
              [other, other],
              ["object", other],
              ["int"],
              ["bool"],
              [heir.name],
            ]),
          ),
        ),
    ],
    [0.3, () => builder.add(dice.pick([del(place), assign("int.__bases__", [other])]))],
  ])();
  const fields = builder.usable(["__mro__", "__mro__", "__bases__", "__base__"]);
  builder.add(show(classes.map(({ name }) => dot(name, dice.pick(fields)))));
  if (dice.chance(0.4)) builder.add(memberships(builder, "isinstance", "a"));
  if (dice.chance(0.5)) listSubclasses(builder);
}

/** From then on, a class and its descendants follow the new base and not the old. A refusal must undo all of that. */
function changeEitherBase(builder: CaseBuilder): void {
  const { dice } = builder;
  const [name, value, use] = dice.pick<[string, Term, Line]>([
    ["x", 1, call("hasattr", "subject", str("x"))],
    ["__len__", lambda("self", 0), call("bool", "subject")],
    ["__call__", lambda("self", 0), call("callable", "subject")],
  ]);
  const above = call("hasattr", call("super", "Upper", "subject"), str(name));
  // It has the new base before the class, which no order could keep.
  const objector = dice.some([defineClass("Objector", ["Second", "Upper"])], 0.35);
  const [one, other] = dice.sample(["First", "Second"], 2) as [string, string];
  builder.hasLostClass = true;
  defineAndUse(
    builder,
    [
      defineClass("First", []),
      defineClass("Second", []),
      defineClass("Upper", ["First"]),
      defineClass("Lower", ["Upper"]),
      ...usableLines(builder, objector),
      assign("subject", call(dice.pick(["Upper", "Lower", "Lower"]))),
      ...usableLines(builder, [above]),
      assign("Upper.__bases__", ["Second"]),
    ],
    [
      [assign(dot(one, name), value), use, del(dot(one, name)), assign(dot(other, name), value), use],
      above,
      show([one, other].map((base) => call("len", send(base, "__subclasses__")))),
    ],
  );
}

export const basesAssignment: FeatureModule<"bases-assignment"> = {
  name: "bases-assignment",
  summary: "Assignment to __bases__",
  requires: ["bases-attribute"],
  themeChance: 0.2,
  signs: {
    writes: { __bases__: always },
    rules: ["reassign.bases", "reassign.cycle", "reassign.rolled-back"],
  },
  probes: [
    withA("pass", B_OF_A, "class C: x = 1", "B.__bases__ = (C,)", "B.x"),
    withA("x = 1", B_OF_A, "class C: x = 2", "b = B()", "B.__bases__ = (C,)", "b.x"),
  ],
  steps: [
    { name: "assign-bases", weight: 5, generate: rebase },
    { name: "assign-twin-base", weight: 1.5, generate: rebaseOnTwin },
    { name: "change-either-base", weight: 3, generate: changeEitherBase },
  ],
  favours: { "repeat-after-changes": 5 },
};
