/** What can be done with a generic class `Box` that has one parameter, however it was defined. */

import {
  assign,
  call,
  compare,
  def,
  defineClass,
  dot,
  each,
  item,
  type Line,
  returns,
  send,
  str,
  type Term,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { ClassDescription } from "../class-description.js";
import { show } from "../show.js";
import { SETATTR } from "./attribute-hooks.js";
import { drawBase, fieldsOf, hooksOf, isMixin, namesOf, showUsable } from "./library-classes.js";
import { say, usableMembers } from "./own-classes.js";
import { duplicated, showTwin } from "./round-trips.js";

export function drawBoxMembers(builder: CaseBuilder, base: ClassDescription | undefined): Line[] {
  const above = (name: string, ...given: Term[]) =>
    returns(send(call("super", "Box", "cls"), name, ...given));
  const members = [
    assign("x", str("Box.x")),
    assign("__slots__", builder.mayDeclareSlots() ? [str("y")] : []),
    def("__new__", "cls, *args", say("Box.__new__", "cls", "args"), above("__new__", "cls")),
    def("__init_subclass__", "cls", say("Box.__init_subclass__", "cls"), above("__init_subclass__")),
    def(
      "__class_getitem__",
      "cls, key",
      say("Box.__class_getitem__", "key"),
      above("__class_getitem__", "key"),
    ),
    ...hooksOf(builder, "Box", { bases: base && [base] }, [SETATTR]),
  ];
  return usableMembers(builder, builder.dice.some(members, 0.2));
}

/** The names in a tuple of classes or type variables. */
export const namesIn = (tuple: Term): Term => each("part.__name__", "part", tuple);

export function usesOfBox(builder: CaseBuilder, base: ClassDescription | undefined): (Line | Line[])[] {
  const { dice } = builder;
  const alias = item("Box", dice.pick(["int", "str"]));
  const made = call(alias, ...(base?.builtin?.contents ?? []));
  const [remembered = null] = fieldsOf("twin", ["__orig_class__"]);
  const variable = item("Box.__parameters__", 0);
  const parent = dice.pick([alias, alias, item("Box", variable), "Box"]);
  const heir = defineClass("Crate", dice.sample([parent, ...namesOf(drawBase(builder, 0.3, isMixin))], 2));
  const origins = each(call("getattr", "part", str("__origin__"), "part"), "part", "Crate.__orig_bases__");
  const heritage = showUsable(
    builder,
    "Crate.__bases__",
    "Crate.__mro__",
    namesIn("Crate.__parameters__"),
    origins,
  );
  return [
    showUsable(builder, "Box.__bases__", "Box.__mro__", namesIn("Box.__parameters__")),
    showUsable(
      builder,
      dot(alias, "__origin__"),
      dot(alias, "__args__"),
      compare(alias, "==", item("Box", "int")),
    ),
    call("repr", alias),
    showTwin(builder, made, compare(remembered, "==", alias), ...fieldsOf("twin", builder.names)),
    showTwin(builder, duplicated(builder, made), compare(remembered, "==", alias)),
    showUsable(builder, ...fieldsOf(alias, builder.names)),
    [assign(dot(alias, "z"), builder.freshValue()), show(fieldsOf("Box", ["z"]))],
    call("isinstance", builder.anyInstance().name, alias),
    call(
      "repr",
      dice.pick([item("Box", ["int", "str"]), item(alias, "int"), item(item("Box", variable), "int")]),
    ),
    [assign("Crate", "Box"), heir, heritage],
    [assign("Crate", "Box"), heir, showTwin(builder, call("Crate")), call("repr", item("Crate", "int"))],
  ];
}
