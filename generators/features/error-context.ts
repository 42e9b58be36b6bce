import {
  assign,
  attempt,
  binary,
  call,
  def,
  defineClass,
  del,
  dict,
  dot,
  each,
  type Line,
  loop,
  raise,
  str,
  type Term,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import { withA } from "../probe-text.js";
import { show } from "../show.js";

/** What an AttributeError says it is about. */
function inspectError(builder: CaseBuilder): void {
  const { dice } = builder;
  const { name } = builder.anyObject();
  const failing = dice.oneOf<Line>(
    () => dot(name, builder.anyName()),
    () => call("getattr", name, str("missing")),
    () => call("object.__getattribute__", name, str("missing")),
    () => assign(dot(name, "spare"), 1),
    () => del(dot(name, "absent")),
    () => del(dot(builder.anyInstance().name, "absent")),
  );
  builder.add(showContext(failing));
}

function showContext(failing: Line): Line {
  const context = ["name", "obj"].map((field) => call("getattr", "error", str(field), null));
  return attempt(failing, "Exception", call("print", show(context)));
}

/** An error that a hook raises gains a context only if it is an AttributeError and has none. */
function raiseFromHook(builder: CaseBuilder): void {
  const { dice } = builder;
  const marks = dice.some([assign("problem.name", str("own")), assign("problem.obj", 1)], 0.4);
  const kind = dice.pick(["AttributeError", "AttributeError", "NameError"]);
  builder.add(
    defineClass(
      "Holder",
      [],
      def("__getattr__", "self, name", assign("problem", call(kind)), ...marks, raise("problem")),
    ),
    showContext(call("getattr", call("Holder"), str("missing"))),
  );
}

/** From 3.15 a failed `del` has a context only while the instance holds its attributes itself, which depends on its class's past. */
function deleteAfterCrowding(builder: CaseBuilder): void {
  const { dice } = builder;
  const instances = dice.between(0, 31);
  const attributes = dice.chance(0.4) ? dice.between(0, 2) : dice.between(26, 31) - Math.min(instances, 26);
  const base = dice.pick<Term[]>([[], [], [], ["list"], ["int"]]);
  const upsets = [
    assign("listed", call("dir", "subject")),
    assign("subject.__class__", "Holder"),
    assign("subject.__dict__", dict()),
  ];
  builder.add(
    defineClass("Holder", base),
    assign("subject", call("Holder")),
    ...dice.some([showContext(del(dice.pick(["subject.absent", "subject.early"])))], 0.5),
    assign("crowd", each(call("Holder"), "_", call("range", instances))),
    loop("n", call("range", attributes), call("setattr", "subject", binary(str("x%d"), "%", ["n"]), 1)),
    ...dice.some(upsets, 0.2),
    showContext(del("subject.absent")),
    showContext(del(dot(call("Holder"), "missing"))),
  );
}

export const errorContext: FeatureModule<"error-context"> = {
  name: "error-context",
  summary: "The name and obj of an AttributeError",
  signs: { attributes: { obj: ({ object }, scope) => scope.valueOf(object).kind === "error" } },
  probes: [
    withA("pass", "try: A().x", "except AttributeError as error: print(error.name)"),
    withA("pass", "try: A.x", "except AttributeError as error: print(error.obj is A)"),
  ],
  steps: [
    { name: "inspect-attribute-error", weight: 5, generate: inspectError },
    { name: "raise-from-attribute-hook", weight: 1, generate: raiseFromHook },
    { name: "delete-after-crowding", weight: 3, generate: deleteAfterCrowding },
  ],
};
