import {
  assign,
  call,
  compare,
  decorated,
  def,
  defineClass,
  each,
  type Line,
  list,
  returns,
  type Term,
} from "../../program/build.js";
import type { CompareOperator } from "../../program/syntax.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import { changeHook, installHook } from "../parts/changes.js";
import { defineAndSample, drawBase, hooksOf, namesOf, suitsLibraries } from "../parts/library-classes.js";
import { comparisonHook, operands } from "../parts/operators.js";
import { usableMembers } from "../parts/own-classes.js";
import { repeatAcrossChanges } from "../parts/repetition.js";
import { body, lines } from "../probe-text.js";
import { show } from "../show.js";

const ROOTS = ["lt", "le", "gt", "ge"].map(comparisonHook);
const EQ = comparisonHook("eq");
const ORDERS: readonly CompareOperator[] = ["<", "<=", ">", ">="];

const comparisons = (left: Term, right: Term): Line[] =>
  ORDERS.map((order) => show(compare(left, order, right)));

function defineOrdered(builder: CaseBuilder): void {
  const { dice } = builder;
  const base = drawBase(builder, 0.6);
  const hooks = [
    ...dice.sample(
      ROOTS,
      dice.weighted([
        [1, 0],
        [10, 1],
        [2, 2],
      ]),
    ),
    ...dice.some([EQ], 0.6),
  ];
  const members = usableMembers(builder, hooksOf(builder, "Rank", { bases: base && [base] }, hooks));
  const definitions = [
    decorated("functools.total_ordering", defineClass("Rank", namesOf(base), ...members)),
    defineClass("Grade", ["Rank"], ...hooksOf(builder, "Grade", {}, dice.some(ROOTS, 0.15))),
  ];
  const other = dice.pick([call("Grade"), call("Grade"), builder.anyInstance().name, 1]);
  const uses = [...comparisons(call("Rank"), call("Rank")), ...comparisons(call("Rank"), other)];
  defineAndSample(builder, ["Rank"], definitions, uses, 6);
}

/** Every method that it can add, from every first one. */
function sweepOrderings(builder: CaseBuilder): void {
  const bases = namesOf(drawBase(builder, 0.4));
  const answer = builder.dice.pick([true, false]);
  for (const { name } of ROOTS) {
    const definition = defineClass("Rank", bases, def(name, "self, other", returns(answer)));
    const answers = ORDERS.map((order) => compare("rank", order, builder.dice.pick(["rank", 1])));
    builder.add(
      decorated("functools.total_ordering", definition),
      each(show(answers), "rank", list(call("Rank"))),
    );
  }
}

/** The methods that it adds look the first one up each time that they run. */
function orderExistingClass(builder: CaseBuilder): void {
  const { dice } = builder;
  const receiver = builder.anyInstance();
  if (!receiver.type || !suitsLibraries(builder, receiver.type)) return;
  const owner = dice.pick(receiver.type.mro);
  const root = dice.pick(ROOTS);
  installHook(builder, owner, root);
  if (!builder.add(assign("ordered", call("functools.total_ordering", owner.name)))) return;
  repeatAcrossChanges(builder, dice.sample(comparisons(...operands(builder, receiver)), 3), () =>
    changeHook(builder, receiver, dice.pick([root, EQ])),
  );
}

const RANK = lines(
  "import functools",
  "@functools.total_ordering",
  body("A", "def __lt__(self, other): return True"),
);

export const totalOrdering: FeatureModule<"total-ordering"> = {
  name: "total-ordering",
  summary: "functools.total_ordering",
  requires: ["comparisons", "function-attributes", "functools-module"],
  isUnmodelled: true,
  themeChance: 0.02,
  signs: { words: "functools.total_ordering" },
  probes: [`${RANK}A() <= 1\n`, `${RANK}A() >= 1\n`],
  steps: [
    { name: "define-ordered-class", weight: 6, generate: defineOrdered },
    { name: "sweep-orderings", weight: 4, generate: sweepOrderings },
    { name: "order-existing-class", weight: 4, generate: orderExistingClass },
  ],
};
