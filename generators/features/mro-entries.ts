import {
  assign,
  call,
  compare,
  defineClass,
  dict,
  type Line,
  lambda,
  list,
  loop,
  str,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { NamedObject } from "../class-description.js";
import type { FeatureModule } from "../feature-module.js";
import type { Hook, Protocol } from "../hooks.js";
import { usableMembers } from "../parts/own-classes.js";
import { SCRATCH } from "../parts/scratch-class.js";
import { body, withA } from "../probe-text.js";
import { show } from "../show.js";

function drawMroEntries(builder: CaseBuilder): Protocol {
  const hook: Hook = {
    name: "__mro_entries__",
    signature: "self, bases",
    good: [["A"], ["B"], [], ...(builder.has("multiple-inheritance") ? [["B", "A"]] : [])],
    bad: [list("A"), null, [1], ["self"]],
  };
  return { hooks: [hook], host: "plain", use: deriveFromInstance };
}

const IS_STORED_YET = call("print", compare(str("__orig_bases__"), "in", call("locals")));

function deriveFromInstance(builder: CaseBuilder, { name }: NamedObject): Line[] {
  const { dice } = builder;
  builder.reserve(SCRATCH);
  const bases = dice.sample([name, ...dice.some([builder.anyObject().name], 0.4)], 2);
  const made = dice.chance(0.85)
    ? defineClass(SCRATCH, bases, ...usableMembers(builder, dice.some([IS_STORED_YET], 0.4)))
    : assign(SCRATCH, call(dice.pick(["type", "types.new_class"]), str(SCRATCH), bases, dict()));
  return [
    made,
    show(builder.usable([`${SCRATCH}.__bases__`, call("getattr", SCRATCH, str("__orig_bases__"), null)])),
  ];
}

/** The hook is an ordinary attribute of the base, and no special method. So any object may hold its own. */
function holdEntries(builder: CaseBuilder): void {
  const carriers = builder.usable([lambda("", 0), call("Holder"), call("types.ModuleType", str("unit"))]);
  builder.reserve(SCRATCH);
  builder.add(
    defineClass("Holder", []),
    loop(
      "value",
      carriers,
      assign("value.__mro_entries__", lambda("bases", ["Holder"])),
      defineClass(SCRATCH, ["value"]),
      call("print", call("issubclass", SCRATCH, "Holder")),
    ),
  );
}

const ENTRIES = body("E", "def __mro_entries__(self, bases): return (A,)");

export const mroEntries: FeatureModule<"mro-entries"> = {
  name: "mro-entries",
  summary: "Bases that are not classes",
  signs: { words: "__mro_entries__ __orig_bases__" },
  probes: [
    withA("x = 1", ENTRIES, "class B(E()): pass", "B.x"),
    withA("pass", ENTRIES, "class B(E()): pass", "type(B.__orig_bases__[0]) is E"),
  ],
  hooks: drawMroEntries,
  steps: [{ name: "hold-mro-entries", weight: 2, uses: ["function-writes"], generate: holdEntries }],
};
