/** Objects that will not say what they are, when an operation or its message asks. */

import {
  and,
  assign,
  binary,
  call,
  compare,
  decorated,
  def,
  defineClass,
  dict,
  each,
  item,
  keyword,
  type Line,
  lambda,
  list,
  pass,
  raise,
  returns,
  send,
  str,
  type Term,
  when,
  within,
} from "../../program/build.js";
import type { Dice } from "../dice.js";
import type { StepGenerator } from "../feature-module.js";
import { following, method, ODD, odd, type Recipe } from "../parts/odd-class.js";
import { say } from "../parts/own-classes.js";
import { show } from "../show.js";

/** Most operations take an AttributeError to mean that there is no such attribute, and pass any other error on. */
const refusing = (dice: Dice, name: string): Line =>
  decorated(
    "property",
    def(name, "self", say(name), raise(dice.pick(["AttributeError", "AttributeError", "ValueError"]))),
  );

const OWN_NAMES = each("name", "name", call("dir", ODD), send("name", "isalpha"));

const EVASIONS: readonly Recipe[] = [
  (dice) => [
    odd([], assign("x", 1), refusing(dice, dice.pick(["__class__", "__class__", "__dict__"]))),
    dice.pick([call("isinstance", ODD, "A"), OWN_NAMES, show(call("super", "A", ODD))]),
  ],
  // `dir` reads the bases of whatever passes for the class, by index.
  (dice) => [
    defineClass("Claim", [], assign("__bases__", dice.pick<Term>([dict([0, "A"]), list("A"), 1]))),
    odd([], assign("__class__", call("Claim"))),
    OWN_NAMES,
  ],
  // Truth goes on to the length if `__bool__` cannot be read.
  (dice) => [
    odd([], refusing(dice, "__bool__"), ...dice.some([method("__len__", dice.pick([0, 2, -1]))], 0.7)),
    call("bool", ODD),
  ],
  // A message that holds a `repr` may fail to be made.
  (dice) => [
    odd(["str"], def("__repr__", "self", say("__repr__"), raise(dice.pick(["KeyError", "StopIteration"])))),
    dice.pick([send(list(), "index", ODD), call("float", ODD), call("int", ODD)]),
  ],
  // Some messages name the module of a class, unless it is the main one or no string.
  (dice) => {
    const module = assign(
      "__module__",
      dice.pick<Term>([str("elsewhere"), str("elsewhere"), str("builtins"), 1]),
    );
    const hooks = [method("__iter__", call("iter", list())), method("__length_hint__", -1)];
    const uses = [call("list", ODD), item(dict(), ODD), within(ODD, "held", pass), call("len", ODD)];
    return [odd([], module, assign("__hash__", null), ...hooks), ...dice.sample(uses, 2)];
  },
  (dice) => [
    defineClass("Disorder", ["type"], def("mro", "cls", returns(list("cls", dice.pick([1, "int"]))))),
    odd([keyword("metaclass", "Disorder")], ...dice.some([assign("__module__", str("elsewhere"))], 0.5)),
  ],
  // The hint at the other kind of `with` needs something that could be a method.
  (dice) => [
    odd([], ...["__aenter__", "__aexit__"].map((name) => assign(name, dice.pick([1, lambda("*args", 0)])))),
    within(ODD, "held", pass),
  ],
  // A metaclass may hide the reflected method of either operand's class.
  (dice) => {
    const isHidden = compare(["cls.__name__", "name"], "==", [
      str(dice.pick(["Odd", "Below"])),
      str("__radd__"),
    ]);
    const hide = when(and(compare("name", "!=", str("__name__")), isHidden), raise("AttributeError"));
    const usual = returns(call("type.__getattribute__", "cls", "name"));
    return [
      defineClass("Disorder", ["type"], def("__getattribute__", "cls, name", hide, usual)),
      odd([keyword("metaclass", "Disorder")], method("__add__", 1), method("__radd__", 2)),
      defineClass("Below", ["Odd"], ...dice.some([method("__radd__", 3)], 0.5)),
      binary(ODD, "+", call("Below")),
    ];
  },
  // The default `__getstate__` is known by its function and by the object that it is bound to.
  (dice) => [
    odd([], assign("__slots__", [str("x")])),
    assign("subject", ODD),
    assign("subject.x", 1),
    assign("Odd.__getstate__", dice.pick(["subject.__dir__", "subject.__sizeof__", "subject.__getstate__"])),
    call("type", item(send(dice.pick(["subject", ODD]), "__reduce_ex__", 2), 2)),
  ],
  // A bound method hashes the name before it checks that it is a string.
  (dice) => [
    odd([], method("__hash__", 1), method("f", 0)),
    send(dice.pick([send(ODD, "f"), call("getattr", ODD, str("f")), ODD]), "__getattribute__", ODD),
  ],
  // An order may leave out the base whose layout the instances keep.
  (dice) => {
    const base = dice.pick(["float", "Exception"]);
    const uses =
      base === "float"
        ? [call("isinstance", "subject", "float"), compare(1.5, "==", "subject")]
        : [raise("subject")];
    return [
      defineClass("Disorder", ["type"]),
      odd([base, keyword("metaclass", "Disorder")], method("__str__", str("odd"))),
      assign("subject", ODD),
      assign("Disorder.mro", lambda("cls", list("cls", "object"))),
      assign("Odd.__bases__", [base]),
      ...uses,
    ];
  },
];

export const EVASION_STEPS: readonly StepGenerator[] = [
  { name: "evade-a-question", weight: 0.7, generate: following(EVASIONS) },
];
