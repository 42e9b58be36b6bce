/** Hooks of class creation that use the class while it is being made. */

import {
  assign,
  call,
  compare,
  def,
  defineClass,
  del,
  dict,
  keyword,
  type Line,
  returns,
  send,
  str,
  type Term,
  when,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { StepGenerator } from "../feature-module.js";
import { defineAndUse, say, usableLines, usableMembers } from "../parts/own-classes.js";
import { show } from "../show.js";

function useClassInHooks(builder: CaseBuilder): void {
  const { dice } = builder;
  const visit = (label: string, cls = "cls") => call("visit", str(label), cls);
  const hasCell = builder.has("super");
  const own = dice.pick<Term>(hasCell ? ["__class__", send(call("super"), "f")] : [call("type", "self")]);
  const seen = ["cls", "cls.y", send(call("cls"), "f"), call("getattr", "cls", str("z"), null)];
  const stamp = usableLines(
    builder,
    dice.some([call("setattr", "cls", str("z"), "label")], builder.has("class-mutation") ? 0.5 : 0),
  );
  const announced = usableMembers(
    builder,
    dice.some([def("__init_subclass__", "cls", visit("__init_subclass__"))], 0.8),
  );
  const root = defineClass("Root", [], def("f", "self", returns(str("Root.f"))), ...announced);
  if (
    !builder.add(
      def("visit", "label, cls", call("print", "label", show(seen)), ...stamp, returns("cls")),
      root,
    )
  )
    return;

  const named = defineClass(
    "Naming",
    [],
    def("__set_name__", "self, owner, name", visit("__set_name__", "owner")),
  );
  const members = dice.chance(0.7) && builder.add(named) ? [assign("x", call("Naming"))] : [];
  const made = call("type.__new__", "meta", "name", "bases", "namespace");
  const hook = dice.pick([
    def("__new__", "meta, name, bases, namespace", returns(call("visit", str("__new__"), made))),
    def("__init__", "cls, *args", visit("__init__")),
    def("__prepare__", "name, bases", say("__prepare__", "name"), returns(dict([str("z"), str("prepared")]))),
  ]);
  const header =
    dice.chance(0.4) && builder.add(defineClass("Visiting", ["type"], hook))
      ? [keyword("metaclass", "Visiting")]
      : [];
  builder.add(
    defineClass(
      "Leaf",
      ["Root", ...header],
      ...members,
      assign("y", str("Leaf.y")),
      def("f", "self", returns(own)),
    ),
    show(visit("afterwards", "Leaf")),
  );
  // Neither way names the metaclass of the base, which must take over.
  const twig = dice.pick([
    assign("Twig", call("type", str("Twig"), ["Leaf"], dict([str("y"), str("Twig.y")]))),
    defineClass("Twig", ["Leaf", keyword("metaclass", "type")], assign("y", str("Twig.y"))),
  ]);
  if (dice.chance(0.7)) builder.add(twig);
}

/** Keywords reach each hook by every route, even when the metaclass of a base takes over. */
function passClassKeywords(builder: CaseBuilder): void {
  const { dice } = builder;
  const told = (name: string) => say(name, call("sorted", "kwargs"));
  const made = call("type.__new__", "meta", "*args", ...dice.some(["**kwargs"], 0.7));
  const hooks = usableMembers(builder, [
    def("__new__", "meta, *args, **kwargs", told("__new__"), returns(made)),
    ...dice.some([def("__init__", "cls, *args, **kwargs", told("__init__"))], 0.5),
  ]);
  const flag = keyword("flag", 1);
  const parts = [str("Leaf"), ["Root"], dict()];
  const routes: Line[] = [
    show(call("type", ...parts, flag)),
    show(call("Visiting", ...parts, flag)),
    show(call("type.__new__", "type", ...parts, flag)),
    show(call("types.new_class", str("Leaf"), ["Root"], dict([str("flag"), 1]))),
    defineClass("Leaf", ["Root", keyword("metaclass", "type"), flag]),
  ];
  builder.hasLostClass = true;
  defineAndUse(
    builder,
    [
      defineClass("Visiting", ["type"], ...hooks),
      defineClass(
        "Root",
        [keyword("metaclass", "Visiting")],
        def("__init_subclass__", "cls, **kwargs", told("__init_subclass__")),
      ),
    ],
    dice.sample(routes, 3),
  );
}

/** Each member that the class was made with is told its name, whatever an earlier one has done to the class. */
function changeWhileNaming(builder: CaseBuilder): void {
  const meddling = builder.dice.pick([assign("owner.y", 0), assign("owner.z", "self"), del("owner.y")]);
  const hook = def(
    "__set_name__",
    "self, owner, name",
    say("__set_name__", "name"),
    when(compare("name", "==", str("x")), meddling),
  );
  builder.add(
    defineClass("Naming", [], hook),
    defineClass("Leaf", [], ...["x", "y"].map((name) => assign(name, call("Naming")))),
  );
}

export const CREATION_HOOK_STEPS: readonly StepGenerator[] = [
  { name: "use-class-in-hooks", weight: 1.1, generate: useClassInHooks },
  { name: "pass-class-keywords", weight: 0.3, uses: ["class-keywords"], generate: passClassKeywords },
  { name: "change-while-naming", weight: 0.25, generate: changeWhileNaming },
];
