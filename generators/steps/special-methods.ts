/** Every way to reach a special method, and the places where operations must not look. */

import {
  type Argument,
  assign,
  assignAll,
  call,
  def,
  defineClass,
  dot,
  keyword,
  type Line,
  returns,
  send,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { StepGenerator } from "../feature-module.js";
import { callBase, defineAndUse, say } from "../parts/own-classes.js";
import {
  NUMBER_METHODS,
  OTHER_METHODS,
  reporter,
  reportingHook,
  type SpecialMethod,
  usableMethods,
} from "../parts/special-methods.js";

const definitions = (owner: string, methods: readonly SpecialMethod[]) =>
  methods.flatMap(({ names, result }) => names.map((name) => reportingHook(owner, name, result)));

/** Most special methods are operators, which implementations treat alike, so they get less than their share. */
const drawMethods = (builder: CaseBuilder, others: number, operators: number) => [
  ...usableMethods(builder, OTHER_METHODS, others),
  ...usableMethods(builder, NUMBER_METHODS, operators),
];

/** An operation asks the type, whatever the instance holds and whether or not the type has an answer. */
function storeOnInstance(builder: CaseBuilder): void {
  const methods = drawMethods(builder, 5, 3);
  if (methods.length === 0) return;
  const places = methods.flatMap(({ names }) => names.map((name) => dot("subject", name)));
  // The class's own `__setattr__` would keep the instance from holding anything.
  const own = builder.dice.some(methods, 0.45).filter(({ names }) => !names.includes("__setattr__"));
  builder.once(
    "Holder",
    defineClass("Holder", [], ...definitions("Holder", own)),
    assign("subject", call("Holder")),
    assignAll(places, reporter("stored on the instance", 1)),
    ...methods.flatMap(({ use }) => use("subject", builder)),
  );
}

/** A special method is an ordinary attribute too, of an instance, a class and `super`. */
function callByName(builder: CaseBuilder): void {
  const { dice } = builder;
  const methods = drawMethods(builder, 3, 1);
  const names = [...new Set(methods.flatMap((method) => method.names))];
  const overrides = dice
    .some(names, 0.6)
    .map((name) =>
      def(
        name,
        "self, *args",
        say(`Lower.${name}`),
        returns(callBase(builder, ["Lower", "Upper"], name, "*args")),
      ),
    );
  const reads = names.map((name) => {
    const calls = builder.usable([
      send("subject", name, 0),
      send(dice.pick(["Lower", "Upper"]), name, "subject", 0),
      send(call("super", "Lower", "subject"), name, 0),
    ]);
    // The hooks say that they ran. Their results may be iterators, whose types each implementation names.
    return call("len", calls);
  });
  defineAndUse(
    builder,
    [
      defineClass("Upper", [], ...definitions("Upper", methods)),
      defineClass("Lower", ["Upper"], ...overrides),
      assign("subject", call("Lower")),
    ],
    [...methods.map(({ use }) => use("subject", builder)), ...reads],
  );
}

/** Ways to bind `subject` to an object that has the methods somewhere. Only some are where operations look. */
function placements(methods: readonly SpecialMethod[]): (() => Line[])[] {
  const holder = (...header: Argument[]) => defineClass("Upper", header, ...definitions("Upper", methods));
  const instance = assign("subject", call("Lower"));
  const names = methods.flatMap((method) => method.names);
  const answering = def(
    "__getattr__",
    "self, name",
    say("__getattr__", "name"),
    returns(reporter("found by __getattr__", 1)),
  );
  return [
    () => [holder("type"), defineClass("Lower", [keyword("metaclass", "Upper")]), assign("subject", "Lower")],
    () => [holder("type"), defineClass("Lower", [keyword("metaclass", "Upper")]), instance],
    () => [holder(), assign("subject", "Upper")],
    () => [holder(), defineClass("Mixin", []), defineClass("Lower", ["Mixin", "Upper"]), instance],
    () => [holder(), defineClass("Lower", ["Upper"], assignAll(names, null)), instance],
    () => [
      holder(),
      defineClass("Lower", ["Upper"]),
      assign("subject", call("super", "Lower", call("Lower"))),
    ],
    () => [defineClass("Lower", [], answering), instance],
    () => [
      holder(),
      defineClass("Mixin", []),
      defineClass("Lower", ["Mixin"]),
      instance,
      assign("Lower.__bases__", ["Upper"]),
    ],
    () => [holder(), defineClass("Lower", []), instance, assign("subject.__class__", "Upper")],
    () => [
      defineClass("Upper", []),
      defineClass("Lower", ["Upper"]),
      instance,
      ...methods.flatMap(({ names, result }) =>
        names.map((name) => assign(dot("Upper", name), reporter(name, result))),
      ),
    ],
  ];
}

function placeElsewhere(builder: CaseBuilder): void {
  const methods = drawMethods(builder, 4, 2);
  if (methods.length === 0) return;
  defineAndUse(
    builder,
    builder.dice.oneOf(...placements(methods)),
    methods.map(({ use }) => use("subject", builder)),
  );
}

export const SPECIAL_METHOD_STEPS: readonly StepGenerator[] = [
  { name: "store-hooks-on-instance", weight: 1.8, generate: storeOnInstance },
  { name: "call-hooks-by-name", weight: 1, generate: callByName },
  { name: "place-hooks-elsewhere", weight: 1.5, generate: placeElsewhere },
];
