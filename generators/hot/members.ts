/** What a specialised instruction may find on a class, and how that can change while the class stays the same. */

import {
  assign,
  call,
  def,
  defineClass,
  del,
  dict,
  type Line,
  lambda,
  list,
  parameters,
  raise,
  returns,
  send,
  str,
  type Term,
  yields,
} from "../../program/build.js";
import type { Statement } from "../../program/syntax.js";
import type { CaseBuilder } from "../case-builder.js";
import { say } from "../parts/own-classes.js";
import { show } from "../show.js";
import type { Site } from "./sites.js";

export interface Member {
  readonly value: Term;
  readonly setUp?: readonly Line[];
  /** They expect the value under the name `member`, and the function `second`. */
  readonly changes?: readonly Line[];
}

const OTHER_SIGNATURES = ["*args, **kwargs", "*args, **kwargs", "self, other=1", "self, *args, other=1"];

/** A function that the site may call. Some are silent, so that an optimiser can see through them. */
export function drawFunction(builder: CaseBuilder, name: string, site: Site, risk: number): Statement {
  const { dice } = builder;
  const signature = dice.chance(0.7) ? site.signature : dice.pick(OTHER_SIGNATURES);
  const given = parameters(signature).flatMap((it) => (it.passing === "varKeyword" ? [] : it.name));
  const number = builder.freshValue();
  const result = site.result
    ? site.result(number)
    : dice.chance(0.6)
      ? list(str(name), show(given))
      : drawConstant(builder);
  const ending = dice.weighted<Line>([
    [12, returns(result)],
    [2 * risk, raise(call("AttributeError", str(name)))],
    [0.5 * risk, raise(call(dice.pick(["KeyError", "StopIteration", "TypeError"]), str(name)))],
    [builder.allows([def(name, "", yields(1))]) ? 0.5 : 0, yields(result)],
  ]);
  return def(name, signature, ...dice.some([say(name, given)], 0.4), ending);
}

function drawConstant(builder: CaseBuilder): Term {
  const number = builder.freshValue();
  return builder.dice.pick([
    number,
    number,
    0,
    null,
    true,
    1.5,
    str("text"),
    str("é"),
    str(""),
    [number],
    list(number),
  ]);
}

const reporter = (label: string) => lambda("*args", list(str(label), show("args")));
const GET = assign("__get__", reporter("__get__"));
const SET = assign("__set__", lambda("*args", say("__set__", "args")));

const FUNCTION_CHANGES = [
  assign("first.__code__", "second.__code__"),
  assign("first.__defaults__", [2]),
  assign("first.__defaults__", null),
  assign("first.__kwdefaults__", dict([str("other"), 2])),
];

const BUILT_INS =
  "len repr sorted getattr type str int list.append list.pop dict.get str.upper str.split object.__eq__";

/** A member that calls `first`, if it calls anything. */
export function drawMember(builder: CaseBuilder, site: Site, risk: number): Member {
  const { dice } = builder;
  const uncallable = site.isCalled ? risk : 1;
  const restart = send("member", "__init__", "second");
  const wrapped = (...made: Parameters<typeof call>): Member => ({
    value: call(...made),
    changes: [restart, restart, ...FUNCTION_CHANGES],
  });
  return dice.weighted<() => Member>([
    [site.isCalled ? 20 : 3, () => ({ value: "first", changes: FUNCTION_CHANGES })],
    [4 * uncallable, () => wrapped("property", "first", ...dice.some(["second"], 0.4))],
    [2, () => wrapped("classmethod", "first")],
    [2 * uncallable, () => wrapped("staticmethod", "first")],
    [1, () => ({ value: call("types.MethodType", "first", 1), changes: FUNCTION_CHANGES })],
    [site.isPlain ? 40 : 3 * uncallable, () => ({ value: drawConstant(builder) })],
    [2 * risk, () => ({ value: dice.pick(BUILT_INS.split(" ")) })],
    [risk, () => ({ value: "Donor.x", setUp: [defineClass("Donor", [], assign("__slots__", [str("x")]))] })],
    [4 * uncallable, () => changeable(builder)],
  ])();
}

/** An object that may become a descriptor, or stop being one. */
function changeable({ dice }: CaseBuilder): Member {
  const [bases, given, value] = dice.pick<[Term[], Term[], Term?]>([
    [[], []],
    [[], []],
    [["property"], ["first"]],
    [["type"], [str("Inner"), [], dict()]],
    [["types.ModuleType"], [], call("types.ModuleType", str("member"))],
  ]);
  const kinds = ["Kind", "OtherKind"].map((name) => defineClass(name, bases, ...dice.some([GET, SET], 0.5)));
  return {
    value: value ?? call("Kind", ...given),
    setUp: kinds,
    changes: [
      assign("member.__class__", "OtherKind"),
      assign("member.__class__", "OtherKind"),
      assign("Kind.__get__", reporter("late")),
      assign("Kind.__set__", reporter("late")),
      del("Kind.__get__"),
      del("Kind.__set__"),
    ],
  };
}
