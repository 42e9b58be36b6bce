/** Parts of built-in types, joined to classes that they were not made for. */

import {
  assign,
  binary,
  call,
  compare,
  def,
  defineClass,
  dict,
  dot,
  each,
  item,
  keyword,
  lambda,
  list,
  returns,
  send,
  str,
  type Term,
  update,
} from "../../program/build.js";
import type { StepGenerator } from "../feature-module.js";
import { following, method, ODD, odd, type Recipe } from "../parts/odd-class.js";
import { reporter, reportingHook } from "../parts/special-methods.js";
import { builtinRepr, show } from "../show.js";

const STORAGE = ["__dict__", "__weakref__"];

const GRAFTS: readonly Recipe[] = [
  // Only a plain function is made a class method without being asked.
  (dice) => [
    defineClass("Echo", [], reportingHook("Echo", "__call__", 1)),
    odd(
      [],
      ...["__class_getitem__", "__init_subclass__"].map((name) =>
        assign(name, dice.pick([call("Echo"), call("Echo"), call("staticmethod", reporter(name, 1))])),
      ),
    ),
    show(item("Odd", 1)),
    defineClass("Below", ["Odd"]),
  ],
  // Those descriptors, given an object that has no such storage.
  (dice, builder) => {
    const name = dice.pick(STORAGE);
    const field = item("Mixin.__dict__", str(name));
    const uses = [send(field, "__get__", ODD), send(field, "__set__", ODD, dict())];
    const isShared = compare(field, "is", item("Other.__dict__", str(name)));
    return [
      defineClass("Mixin", []),
      defineClass("Other", []),
      odd([], assign("__slots__", [])),
      show(dice.pick(uses)),
      ...(builder.has("builtin-reprs") ? [isShared] : []),
    ];
  },
  // A method takes its name from whatever it binds.
  (dice) => [
    odd([], method("__call__", 1), method("__repr__", str("Odd()"))),
    assign("subject", ODD),
    assign(dot("subject", dice.pick(["__name__", "__qualname__"])), dice.pick<Term>([str("named"), 1])),
    builtinRepr(call("types.MethodType", "subject", 1)),
  ],
  (dice) => [odd([], assign("keys", dice.pick<Term>([1, null, list()]))), call("dict", ODD)],
  // The class of a descriptor has a docstring of its own, beside the field that its instances use.
  (dice) => [call("isinstance", dot(dice.pick(["property", call("type", "show")]), "__doc__"), "str")],
];

/** What these give follows from CPython's slots and layouts, and the language does not promise it. */
const PRIVATE_GRAFTS: readonly Recipe[] = [
  // A docstring may open with a signature, as those of built-in types do.
  (dice) => {
    const docs = [
      "Odd(x)\n--\n\nText.",
      "Odd(x,\n y)\n--\n\n",
      "Odd(x\n\n)\n--\n\n",
      "Odd (x)\n--\n\n",
      "Old(x)\n--\n\n",
    ];
    const made = call("type", str(dice.pick(["Odd", "outer.Odd"])), [], dict([str("__doc__"), "doc"]));
    return [each(dot(made, "__text_signature__"), "doc", docs.map(str))];
  },
  // Slots are laid out in the order of their code points.
  (dice) => [
    odd([], assign("__slots__", dice.sample(["x", "\u00e9", "\u540d", "\ufa0e", "\u{10400}"], 4).map(str))),
    each(call("ord", "name"), "name", "Odd.__dict__", compare(call("len", "name"), "==", 1)),
  ],
  // A name keeps the class that it was given with.
  (dice) => {
    const field = dice.pick(["__name__", "__qualname__"]);
    return [
      odd(["str"]),
      assign("subject", dice.pick([lambda("", 0), call("type", call("Odd", str("Made")), [], dict())])),
      ...dice.some([assign(dot("subject", field), dice.pick([ODD, str("plain")]))], 0.7),
      show(call("type", dot("subject", field))),
    ];
  },
  // A sequence is asked after the right operand, unless a later base has made it a number too.
  (dice) => {
    const [operator, verb] = dice.pick([
      ["+", "add"],
      ["*", "mul"],
    ] as const);
    const base = dice.pick(["list", "tuple", "str"]);
    return [
      defineClass("Mixin", [], method(dice.pick([`__${verb}__`, `__r${verb}__`, `__i${verb}__`]), 1)),
      defineClass("Other", [], method(`__r${verb}__`, 2)),
      odd([base, ...dice.some(["Mixin"], 0.8)]),
      show(binary(ODD, operator, call("Other"))),
      assign("total", ODD),
      update("total", operator, call("Other")),
      show("total"),
    ];
  },
  // An ordinary base lends a metaclass the descriptors that its own instances use.
  (dice) => [
    defineClass("Mixin", []),
    defineClass("Blend", ["Mixin", "type"]),
    odd([keyword("metaclass", "Blend")]),
    show(send(item("Mixin.__dict__", str(dice.pick(STORAGE))), "__get__", "Odd")),
  ],
  // A slot may take the name of something that the class statement stores and `type` takes out again.
  (dice, builder) => {
    const needsCell = builder.has("super") ? [def("f", "self", returns("__class__"))] : [];
    const name = dice.pick(["__qualname__", "__classcell__", "__classdictcell__", "__module__", "__doc__"]);
    return [
      odd([], assign("__slots__", [str(name)]), ...needsCell),
      show(call("type", item("Odd.__dict__", str(name)))),
    ];
  },
  (dice) => [
    odd([dice.pick(["int", "bytes", "tuple", "type"])], assign("__slots__", [str("x")])),
    call("hasattr", "Odd", str("x")),
  ],
  // A name is found only if it has the hash of the one that is stored, and says that it is equal.
  (dice) => [
    odd(
      ["str"],
      def("__hash__", "self", returns(call("hash", str("x")))),
      def("__eq__", "self, other", returns(dice.chance(0.3))),
    ),
    defineClass("Holder", [], assign("x", 1)),
    call("getattr", dice.pick(["Holder", call("Holder")]), call("Odd", str("x")), null),
  ],
  // The default reducer refuses an object that is of no fixed size.
  (dice) => [odd([]), show(call("object.__reduce_ex__", dice.pick(["Odd", "int"]), 2))],
];

export const GRAFT_STEPS: readonly StepGenerator[] = [
  { name: "graft-builtin-part", weight: 0.6, generate: following(GRAFTS) },
  { name: "graft-private-part", weight: 0.55, uses: ["builtin-reprs"], generate: following(PRIVATE_GRAFTS) },
];
