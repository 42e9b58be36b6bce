/** Hooks of class creation that use the class while it is being made. */

import {
  assign,
  call,
  def,
  defineClass,
  dict,
  keyword,
  returns,
  send,
  str,
  type Term,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { StepGenerator } from "../feature-module.js";
import { say, usableLines, usableMembers } from "../parts/own-classes.js";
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

export const CREATION_HOOK_STEPS: readonly StepGenerator[] = [
  { name: "use-class-in-hooks", weight: 1.1, generate: useClassInHooks },
];
