import {
  annotate,
  assign,
  call,
  compare,
  decorated,
  def,
  defineClass,
  del,
  dot,
  each,
  item,
  keyword,
  type Line,
  lambda,
  list,
  returns,
  send,
  set,
  str,
  type Term,
} from "../../program/build.js";
import type { Keyword, StatementOf } from "../../program/syntax.js";
import type { CaseBuilder } from "../case-builder.js";
import type { ClassDescription } from "../class-description.js";
import type { FeatureModule } from "../feature-module.js";
import { SETATTR } from "../parts/attribute-hooks.js";
import {
  anyDescriptor,
  defineAndSample,
  drawBase,
  fieldsOf,
  hooksOf,
  matchPositions,
  namesOf,
  showUsable,
} from "../parts/library-classes.js";
import { comparisonHook } from "../parts/operators.js";
import { say, usableMembers } from "../parts/own-classes.js";
import { duplicated, showTwin } from "../parts/round-trips.js";
import { body, lines } from "../probe-text.js";
import { show, upToAddress } from "../show.js";

function drawOptions(builder: CaseBuilder): Keyword[] {
  const { dice } = builder;
  const isRecent = builder.has("dataclass-slots");
  const chances = [
    ["frozen", true, 0.35],
    ["slots", true, isRecent && builder.mayDeclareSlots() ? 0.4 : 0],
    ["order", true, 0.25],
    ["unsafe_hash", true, 0.1],
    ["eq", false, 0.08],
    ["repr", false, 0.04],
    ["kw_only", true, isRecent ? 0.05 : 0],
    ["match_args", false, isRecent ? 0.05 : 0],
  ] as const;
  return chances.flatMap(([name, value, chance]) => (dice.chance(chance) ? keyword(name, value) : []));
}

const dataclass = (options: readonly Keyword[], definition: StatementOf<"class">) =>
  decorated(
    options.length > 0 ? call("dataclasses.dataclass", ...options) : "dataclasses.dataclass",
    definition,
  );

/** Without a default of its own, a field takes whatever the class inherits under its name. */
function drawField(builder: CaseBuilder, name: string, mayLackDefault: boolean): Line {
  const { dice } = builder;
  const value = builder.freshValue();
  const field = (...options: Keyword[]) => annotate(name, "int", call("dataclasses.field", ...options));
  const flags = ["init", "repr", "compare", "hash"].map((flag) => keyword(flag, false));
  if (builder.has("dataclass-slots")) flags.push(keyword("kw_only", true));
  const choices: (readonly [number, Line])[] = [
    [mayLackDefault ? 8 : 0.3, annotate(name, "int")],
    [5, annotate(name, dice.pick(["int", str("Point")]), value)],
    [builder.descriptorClasses.length > 0 ? 5 : 1, annotate(name, "int", anyDescriptor(builder))],
    [1, field(keyword("default", anyDescriptor(builder)))],
    [4, field(keyword("default", value), dice.pick(flags))],
    [2, field(keyword("default_factory", "list"), ...dice.some([keyword("init", false)], 0.3))],
    [1.2, annotate(name, item("dataclasses.InitVar", "int"), value)],
    [0.8, annotate(name, "typing.ClassVar", value)],
    [0.2, annotate(name, "list", list())],
  ];
  return dice.weighted(choices.filter(([, line]) => builder.allows([line])));
}

function drawMethods(builder: CaseBuilder, base: ClassDescription | undefined): Line[] {
  const { dice } = builder;
  const hooks = hooksOf(builder, "Point", { bases: base && [base] }, [SETATTR, comparisonHook("eq")]);
  const stored = dice.pick([assign("self.y", 0), call("object.__setattr__", "self", str("y"), 0)]);
  // With `slots`, the class is made again, and its methods have the cell of the first.
  const above = returns(list(compare("__class__", "is", "Point"), ...fieldsOf(call("super"), ["x"])));
  const postInit = def(
    "__post_init__",
    "self, *args",
    say("Point.__post_init__", "args"),
    ...dice.some([stored], 0.4),
  );
  return usableMembers(builder, [
    ...dice.some([postInit], 0.35),
    ...dice.some([...hooks, def("f", "self", above), assign("__hash__", lambda("self", 7))], 0.09),
  ]);
}

