import { assign, call, del, dot, list, str, type Term } from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import { always } from "../inspection/queries.js";
import { memberships } from "../parts/ancestry.js";
import { collidingName, look } from "../parts/attributes.js";
import { changeClass } from "../parts/changes.js";
import { SCRATCH } from "../parts/scratch-class.js";
import { defineTwins, TWIN } from "../parts/twins.js";
import { withA } from "../probe-text.js";
import { show } from "../show.js";

function swapTwins(builder: CaseBuilder): void {
  const { dice } = builder;
  if (!defineTwins(builder)) return;
  const [from = TWIN, to = SCRATCH] = dice.sample([TWIN, SCRATCH], 2);
  const held = ["x", "y"].map((name) => call("getattr", "twin", str(name), null));
  builder.reserve("twin", null);
  builder.add(
    assign("twin", call(from)),
    assign("twin.x", 1),
    assign("twin.__class__", to),
    show(["twin", ...held]),
  );
}

function reclass(builder: CaseBuilder): void {
  const { dice } = builder;
  const receiver = builder.anyObject();
  const place = dot(receiver.name, "__class__");
  dice.weighted<() => void>([
    [6, () => changeClass(builder, receiver)],
    [
      2,
      () =>
        builder.add(assign(place, dice.pick<Term>([1, "object", "type", "int", builder.anyClass().name]))),
    ],
    [
      0.5,
      () =>
        builder.add(
          assign(dot(dice.pick([call("object"), list(), "int"]), "__class__"), builder.anyClass().name),
        ),
    ],
    [0.5, () => builder.add(del(place))],
  ])();
  builder.add(
    show([call("type", receiver.name), place]),
    look(builder, receiver, collidingName(builder, receiver)),
  );
  if (!receiver.asClass && dice.chance(0.4)) builder.add(memberships(builder, "isinstance", receiver.name));
}

export const classAssignment: FeatureModule<"class-assignment"> = {
  name: "class-assignment",
  summary: "Assignment to __class__",
  themeChance: 0.2,
  signs: { writes: { __class__: always }, rules: ["reassign.class"] },
  probes: [
    withA("pass", "class B: x = 1", "a = A()", "a.__class__ = B", "a.x"),
    withA("pass", "class B: pass", "a = A()", "a.__class__ = B", "type(a) is B"),
  ],
  steps: [
    { name: "assign-class", weight: 4, generate: reclass },
    { name: "assign-twin-class", weight: 4.5, generate: swapTwins },
  ],
  favours: { "repeat-after-changes": 3 },
};
