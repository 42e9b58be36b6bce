/** Classes as people write them: methods that keep state, call one another and are overridden. */

import {
  type Argument,
  assign,
  call,
  compare,
  decorated,
  def,
  defineClass,
  del,
  dot,
  each,
  keyword,
  type Line,
  lambda,
  leave,
  list,
  loop,
  raise,
  returns,
  send,
  str,
  type Term,
  update,
  when,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { StepGenerator } from "../feature-module.js";
import { callBase, defineAndUse, guarded, say, usableLines, usableMembers } from "../parts/own-classes.js";
import { show } from "../show.js";

const FAMILY = ["Derived", "Base"] as const;

function changeState(builder: CaseBuilder): Line[] {
  const { dice } = builder;
  const name = dice.pick(["x", "y"]);
  const owner = dice.pick<Term>(["self", "self", "Base", call("type", "self"), "self.__class__"]);
  const change = dice.oneOf<Line>(
    () => assign(dot("self", name), builder.freshValue()),
    () => assign(dot(owner, name), builder.freshValue()),
    () => update(dot(owner, "count"), "+", 1),
    () => update("self.seen", "+", list(builder.freshValue())),
    () => send("self.seen", "append", dot("self", name)),
    () => assign(["self.x", "self.y"], ["self.y", "self.x"]),
    () => guarded(del(dot("self", name))),
    () => assign("self.g", lambda("", str("the instance's g"))),
  );
  return usableLines(builder, [change]);
}

function baseMembers(builder: CaseBuilder): Line[] {
  const { dice } = builder;
  const early = dice.some([say("Base.__init__", send("self", "g"))], 0.4);
  return [
    assign(["x", "count", "seen"], [str("Base.x"), 0, list()]),
    def("__init__", "self, y=1", assign("self.y", "y"), ...changeState(builder), ...early),
    def("f", "self", ...changeState(builder), returns(list("self.x", send("self", "g")))),
    def("g", "self", returns(list(str("Base.g"), "self.x"))),
  ];
}

function overrides(builder: CaseBuilder): Line[] {
  const base = (name: string, ...given: Argument[]) => callBase(builder, FAMILY, name, ...given);
  const start = [
    base("__init__", ...builder.dice.pick<Argument[]>([[], ["y"], [keyword("y", "y")]])),
    ...changeState(builder),
  ];
  return builder.dice.sample(
    [
      assign("x", str("Derived.x")),
      def("__init__", "self, y=2", ...builder.dice.sample(start, 2)),
      def("f", "self", returns(each(list("self.x", "part"), "part", base("f")))),
      def("g", "self", ...changeState(builder), returns(list(str("Derived.g"), base("g")))),
      assign(
        "y",
        call(
          "property",
          lambda("self", "self.kept"),
          lambda("self, value", call("setattr", "self", str("kept"), list("value"))),
        ),
      ),
    ],
    2,
  );
}

function collaborate(builder: CaseBuilder): void {
  const { dice } = builder;
  const factory = decorated(
    "classmethod",
    def(
      "make",
      "cls",
      assign("cls.count", builder.freshValue()),
      returns(call("cls", keyword("y", "cls.x"))),
    ),
  );
  const makers = usableMembers(builder, dice.some([factory], 0.4));
  const holders = ["one", "two", "Base", "Derived"];
  const state = each(show(["x", "count", "seen"].map((name) => dot("holder", name))), "holder", holders);
  defineAndUse(
    builder,
    [
      defineClass("Base", [], ...baseMembers(builder), ...makers),
      defineClass("Derived", ["Base"], ...usableMembers(builder, overrides(builder))),
      assign("one", call("Base")),
      assign("two", makers.length > 0 ? send("Derived", "make") : call("Derived", ...dice.some([3], 0.5))),
    ],
    [show([send("one", "f"), send("two", "f"), "one.y", "two.y"]), state],
  );
}

/** Passes on what it lacks. Operations do not look there. */
function forward(builder: CaseBuilder): void {
  const { dice } = builder;
  const target = builder.anyInstance().name;
  const place = dot("proxy", builder.anyName());
  const writer = def(
    "__setattr__",
    "self, name, value",
    when(
      compare("name", "==", str("inner")),
      returns(callBase(builder, ["Forwarder", "object"], "__setattr__", "name", "value")),
    ),
    call("setattr", "self.inner", "name", "value"),
  );
  const members = [
    def("__init__", "self, inner", assign("self.inner", "inner")),
    def("__getattr__", "self, name", say("forward", "name"), returns(call("getattr", "self.inner", "name"))),
    ...usableMembers(builder, dice.some([writer], 0.5)),
  ];
  defineAndUse(
    builder,
    [defineClass("Forwarder", [], ...members), assign("proxy", call("Forwarder", target))],
    [show(place), [assign(place, builder.freshValue()), show(place)]],
  );
}

/** A descriptor that keeps its values in the instance: under another name, or under its own as a cache. */
function keepInInstance(builder: CaseBuilder): void {
  const { dice } = builder;
  const isCache = dice.chance(0.4);
  const key = str(isCache ? "x" : "kept");
  const fetch = isCache
    ? [call("setattr", "obj", key, list("owner")), returns(str("computed"))]
    : [returns(call("getattr", "obj", key, str("default")))];
  const hooks = [
    def("__get__", "self, obj, owner", when(compare("obj", "is", null), returns("self")), ...fetch),
    ...(isCache ? [] : [def("__set__", "self, obj, value", call("setattr", "obj", key, list("value")))]),
  ];
  const use = def(
    "f",
    "self",
    say("before", "self.x", "self.x"),
    assign("self.x", builder.freshValue()),
    returns("self.x"),
  );
  defineAndUse(
    builder,
    [defineClass("Field", [], ...hooks), defineClass("Record", [], assign("x", call("Field")), use)],
    [show([send(call("Record"), "f"), dot(call("Record"), "x"), "Record.x"])],
  );
}

/** `__new__` keeps an instance on the class, where a subclass finds it too. */
function shareInstance(builder: CaseBuilder): void {
  const { dice } = builder;
  const maker =
    builder.has("class-method-super") && builder.has("super") && dice.chance(0.6) ? call("super") : "object";
  const members = [
    assign("only", null),
    def(
      "__new__",
      "cls, x",
      when(compare("cls.only", "is", null), assign("cls.only", send(maker, "__new__", "cls"))),
      returns("cls.only"),
    ),
    def("__init__", "self, x", assign("self.x", "x")),
  ];
  const made = dice
    .sample(["Single", "Single", "Second", "Second"], 3)
    .map((type, index) => call(type, index));
  defineAndUse(
    builder,
    [defineClass("Single", [], ...members), defineClass("Second", ["Single"])],
    [each(show(["made", "made.x"]), "made", made)],
  );
}

/** An iterator with state of its own, used up in two goes. */
function countDown(builder: CaseBuilder): void {
  const members = [
    def("__init__", "self", assign("self.left", list(1, 2, 3))),
    def("__iter__", "self", say("__iter__"), returns("self")),
    def(
      "__next__",
      "self",
      when("self.left", returns(send("self.left", "pop"))),
      raise(builder.dice.pick(["StopIteration", call("StopIteration", 1)])),
    ),
  ];
  const uses = [
    call("next", "counter"),
    compare(2, "in", "counter"),
    call("list", call("zip", "counter", "counter")),
    loop("part", "counter", say("part", "part"), leave("break")),
    assign(["first", "second"], "counter"),
    call("any", "counter"),
  ];
  defineAndUse(
    builder,
    [defineClass("Counter", [], ...members), assign("counter", call("Counter"))],
    [builder.dice.pick(uses), each("part", "part", "counter")],
  );
}

export const WORKING_CLASS_STEPS: readonly StepGenerator[] = [
  { name: "call-one-another", weight: 1, generate: collaborate },
  { name: "forward-to-inner", weight: 0.3, generate: forward },
  { name: "keep-in-instance", weight: 0.3, generate: keepInInstance },
  { name: "share-instance", weight: 0.2, generate: shareInstance },
  { name: "use-up-iterator", weight: 0.2, generate: countDown },
];
