import { type Argument, assign, call, dict, keyword, list, str, type Term } from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import { metadataKeys, SCRATCH, showScratch } from "../parts/scratch-class.js";
import { lines, withA } from "../probe-text.js";
import { show } from "../show.js";

const ODD_ENTRIES: readonly (readonly [Term, Term])[] = [
  [str("__qualname__"), str("Outer.Z")],
  [str("__qualname__"), 1],
  [str("__module__"), str("elsewhere")],
  [str("__module__"), 1],
  [str("__doc__"), 1],
  [str("__name__"), str("Other")],
  [str("__classcell__"), 1],
  [str("__classdictcell__"), 1],
  [str("__dict__"), 1],
  [str("__weakref__"), 1],
  [str("__new__"), "slice"],
  [str("__init_subclass__"), null],
  [1, 2],
];

const withSlot = (entry: readonly [Term, Term]) => dict(entry, [str("__slots__"), [entry[0]]]);

/** `type` and `type.__new__` called by hand, with arguments that a class statement would never give. */
function callType(builder: CaseBuilder): void {
  const { dice } = builder;
  const maker = dice.pick(["type", ...builder.metaclasses.map(({ name }) => name)]);
  const bases = dice.some([builder.anyClass().name], 0.7);
  const name = str(SCRATCH);
  if (dice.chance(0.15)) builder.add(show(dice.pick([call(maker, "a"), call("type.__new__", maker, "a")])));
  const made = dice.weighted<() => Term>([
    [4, () => call(maker, name, bases, dict(dice.pick(ODD_ENTRIES)))],
    [builder.mayDeclareSlots() ? 1.5 : 0, () => call(maker, name, bases, withSlot(dice.pick(ODD_ENTRIES)))],
    [
      3,
      () =>
        call(
          maker,
          ...dice.pick<Term[]>([
            [1, bases, dict()],
            [str("Z\0"), bases, dict()],
            [str("outer.Z"), bases, dict()],
            [name, list(), dict()],
            [name, bases, list()],
            [name, bases],
            [],
          ]),
        ),
    ],
    [1, () => call(maker, name, bases, dict(), keyword("flag", 1))],
    [1, () => call("type", "a", keyword("flag", 1))],
    [2, () => call("type.__new__", dice.pick([maker, maker, "int", 1]), name, bases, dict())],
    [
      1,
      () =>
        call(
          "type.__init__",
          builder.anyClass().name,
          ...dice.pick<Argument[]>([[], [1], [1, 2], [1, 2, 3], [1, keyword("k", 1)]]),
        ),
    ],
    [0.5, () => call("type.__new__", maker, ...dice.pick<Term[]>([[], [name, bases]]))],
    [1, () => call("types.new_class", name, bases)],
  ])();
  builder.reserve(SCRATCH);
  const metadata = metadataKeys(builder).map((key) => `${SCRATCH}.${key}`);
  builder.add(assign(SCRATCH, made), dice.chance(0.5) ? show(metadata) : showScratch(builder));
}

export const dynamicClasses: FeatureModule<"dynamic-classes"> = {
  name: "dynamic-classes",
  summary: "Classes made by type(name, bases, namespace)",
  signs: { words: "types.new_class", header: ({ form }) => form === "call" },
  probes: [lines("type('A', (), {'x': 1}).x"), withA("x = 1", "type('B', (A,), {})().x")],
  steps: [{ name: "call-type", weight: 5, generate: callType }],
};
