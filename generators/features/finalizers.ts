import {
  assign,
  call,
  decorated,
  def,
  defineClass,
  del,
  dot,
  each,
  type Line,
  lambda,
  list,
  raise,
  send,
  str,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import { VALUE_TYPES } from "../parts/builtin-bases.js";
import { afterCollection, COLLECT_TEXT, dropMortal, NOTE, START_LOG } from "../parts/collection.js";
import { drawBase, fieldsOf, isMixin, namesOf, showUsable } from "../parts/library-classes.js";
import { usableMembers } from "../parts/own-classes.js";
import { body, lines } from "../probe-text.js";

const noting = (owner: string) => call("note", str(`${owner}.__del__`));
const finalizer = (owner: string, ...rest: Line[]) => def("__del__", `self, ${NOTE}`, noting(owner), ...rest);
const lateFinalizer = (owner: string) =>
  assign(dot(owner, "__del__"), lambda(`*args, ${NOTE}`, noting(owner)));

const readLog = (builder: CaseBuilder) => afterCollection(builder, call("sorted", "log"));

/** Defines `Mortal` below one of the case's classes, a built-in type or neither, and makes `mortal`. */
function makeMortal(builder: CaseBuilder, members: readonly Line[], before: readonly Line[] = []): boolean {
  const { dice } = builder;
  const base = drawBase(builder, 0.55, () => true);
  const builtin = base ? base.builtin : dice.chance(0.35) ? dice.pick(VALUE_TYPES) : undefined;
  const mixins = before.flatMap((line) => (line.kind === "class" ? line.name : []));
  const slots = dice.some(
    [assign("__slots__", [str("cycle"), str("x")])],
    builtin || !builder.mayDeclareSlots() ? 0 : 0.2,
  );
  const bases = [...namesOf(base ?? builtin), ...mixins];
  const definitions = [...before, defineClass("Mortal", bases, ...usableMembers(builder, slots), ...members)];
  if (!builder.allows(definitions)) return false;
  builder.reserve("Mortal");
  builder.reserve("mortal", null);
  return builder.add(
    START_LOG,
    ...definitions,
    assign("mortal", call("Mortal", ...(builtin?.contents ?? []))),
  );
}

function finalize(builder: CaseBuilder): void {
  const inherited = defineClass("Closing", [], finalizer("Closing"));
  const unbound = def("__del__", `*args, ${NOTE}`, call("note", call("len", "args")));
  const [members, before] = builder.dice.weighted<[Line[], Line[]]>([
    [4, [[finalizer("Mortal")], []]],
    [3, [[], [inherited]]],
    [2, [[finalizer("Mortal", send(call("super"), "__del__"))], [inherited]]],
    [1, [[assign("__del__", null)], [inherited]]],
    [1, [[finalizer("Mortal", raise("ValueError"))], []]],
    [1, [[decorated(builder.dice.pick(["staticmethod", "classmethod"]), unbound)], []]],
    // An object that was never initialised is finalized all the same.
    [1, [[finalizer("Mortal"), def("__init__", "self, *args", raise("ValueError"))], []]],
  ]);
  if (makeMortal(builder, members, before)) dropMortal(builder, readLog(builder));
}

/** What counts is the class that the object has when it dies, and what that class has then. */
function changeFinalizer(builder: CaseBuilder): void {
  const { dice } = builder;
  const hasOne = dice.chance(0.5);
  if (!makeMortal(builder, hasOne ? [finalizer("Mortal")] : [])) return;
  const heir = defineClass("Heir", ["Mortal"], hasOne ? assign("__del__", null) : finalizer("Heir"));
  const change = dice.weighted([
    [3, [lateFinalizer("Mortal")]],
    [2, [lateFinalizer("Mortal"), assign("mortal", call("Mortal"))]],
    [hasOne ? 3 : 0, [del("Mortal.__del__")]],
    [1, [lateFinalizer("mortal")]],
    [2, [heir, assign("mortal.__class__", "Heir")]],
  ]);
  builder.add(...change);
  dropMortal(builder, readLog(builder));
}

/** The case's own instances never die, so only those that are made here are counted. */
function finalizeThroughBase(builder: CaseBuilder): void {
  const kind = drawBase(builder, 1, isMixin);
  if (!kind) return;
  const owner = builder.dice.pick(kind.mro).name;
  const made = assign("mortal", list(call(kind.name), call(kind.name)));
  const look = readLog(builder);
  // The first collection clears away instances that earlier steps have dropped.
  builder.add(
    START_LOG,
    look,
    lateFinalizer(owner),
    made,
    assign("mortal", null),
    look,
    del(dot(owner, "__del__")),
  );
}

function resurrect(builder: CaseBuilder): void {
  const keeping = def("__del__", `self, ${NOTE}`, call("note", "self"));
  if (!makeMortal(builder, [keeping])) return;
  builder.add(assign("mortal.x", builder.freshValue()));
  const state = showUsable(builder, call("type", "risen"), ...fieldsOf("risen", ["x"]));
  const look = afterCollection(builder, each(state, "risen", "log"));
  dropMortal(builder, look);
  builder.add(send("log", "clear"), look);
}

const probe = (header: string, ...others: string[]) =>
  lines(
    "import gc",
    "log = []",
    body("A", `def __del__(self, ${NOTE}): note(1)`),
    ...others,
    `a = ${header}()`,
    "del a",
    `${COLLECT_TEXT} and log`,
  );

export const finalizers: FeatureModule<"finalizers"> = {
  name: "finalizers",
  summary: "__del__ and resurrection, seen after gc.collect()",
  requires: ["gc-module"],
  themeChance: 0.05,
  signs: { words: "__del__" },
  probes: [probe("A"), probe("B", "class B(A): pass")],
  steps: [
    { name: "finalize", weight: 5, generate: finalize },
    { name: "change-finalizer", weight: 2.5, generate: changeFinalizer },
    { name: "finalize-through-base", weight: 1, generate: finalizeThroughBase },
    { name: "resurrect", weight: 2.5, generate: resurrect },
  ],
};