const FIELDS = ["x", "y", "z"];

function usesOf(builder: CaseBuilder, kind: string): (Line | Line[])[] {
  const { dice } = builder;
  const [one, other] = [call(kind, 1), call(dice.pick([kind, "Point"]), dice.pick([1, 2]))];
  const state = (made: Term) => showTwin(builder, made, ...fieldsOf("twin", FIELDS));
  const changed = (change: Line) => [assign("point", one), change, state("point")];
  const hasHash = compare(dot(kind, "__hash__"), "is not", null);
  return [
    state(one),
    state(call(kind, ...dice.pick([[], [1, 2], [1, 2, 3, 4], [keyword("y", 2), keyword("x", 1)]]))),
    upToAddress(builder, call("repr", one)),
    showUsable(builder, compare(one, "==", other), compare(one, "!=", other), compare(one, "==", [1])),
    show(compare(one, dice.pick(["<", ">=", "<="]), other)),
    [showUsable(builder, hasHash), call("len", set(one, other))],
    changed(assign(dot("point", dice.pick([...FIELDS, "x", "spare"])), builder.freshValue())),
    changed(del(dot("point", dice.pick(FIELDS)))),
    showUsable(builder, ...fieldsOf(kind, [...FIELDS, "__slots__", "__match_args__"])),
    showUsable(builder, ...["__dict__", "__weakref__"].map((name) => call("hasattr", one, str(name)))),
    show(each(["field.name", "field.init"], "field", call("dataclasses.fields", kind))),
    state(
      call(dice.pick(["dataclasses.replace", "dataclasses.replace", "copy.replace"]), one, keyword("y", 5)),
    ),
    show(
      dice.pick([
        call("dataclasses.astuple", one),
        call("list", send(call("dataclasses.asdict", one), "items")),
      ]),
    ),
    state(duplicated(builder, one)),
    show(send(one, "f")),
    matchPositions(one, dice.pick([kind, "Point"])),
  ];
}

function defineDataclass(builder: CaseBuilder): void {
  const { dice } = builder;
  const base = drawBase(builder, 0.6);
  const options = drawOptions(builder);
  const fields = [drawField(builder, "x", true), drawField(builder, "y", false)];
  const definitions = [
    dataclass(options, defineClass("Point", namesOf(base), ...fields, ...drawMethods(builder, base))),
  ];
  if (dice.chance(0.4)) {
    // A frozen dataclass and one that is not cannot inherit from each other.
    const kept = options.filter(({ name }) => dice.chance(name === "frozen" ? 0.9 : 0.6));
    const heir = defineClass("Pixel", ["Point"], drawField(builder, dice.pick(["x", "z", "z"]), false));
    definitions.push(dice.chance(0.75) ? dataclass(kept, heir) : heir);
  }
  const names = namesOf(...definitions);
  if (builder.allows(definitions)) builder.reserve("point", null);
  defineAndSample(builder, names, definitions, usesOf(builder, names.at(-1) ?? "Point"), 8);
}

function makeDataclass(builder: CaseBuilder): void {
  const bases = keyword("bases", namesOf(drawBase(builder, 0.8)));
  const fields = list(str("x"), [str("y"), "int", builder.freshValue()]);
  const made = call("dataclasses.make_dataclass", str("Point"), fields, bases, ...drawOptions(builder));
  builder.reserve("point", null);
  defineAndSample(builder, ["Point"], [assign("Point", made)], usesOf(builder, "Point"), 4);
}

const POINT = lines("import dataclasses", "@dataclasses.dataclass", body("A", "x: int = 1"));

export const dataclasses: FeatureModule<"dataclasses"> = {
  name: "dataclasses",
  summary: "Dataclasses",
  requires: ["annotations"],
  isUnmodelled: true,
  themeChance: 0.07,
  modules: ["dataclasses"],
  signs: { words: "dataclasses __post_init__" },
  probes: [`${POINT}A(2).x\n`, `${POINT}A() == A()\n`],
  steps: [
    { name: "define-dataclass", weight: 10, generate: defineDataclass },
    { name: "make-dataclass", weight: 1, generate: makeDataclass },
  ],
};
