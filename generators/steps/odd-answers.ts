/** One hook gives each kind of answer in turn, and each operation that calls it accepts, converts or refuses that. */

import {
  assign,
  binary,
  call,
  compare,
  decorated,
  def,
  defineClass,
  dict,
  each,
  fstring,
  item,
  type Line,
  lambda,
  list,
  raise,
  returns,
  send,
  slice,
  str,
  type Term,
  unary,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { StepGenerator } from "../feature-module.js";
import { HUGE } from "../hooks.js";
import { outcome, withOutcome } from "../parts/driving.js";
import { defineAndUse } from "../parts/own-classes.js";

/** Its hook answers with `value`. */
const S = call("Answering", "value");

interface Question {
  readonly hook: string;
  /** It is read, and not called. */
  readonly isProperty?: true;
  /** Answers at the edge of what it may give. They are always tried. */
  readonly edges: readonly Term[];
  readonly uses: readonly Term[];
}

const NUMBERS = [true, -1, HUGE];
const TEXT = str("1");
const ITERATOR = call("iter", list(1));

const ANSWERS: readonly Term[] = [false, 0, 2, 1.5, TEXT, null, [], list(1), "NotImplemented"];

/** Each of these means something to some operation. */
const ERRORS = ["AttributeError", "TypeError", "StopIteration", "IndexError", "KeyError", "ValueError"];

const formatted = (format: string) => binary(str(format), "%", [S]);
const TRUTH = [call("bool", S), unary("not", S), call("any", [S])];

const QUESTIONS: readonly Question[] = [
  { hook: "__len__", edges: NUMBERS, uses: [call("len", S), ...TRUTH] },
  { hook: "__bool__", edges: [true, 1], uses: TRUTH },
  {
    hook: "__index__",
    edges: NUMBERS,
    uses: [item([5, 6], S), item(list(5, 6), S), item(str("ab"), slice(S, null)), call("oct", S)],
  },
  { hook: "__int__", edges: NUMBERS, uses: [call("int", S), formatted("%d")] },
  { hook: "__float__", edges: [2.5, 1], uses: [call("repr", call("float", S)), formatted("%.1f")] },
  {
    hook: "__hash__",
    edges: [true, -1],
    uses: [call("hash", S), compare(S, "in", dict([1, 1]))],
  },
  {
    hook: "__repr__",
    edges: [TEXT],
    uses: [call("repr", S), call("str", S), call("str", list(S)), formatted("%r")],
  },
  { hook: "__str__", edges: [TEXT], uses: [call("str", S), call("format", S), formatted("%s")] },
  { hook: "__format__", edges: [TEXT], uses: [call("format", S), send(str("{}"), "format", S), fstring(S)] },
  {
    hook: "__iter__",
    edges: [ITERATOR],
    uses: [call("list", S), compare(1, "in", S), each("part", "part", S), call("sum", S)],
  },
  { hook: "__next__", edges: [], uses: [call("next", S), call("next", S, str("default"))] },
  { hook: "__contains__", edges: [], uses: [compare(1, "in", S), compare(1, "not in", S)] },
  {
    hook: "__eq__",
    edges: ["NotImplemented"],
    uses: [compare(1, "==", S), compare(S, "!=", 1), compare(S, "in", [1]), compare([S], "==", [1])],
  },
  {
    hook: "__lt__",
    edges: ["NotImplemented"],
    uses: [compare(1, ">", S), compare([S], "<", [1]), call("min", 1, S)],
  },
  { hook: "__length_hint__", edges: NUMBERS, uses: [call("operator.length_hint", S, 7)] },
  { hook: "__dir__", edges: [[str("y"), str("x")]], uses: [call("dir", S)] },
  { hook: "__instancecheck__", edges: [], uses: [call("isinstance", 1, S), call("isinstance", 1, [S])] },
  { hook: "__subclasscheck__", edges: [], uses: [call("issubclass", "int", S)] },
  { hook: "__getattr__", edges: [], uses: [call("hasattr", S, str("y")), call("getattr", S, str("y"), 7)] },
  {
    hook: "__bases__",
    isProperty: true,
    edges: [["int"]],
    uses: [call("issubclass", S, "int"), call("issubclass", "int", S), call("isinstance", 1, S)],
  },
  { hook: "__class__", isProperty: true, edges: ["int"], uses: [call("isinstance", S, "int")] },
];

function answering({ hook, isProperty }: Question, raises: boolean): Line {
  const method = def(hook, "self, *args", (raises ? raise : returns)("self.x"));
  const start = def("__init__", "self, x", assign("self.x", "x"));
  return defineClass("Answering", [], start, isProperty ? decorated("property", method) : method);
}

function answerInEveryWay(builder: CaseBuilder): void {
  const { dice } = builder;
  if (!withOutcome(builder)) return;
  for (const question of dice.sample(QUESTIONS, 2)) {
    const raises = dice.chance(question.isProperty || question.edges.length === 0 ? 0.5 : 0.2);
    const answers = raises ? dice.sample(ERRORS, 4) : [...question.edges, ...dice.sample(ANSWERS, 3)];
    const uses = dice.sample(question.uses, 2).map((use) => each(outcome(lambda("", use)), "value", answers));
    defineAndUse(builder, [answering(question, raises)], uses);
  }
}

export const ODD_ANSWER_STEPS: readonly StepGenerator[] = [
  { name: "answer-in-every-way", weight: 3, generate: answerInEveryWay },
];
