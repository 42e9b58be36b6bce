import {
  type Argument,
  assign,
  binary,
  call,
  decorated,
  def,
  defineClass,
  del,
  dot,
  keyword,
  type Line,
  list,
  raise,
  returns,
  str,
  type Term,
} from "../../../program/build.js";
import { instance, type PatternTerm } from "../../../program/build-patterns.js";
import { patternsOf } from "../../../program/patterns.js";
import type { CaseBuilder } from "../../case-builder.js";
import { layersOf } from "../../class-description.js";
import type { FeatureModule } from "../../feature-module.js";
import { anyCollision } from "../../parts/attributes.js";
import { VALUE_TYPES } from "../../parts/builtin-bases.js";
import { changeAttribute } from "../../parts/changes.js";
import { defineAndUse, say, usableMembers } from "../../parts/own-classes.js";
import { matchProbe, tryPatterns } from "../../parts/patterns.js";
import { repeatAcrossChanges } from "../../parts/repetition.js";
import { withA } from "../../probe-text.js";

const MATCH_ARGS = "__match_args__";

/** Mostly a tuple of the names. */
function drawMatchArgs({ dice }: CaseBuilder, names: readonly string[]): Term {
  const texts = dice.sample(names, dice.between(1, 3)).map(str);
  return dice.weighted<Term>([
    [12, texts],
    [1.5, list(...texts)],
    [1.5, [...texts.slice(0, 1), 1]],
    [1, [...texts, ...texts]],
    [1.5, dice.pick<Term>([[], null, str("x")])],
  ]);
}

function drawClassPattern({ dice }: CaseBuilder, cls: string, names: readonly string[]): PatternTerm {
  const inner = (name: string) =>
    dice.weighted<PatternTerm>([
      [7, name],
      [1.5, "_"],
      [1.5, 0],
    ]);
  const positional = ["first", "second", "third"].slice(0, dice.pick([0, 1, 1, 1, 2, 2, 3]));
  const named = dice.sample(names, positional.length > 0 ? dice.pick([0, 0, 1]) : dice.between(1, 2));
  return instance(
    cls,
    positional.map(inner),
    named.map((name, index) => [name, inner(index ? "other" : "named")]),
  );
}

/** Reads the case's contested names by pattern, while they and `__match_args__` change on any layer. */
function matchHierarchy(builder: CaseBuilder): void {
  const { dice, names } = builder;
  const { receiver, name } = anyCollision(builder);
  const kinds = receiver.type?.mro ?? [];
  const cls = kinds.length > 0 && dice.chance(0.85) ? dice.pick(kinds) : builder.anyClass();
  const holders = [...cls.mro, ...cls.mro, ...layersOf(receiver), ...(cls.metaclass?.mro ?? []), receiver];
  const declare = (holder: string) =>
    builder.add(assign(dot(holder, MATCH_ARGS), drawMatchArgs(builder, names)));
  const holder = dice.prefer(holders, (one) => cls.mro.some((layer) => layer === one), 0.6).name;
  if (dice.chance(0.85)) declare(holder);
  const step = tryPatterns(
    receiver.name,
    drawClassPattern(builder, cls.name, names),
    instance("object", [], [[name, "named"]]),
  );
  repeatAcrossChanges(builder, [step], () =>
    dice.weighted<() => unknown>([
      [4, () => changeAttribute(builder, receiver, name)],
      [3, () => declare(dice.pick(holders).name)],
      [1, () => builder.add(del(dot(holder, MATCH_ARGS)))],
    ])(),
  );
}

const property = (name: string, outcome: Line) =>
  decorated("property", def(name, "self", say(name), outcome));

/** The hooks by which a metaclass takes part in a class pattern. */
function metaclassMembers(builder: CaseBuilder, names: readonly string[]): Line[] {
  const { dice } = builder;
  const declared = returns(drawMatchArgs(builder, names));
  return usableMembers(builder, [
    ...dice.some(
      [
        def(
          "__instancecheck__",
          "cls, other",
          say("__instancecheck__"),
          returns(dice.pick([true, 1, false])),
        ),
      ],
      0.6,
    ),
    dice.pick([
      property(MATCH_ARGS, dice.chance(0.7) ? declared : raise(dice.pick(["AttributeError", "ValueError"]))),
      def("__getattr__", "cls, name", say("__getattr__", "name"), declared),
      assign(MATCH_ARGS, drawMatchArgs(builder, names)),
    ]),
  ]);
}

