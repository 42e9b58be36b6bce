import { assign, call, defineClass, type Term } from "../../../program/build.js";
import type { CaseBuilder } from "../../case-builder.js";
import type { FeatureModule } from "../../feature-module.js";
import { memberships } from "../../parts/ancestry.js";
import { withA } from "../../probe-text.js";

/** Anything with a tuple of `__bases__` passes for a class. */
function poseAsClass(builder: CaseBuilder): void {
  const { dice } = builder;
  const bases = dice.pick<Term>([[builder.anyClass().name], ["int", builder.anyClass().name], [], 1]);
  builder.add(
    defineClass("Poser", [], assign("__bases__", bases)),
    assign("poser", call("Poser")),
    memberships(builder, "issubclass", "poser"),
    dice.pick([
      call("isinstance", "a", "poser"),
      call("issubclass", "poser", "poser"),
      call("issubclass", "A", "poser"),
    ]),
  );
}

export const claimedBases: FeatureModule<"claimed-bases"> = {
  name: "claimed-bases",
  summary: "Objects that pass for classes by having __bases__",
  requires: ["instance-checks"],
  isFine: true,
  signs: { members: { __bases__: ({ isInClassBody }) => isInClassBody } },
  probes: [withA("pass", "class B: __bases__ = (A,)", "issubclass(B(), A)")],
  steps: [{ name: "pose-as-class", weight: 1, generate: poseAsClass }],
};
