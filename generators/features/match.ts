import {
  assign,
  call,
  compare,
  declare,
  def,
  defineClass,
  dict,
  each,
  type Line,
  lambda,
  leave,
  list,
  loop,
  or,
  returns,
  str,
  type Term,
} from "../../program/build.js";
import {
  capture,
  either,
  guarded,
  instance,
  mapping,
  match,
  matchCase,
  type PatternTerm,
  pattern,
} from "../../program/build-patterns.js";
import type { CaseBuilder } from "../case-builder.js";
import type { Dice } from "../dice.js";
import type { FeatureModule } from "../feature-module.js";
import { type Hook, LABEL, type Protocol } from "../hooks.js";
import { always } from "../inspection/queries.js";
import { INSTANCE_CHECK_HOOKS } from "../parts/ancestry.js";
import { DataDescriber, LOOKALIKES } from "../parts/matching-data.js";
import { comparisonHook } from "../parts/operators.js";
import { defineAndUse, say, usableMembers } from "../parts/own-classes.js";
import {
  type CollectionKind,
  captured,
  collectionMethods,
  IMPORT_COLLECTION_ABCS,
  matchProbe,
  registerAs,
  tryAsCollection,
  tryPatterns,
} from "../parts/patterns.js";
import { GETITEM, ITER, LEN, MAPPING_KEYS } from "../parts/protocols.js";
import { show } from "../show.js";

const VALUE_PATTERNS: Protocol = {
  hooks: [comparisonHook("eq")],
  use: (builder, { name }) => {
    const { dice } = builder;
    const dotted = `${builder.anyObject().name}.${builder.anyName()}`;
    return tryPatterns(
      name,
      ...dice.sample<PatternTerm>([1, str("x"), either(null, true), either(0, 3), dotted], 2),
    );
  },
};

const CLASS_PATTERNS: Protocol = {
  hooks: INSTANCE_CHECK_HOOKS,
  host: "metaclass",
  use: (builder, { name }) =>
    tryPatterns(
      builder.anyObject().name,
      instance(name, [], builder.dice.some([[builder.anyName(), "first"] as const], 0.5)),
    ),
};

const GET: Hook = {
  name: "get",
  signature: "self, key, default=None",
  good: [LABEL, null],
  body: ({ builder }) => [returns(builder.dice.pick(["key", "key", "default"]))],
};

/** The hooks run if the case's classes derive from a built-in collection, or once one is registered. */
function collectionPatterns(kind: CollectionKind, registers: boolean): Protocol {
  return {
    hooks: kind === "sequence" ? [LEN, GETITEM, ITER] : [GET, LEN, MAPPING_KEYS, GETITEM],
    ...(registers && { setUp: IMPORT_COLLECTION_ABCS }),
    use: ({ dice }, { name, type }) => {
      // The registry outlives the case, and would go on asking a metaclass's hooks.
      const holders =
        type?.role === "plain" && registers ? type.mro.filter(({ metaclass }) => !metaclass) : [];
      const registration = dice.sample(holders, 1).map((holder) => registerAs(kind, holder.name));
      return [...registration, tryAsCollection(dice, name, kind)];
    },
  };
}

function drawPatternHooks(builder: CaseBuilder): Protocol {
  const { dice, root } = builder;
  if (root?.name === "list" || root?.name === "tuple") return collectionPatterns("sequence", false);
  if (root?.name === "dict") return collectionPatterns("mapping", false);
  const registers = builder.has("collection-abcs") && !builder.avoids("registering-a-class-with-subclasses");
  return dice.weighted([
    [2, VALUE_PATTERNS],
    [builder.isAbout("metaclasses") ? 4 : 0, CLASS_PATTERNS],
    [2, collectionPatterns(dice.pick(["sequence", "mapping"]), registers)],
  ]);
}

/** One function of several cases, given a value for each and some that only look right. */
function matchData(builder: CaseBuilder): void {
  const { dice } = builder;
  const describer = new DataDescriber(dice);
  const described = dice.sample([describer.container(), describer.container(), describer.literal()], 3);
  const cases = described.map((each, index) => {
    const whole = pattern(each.pattern);
    const taken = matchCase(whole, returns([index, ...captured(whole)]));
    return dice.chance(0.25) ? guarded(taken, or(say("guard", captured(whole)), dice.pick([0, 1]))) : taken;
  });
  const values = [...described.map(({ value }) => value), ...builder.usable(dice.sample(LOOKALIKES, 3))];
  defineAndUse(
    builder,
    [def("choose", "value", match("value", ...cases))],
    [each(show(call("choose", "value")), "value", values)],
  );
}

const PARTS: readonly PatternTerm[] = [
  0,
  null,
  either(0, str("x")),
  either(null, true),
  instance("int"),
  instance("str"),
  [],
  [0],
  either([0], ["_", "_"]),
  mapping([]),
];

const PART_VALUES: readonly Term[] = [0, 1, true, null, str("x"), [], list(0), dict()];

/** A pattern inside another decides as it would alone, whether or not it is given a name. */
function matchEachPart(builder: CaseBuilder): void {
  const { dice } = builder;
  for (const bare of dice.sample(PARTS, 2)) {
    const part = dice.chance(0.6) ? capture(bare, "part") : bare;
    const [subject, shorthand] = dice.pick<[Term, PatternTerm]>([
      [list("value", 1), [part, "*rest"]],
      [list("value", 1), [part, "_"]],
      [
        [1, "value"],
        ["*_", part],
      ],
      [dict([0, "value"]), mapping([[0, part]])],
    ]);
    const whole = pattern(shorthand);
    builder.add(
      def("choose", "value", match(subject, matchCase(whole, returns(captured(whole))))),
      each(show(call("choose", "value")), "value", PART_VALUES),
    );
  }
}