/** The subject is an instance, an instance of a subclass with other positions, or a stranger that claims to be one. */
function matchOwnClass(builder: CaseBuilder): void {
  const { dice } = builder;
  const names = ["x", "y", "z"];
  const attributes = () =>
    usableMembers(builder, [
      dice.pick([assign("x", 1), property("x", returns(1)), assign("x", null)]),
      dice.pick([
        property("y", returns(2)),
        property("y", returns(0)),
        property("y", raise(dice.pick(["AttributeError", "KeyError"]))),
      ]),
      ...dice.some(
        [
          dice.pick([
            assign("z", 3),
            def("__getattr__", "self, name", say("__getattr__", "name"), returns(4)),
          ]),
        ],
        0.6,
      ),
    ]);
  const declaration = () => assign(MATCH_ARGS, drawMatchArgs(builder, names));
  const hasMetaclass =
    dice.chance(0.4) && builder.add(defineClass("Judge", ["type"], ...metaclassMembers(builder, names)));
  const header: Argument[] = hasMetaclass ? [keyword("metaclass", "Judge")] : [];
  const subjectClass = dice.oneOf(
    () => defineClass("Sub", ["Base"]),
    () => defineClass("Sub", ["Base"], declaration()),
    () =>
      defineClass(
        "Sub",
        [],
        ...attributes(),
        ...dice.some([assign("__class__", "Base")], hasMetaclass ? 0.2 : 1),
      ),
  );
  const use = () =>
    tryPatterns(call("Sub"), drawClassPattern(builder, dice.pick(["Base", "Base", "Sub"]), names));
  defineAndUse(
    builder,
    [
      defineClass("Base", header, ...dice.some([declaration()], hasMetaclass ? 0.4 : 0.9), ...attributes()),
      subjectClass,
    ],
    // Every attribute is read before any is matched.
    [
      use(),
      dice.chance(0.7)
        ? use()
        : tryPatterns(
            call("Sub"),
            instance(
              "Base",
              [],
              [
                ["x", 0],
                ["y", "_"],
              ],
            ),
          ),
    ],
  );
}

/** Most built-in value types give one position the subject itself, and so do their subclasses until one says otherwise. */
function matchBuiltinSubclass(builder: CaseBuilder): void {
  const { dice } = builder;
  const others = [
    { name: "frozenset", contents: [] },
    { name: "Exception", contents: [] },
  ];
  const { name, contents } = dice.pick([...VALUE_TYPES, ...others]);
  const declared = dice.some([assign(MATCH_ARGS, dice.pick([[str("x")], []]))], 0.45);
  const subject = call("Sub", ...contents);
  defineAndUse(
    builder,
    [defineClass("Sub", [name], assign("x", 1), ...declared)],
    [
      tryPatterns(subject, instance("Sub", ["whole"], dice.some([["x", "named"] as const], 0.3))),
      tryPatterns(subject, instance(name, dice.chance(0.75) ? ["whole"] : ["first", "second"])),
    ],
  );
}

/** A pattern is stricter than `isinstance`, and takes no subclass of `tuple` or `str` for `__match_args__`. */
function matchNearMiss(builder: CaseBuilder): void {
  const { dice } = builder;
  const declaring = (base: string, value: Term) => [
    defineClass("Sub", [base]),
    defineClass("Kind", [], assign("x", 1), assign(MATCH_ARGS, value)),
    tryPatterns(call("Kind"), instance("Kind", ["first"])),
  ];
  builder.add(
    ...dice.oneOf<Line[]>(
      () => declaring("tuple", call("Sub", [str("x")])),
      () => declaring("str", [call("Sub", str("x"))]),
      () => [
        assign(
          "Kind",
          dice.pick<Term>([["int", "str"], binary("int", "|", "str"), "show", builder.anyInstance().name]),
        ),
        tryPatterns(1, instance("Kind")),
      ],
    ),
  );
}

export const classPatterns: FeatureModule<"class-patterns"> = {
  name: "class-patterns",
  summary: "Class patterns and __match_args__",
  requires: ["match"],
  isFine: true,
  signs: {
    words: MATCH_ARGS,
    syntax: { match: (node) => patternsOf(node).some(({ form }) => form === "class") },
  },
  probes: [
    withA("x = 1") + matchProbe("A()", "A(x=y)", "y"),
    withA(['__match_args__ = ("x",)', "x = 1"]) + matchProbe("A()", "A(y)", "y"),
  ],
  steps: [
    { name: "match-hierarchy", weight: 8, weightElsewhere: 0.15, generate: matchHierarchy },
    { name: "match-own-class", weight: 10, generate: matchOwnClass },
    { name: "match-builtin-subclass", weight: 10, generate: matchBuiltinSubclass },
    { name: "match-near-miss", weight: 3, generate: matchNearMiss },
  ],
};
