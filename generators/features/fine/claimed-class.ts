import {
  and,
  assign,
  call,
  decorated,
  def,
  defineClass,
  dot,
  each,
  type Line,
  raise,
  returns,
  send,
  str,
  type Term,
} from "../../../program/build.js";
import type { CaseBuilder } from "../../case-builder.js";
import type { FeatureModule } from "../../feature-module.js";
import { memberships } from "../../parts/ancestry.js";
import { body, withA } from "../../probe-text.js";
import { show } from "../../show.js";

/** `__class__` as a class attribute that names another class, or as a property. */
function falseClass(builder: CaseBuilder): Line {
  const { dice } = builder;
  const claimed = dice.weighted<Term>([
    [12, builder.anyClass().name],
    [2, "int"],
    [1, dice.pick([1, "a", "type"])],
  ]);
  if (!builder.has("properties") || dice.chance(0.5)) return assign("__class__", claimed);
  const lie = dice.chance(0.8) ? returns(claimed) : raise(dice.pick(["AttributeError", "ValueError"]));
  return decorated("property", def("__class__", "self", call("print", str("Liar.__class__")), lie));
}

/** `isinstance` and `super` believe `__class__`, and `type` does not. */
function lieAboutClass(builder: CaseBuilder): void {
  const { dice } = builder;
  const liar = call("Liar");
  const isAdded = builder.add(
    defineClass("Liar", [], falseClass(builder)),
    show([call("type", liar), call("isinstance", liar, "Liar"), dot(liar, "__class__"), "Liar.__class__"]),
    memberships(builder, "isinstance", liar, dice.pick<Term>(["kind", "kind", ["int", "kind"]])),
  );
  if (!isAdded) return;
  if (dice.chance(0.3)) builder.add(memberships(builder, "issubclass", "Liar"));
  const proxy = call("super", "A", call("Liar"));
  const seen = builder.usable([
    dot(proxy, "__self_class__"),
    call("getattr", proxy, str(builder.anyName()), null),
  ]);
  if (seen.length > 0) builder.add(show(seen));
  if (dice.chance(0.3))
    builder.add(
      each(
        "name",
        "name",
        call("dir", call("Liar")),
        and(call("hasattr", "A", "name"), send("name", "isalpha")),
      ),
    );
}

export const claimedClass: FeatureModule<"claimed-class"> = {
  name: "claimed-class",
  summary: "Objects that lie about their __class__",
  requires: ["instance-checks"],
  isFine: true,
  signs: {
    members: { __class__: ({ isInClassBody }) => isInClassBody },
    rules: ["instance-check.claimed-class", "super.claimed-class"],
  },
  probes: [
    withA("pass", "class B: __class__ = A", "isinstance(B(), A)"),
    withA("pass", body("B", "__class__ = property(lambda self: A)"), "isinstance(B(), A)"),
  ],
  steps: [{ name: "lie-about-class", weight: 4, weightElsewhere: 0.7, generate: lieAboutClass }],
};