/** A base of that kind, or now and then one that only has the methods. */
function drawBase(dice: Dice, kind: CollectionKind): [base: string, ...contents: Term[]] {
  if (dice.chance(0.2)) return dice.chance(0.7) ? ["object"] : ["str", str("ab")];
  return kind === "mapping"
    ? ["dict", dict([0, 1], [dice.pick([1, 2]), 2])]
    : [dice.pick(["list", "tuple"]), [1, 2]];
}

/** Methods alone make no collection, and a subclass of one is asked through its overrides. */
function matchSubclass(builder: CaseBuilder, kind: CollectionKind): void {
  const { dice } = builder;
  const [base, ...contents] = drawBase(dice, kind);
  const methods = dice.some(Object.values(collectionMethods(builder, kind)), base === "object" ? 1 : 0.7);
  const use = () => tryAsCollection(dice, call("Items", ...contents), kind);
  defineAndUse(builder, [defineClass("Items", [base], ...usableMembers(builder, methods))], [use(), use()]);
}

/** Dotted names are read when their pattern is reached, and as keys they may turn out equal or unhashable. */
function matchDottedNames(builder: CaseBuilder): void {
  const { dice } = builder;
  const key = defineClass(
    "Key",
    [],
    def("__hash__", "self", say("__hash__"), returns(0)),
    // The error for equal keys shows one.
    def("__repr__", "self", returns(str("Key()"))),
    def("__eq__", "self, other", say("__eq__", "other"), returns(dice.pick<Term>([true, false, list()]))),
  );
  const hasHooks = dice.chance(0.5) && builder.add(key);
  const values: Term[] = hasHooks ? [call("Key")] : [0, false, 1, list(), call("float", str("nan"))];
  defineAndUse(
    builder,
    [
      defineClass(
        "Known",
        [],
        assign("one", dice.pick(values)),
        assign("two", dice.pick<Term>([0, 1, "one"])),
      ),
    ],
    [
      tryPatterns(
        dice.pick<Term>(["Known.one", "Known.one", 0]),
        "Known.one",
        dice.pick(["Known.two", "Known.absent"]),
      ),
      // These three are told by identity, and any other literal by equality.
      tryPatterns("Known.one", either(null, true, false), 0),
      tryPatterns(
        dict([0, 1], [1, 2]),
        mapping(
          [
            ["Known.one", "first"],
            ["Known.two", "_"],
          ],
          dice.pick(["rest", undefined]),
        ),
      ),
    ],
  );
}

/** A capture is an assignment, made once its whole pattern has matched. */
function captureInScopes(builder: CaseBuilder): void {
  const { dice } = builder;
  const name = dice.chance(0.2) ? "__part" : "part";
  const first = matchCase([name, dice.pick([0, 0, 2])], say("first", name));
  const statement = match(
    or(say("subject"), [builder.freshValue(), 2]),
    dice.chance(0.5) ? guarded(first, say("guard", name)) : first,
    dice.chance(0.3)
      ? matchCase(either([0, name], ["_", name]), say("second"))
      : matchCase("_", say("default")),
  );
  const inFunction = (...body: Line[]) => [def("bind", "", ...body), show(call("bind"))];
  const inLoop = match(
    "turn",
    matchCase(0, leave("continue")),
    matchCase(2, leave("break")),
    matchCase(name),
  );
  builder.add(
    assign(name, 0),
    ...dice.oneOf<Line[]>(
      () => [statement],
      () => inFunction(statement, returns(name)),
      () => inFunction(declare("global", name), statement),
      () => inFunction(assign("read", lambda("", name)), assign(name, 1), statement, returns(call("read"))),
      () =>
        inFunction(
          assign(name, 1),
          def("inner", "", declare("nonlocal", name), statement),
          call("inner"),
          returns(name),
        ),
      () => [defineClass("Holder", [], assign(name, 1), statement, say("inside", name))],
      () => [loop("turn", call("range", 4), inLoop, say("turn", compare("turn", "==", name)))],
    ),
    show(name),
  );
}

/** A starred name gets a new list or dictionary, even when it takes the whole subject. */
function captureWhole(builder: CaseBuilder): void {
  const [subject, whole] = builder.dice.pick<[Term, PatternTerm]>([
    [dict([0, 1]), mapping([], "rest")],
    [list(1), ["*rest"]],
  ]);
  builder.add(
    assign("subject", subject),
    match("subject", matchCase(whole, say("same", compare("rest", "is", "subject")))),
  );
}

export const matchStatement: FeatureModule<"match"> = {
  name: "match",
  summary: "The match statement, with patterns for values, sequences and mappings",
  since: "3.10",
  signs: { syntax: { match: always } },
  probes: [
    matchProbe("1", "0 | 1"),
    matchProbe("[1, 2]", "[x, *y]", "x, y"),
    matchProbe("{1: 2}", "{1: x}", "x"),
  ],
  hooks: drawPatternHooks,
  steps: [
    { name: "capture-whole", weight: 3, generate: captureWhole },
    { name: "match-data", weight: 7, generate: matchData },
    { name: "match-each-part", weight: 5, generate: matchEachPart },
    { name: "match-sequence-subclass", weight: 5, generate: (builder) => matchSubclass(builder, "sequence") },
    { name: "match-mapping-subclass", weight: 6, generate: (builder) => matchSubclass(builder, "mapping") },
    { name: "match-dotted-names", weight: 3.5, generate: matchDottedNames },
    { name: "capture-in-scopes", weight: 6, generate: captureInScopes },
  ],
};
