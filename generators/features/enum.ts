import {
  assign,
  binary,
  call,
  compare,
  decorated,
  def,
  defineClass,
  del,
  dict,
  dot,
  each,
  item,
  keyword,
  type Line,
  list,
  returns,
  send,
  str,
  type Term,
  unary,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import {
  anyDescriptor,
  defineAndSample,
  drawBase,
  fieldsOf,
  isMixin,
  namesOf,
  showUsable,
} from "../parts/library-classes.js";
import { say, usableMembers } from "../parts/own-classes.js";
import { duplicated } from "../parts/round-trips.js";
import { body, lines } from "../probe-text.js";
import { show, upToAddress } from "../show.js";

/** The last bases of an enumeration, and two values that suit them. */
interface Family {
  readonly bases: readonly string[];
  readonly values: readonly [Term, Term];
  readonly isFlag?: true;
}

const FAMILIES: readonly (readonly [number, Family])[] = [
  [6, { bases: ["enum.Enum"], values: [1, 2] }],
  [1.5, { bases: ["enum.Enum"], values: [[1, 2], list(3)] }],
  [2, { bases: ["enum.IntEnum"], values: [0, 2] }],
  [1, { bases: ["int", "enum.Enum"], values: [1, str("2")] }],
  [2, { bases: ["str", "enum.Enum"], values: [str("r"), str("")] }],
  [0.5, { bases: ["tuple", "enum.Enum"], values: [[1], [2, 3]] }],
  [1.5, { bases: ["enum.Flag"], values: [1, 2], isFlag: true }],
  [1.5, { bases: ["enum.IntFlag"], values: [1, 4], isFlag: true }],
];

const [RED, GREEN] = ["Colour.RED", "Colour.GREEN"];

function drawMembers(builder: CaseBuilder, { bases, values: [first, second] }: Family): Line[] {
  const { dice } = builder;
  const madeWithValue = [
    assign("member", call("object.__new__", "cls")),
    assign("member._value_", "args"),
    returns("member"),
  ];
  const next = def(
    "_generate_next_value_",
    "name, start, count, last",
    say("Colour._generate_next_value_", "name", "start", "count", "last"),
    returns(8),
  );
  const missing = dice.pick<Term>([null, "cls.RED", "cls.RED", 1]);
  const others = [
    assign("SCARLET", dice.pick([first, first, "RED"])),
    assign("x", anyDescriptor(builder)),
    assign("__hidden", 5),
    def("f", "self", returns(list("self.name", "self.value"))),
    decorated("property", def(dice.pick(["y", "value"]), "self", returns(str("Colour's property")))),
    decorated(
      "classmethod",
      def("_missing_", "cls, value", say("Colour._missing_", "value"), returns(missing)),
    ),
    def("__init__", "self, *args", say("Colour.__init__", "args"), assign("self.y", "args")),
    def("__str__", "self", returns(str("Colour.__str__"))),
    ...(bases[0] === "enum.Enum" ? [def("__new__", "cls, *args", ...madeWithValue)] : []),
  ];
  const hasAuto = dice.chance(0.4);
  return usableMembers(builder, [
    ...dice.some([assign("_ignore_", str("SCARLET"))], 0.06),
    ...dice.some([next], hasAuto ? 0.3 : 0),
    assign("RED", first),
    assign("GREEN", hasAuto ? call("enum.auto") : second),
    ...dice.some([assign("RED", second)], 0.02),
    ...dice.some(others, 0.2),
  ]);
}

function usesOf(builder: CaseBuilder, { values: [first], isFlag }: Family): (Line | Line[])[] {
  const { dice } = builder;
  const member = dice.pick([RED, GREEN]);
  const isRed = (found: Term) => show(compare(found, "is", RED));
  const combined = [binary(RED, "|", GREEN), binary(RED, "&", GREEN), binary(RED, "^", RED), unary("~", RED)];
  const texts = [call("repr", member), call("str", member), binary(str("%s"), "%", [member])];
  const flagUses = [
    each(
      showUsable(builder, "flag.value", compare(RED, "in", "flag"), unary("not", "flag")),
      "flag",
      list(...combined),
    ),
    upToAddress(builder, call("repr", dice.pick(combined))),
  ];
  return [
    show(each(["member.name", "member.value"], "member", "Colour")),
    showUsable(
      builder,
      call("len", "Colour"),
      call("list", "Colour.__members__"),
      compare(RED, "in", "Colour"),
    ),
    isRed(call("Colour", dice.pick([first, first, RED]))),
    isRed(call("Colour", 32)),
    isRed(item("Colour", str(dice.pick(["RED", "SCARLET"])))),
    isRed(duplicated(builder, RED)),
    show(texts.map((text) => upToAddress(builder, text))),
    upToAddress(builder, call("format", member)),
    showUsable(builder, call("type", member), unary("not", member), call("isinstance", member, "int")),
    show([compare(RED, "==", first), compare(RED, "==", GREEN), send(dict([RED, 1]), "get", RED)]),
    show(dice.pick([compare(RED, "<", GREEN), binary(RED, "+", GREEN)])),
    showUsable(builder, ...fieldsOf(member, ["x", "y", "GREEN"]), ...fieldsOf("Colour", ["x", "name"])),
    show(send(member, "f")),
    [dice.pick([assign(RED, 5), del(RED), assign(dot(RED, "value"), 5)]), show(dot(RED, "value"))],
    [assign(dot(member, "x"), builder.freshValue()), show(dot(member, "x"))],
    defineClass("Shade", ["Colour"], ...dice.some([assign("BLUE", 16)], 0.5)),
    ...(isFlag ? [...flagUses, ...flagUses] : []),
  ];
}

function defineEnum(builder: CaseBuilder): void {
  const { dice } = builder;
  const family = dice.weighted(FAMILIES);
  const bases = [...namesOf(drawBase(builder, 0.55, isMixin)), ...family.bases];
  const members = drawMembers(builder, family);
  // An enumeration with no members may be extended.
  const parent = defineClass("Palette", bases, ...members.filter(({ kind }) => kind === "function"));
  const heir = defineClass("Colour", ["Palette"], ...members.filter(({ kind }) => kind !== "function"));
  const whole = defineClass("Colour", bases, ...members);
  const definitions = dice.weighted([
    [8, [whole]],
    [1, [decorated("enum.unique", whole)]],
    [2, [parent, heir]],
  ]);
  defineAndSample(builder, namesOf(...definitions), definitions, usesOf(builder, family), 9);
}

function callEnum(builder: CaseBuilder): void {
  const { dice } = builder;
  const mixin = drawBase(builder, 0.6, isMixin)?.name ?? dice.pick([null, "int"]);
  const names = dice.pick([str("RED GREEN"), list([str("RED"), 1], [str("GREEN"), 1])]);
  const made = assign("Colour", call("enum.Enum", str("Colour"), names, keyword("type", mixin)));
  defineAndSample(builder, ["Colour"], [made], usesOf(builder, { bases: [], values: [1, 2] }), 4);
}

const COLOUR = lines("import enum", body("A(enum.Enum)", "X = 1"));

export const enumerations: FeatureModule<"enum"> = {
  name: "enum",
  summary: "Enumerations and flags",
  isUnmodelled: true,
  themeChance: 0.05,
  modules: ["enum"],
  signs: { words: "enum" },
  probes: [`${COLOUR}A.X.value\n`, `${COLOUR}A(1) is A.X\n`],
  steps: [
    { name: "define-enum", weight: 10, generate: defineEnum },
    { name: "call-enum", weight: 1, generate: callEnum },
  ],
};
