/** Operations that get as far as their last fallback or their last check. Each is too narrow for a case to meet by chance. */

import {
  type Argument,
  assign,
  binary,
  call,
  compare,
  def,
  defineClass,
  del,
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
import { builtinRepr, show } from "../show.js";

const HINT = send("subject", "__length_hint__");

const LAST_RESORTS: readonly Recipe[] = [
  // An object that takes no items may still have its index converted first.
  (dice) => {
    const place = item(dice.pick<Term>([ODD, [1], 1, call("set")]), ODD);
    return [odd([], method("__index__", dice.pick([0, null]))), dice.pick([assign(place, 1), del(place)])];
  },
  // A sequence on the right repeats, unless the left is a class of the program's.
  (dice) => [
    odd(dice.pick([[], ["int"]]), method("__index__", 2)),
    assign("total", dice.pick([2, ODD, null])),
    update("total", "*", list(1)),
    show("total"),
  ],
  (dice) => [
    odd([], method("__ipow__", "NotImplemented"), ...dice.some([method("__pow__", 1)], 0.7)),
    assign("total", ODD),
    update("total", "**", 2),
  ],
  (dice) => [binary(dice.pick(["print", "repr"]), dice.pick([">>", ">>", "<<"]), 1)],
  (dice) => [
    odd(
      [],
      method("__iter__", call("iter", list(1))),
      method("__length_hint__", dice.pick<Term>([-1, str("1"), null, 0, true])),
    ),
    call("list", ODD),
  ],
  (dice) => [
    odd(
      [],
      method("__getitem__", item(list(1), item("args", 0))),
      ...dice.some([method("__len__", dice.pick([0, 1, 3]))], 0.7),
    ),
    assign("subject", call("iter", ODD)),
    show([HINT, call("next", "subject"), HINT, call("list", "subject"), HINT]),
  ],
  (dice) => [
    odd([], method("__iter__", call("iter", list(1, 2, 2)))),
    call(dice.pick(["operator.indexOf", "operator.countOf"]), ODD, 2),
  ],
  // Names need not be ASCII.
  (dice) => [
    odd([], assign("__slots__", [str(dice.pick(["\u00e9", "\u540d", "\u00b1"]))])),
    assign("subject", ODD),
    call("setattr", "subject", item("Odd.__slots__", 0), 1),
    call("getattr", "subject", item("Odd.__slots__", 0)),
    dot("Odd", "__slots__"),
  ],
  // A class that is made where no `__name__` is bound has no module.
  () => [
    assign(
      "subject",
      call(
        call(
          "types.FunctionType",
          dot(lambda("make", call("make", str("Odd"), [], dict())), "__code__"),
          dict(),
        ),
        "type",
      ),
    ),
    builtinRepr("subject"),
    dot("subject", "__module__"),
  ],
  // The copy of a property is whatever its class gives.
  (_, builder) => [
    odd(["property"]),
    assign("subject", ODD),
    assign(
      "Odd.__new__",
      lambda("*args", builder.avoids("copying-a-property-into-another-type") ? call("property") : 1),
    ),
    show(send("subject", "getter", "len")),
  ],
  // Messages about bases ask for their names as a program would.
  (dice) => [
    defineClass("Nameless", ["type"], assign("__name__", 1)),
    odd([keyword("metaclass", "Nameless")]),
    defineClass(
      "Below",
      dice.pick([
        ["Odd", "Odd"],
        ["object", "Odd"],
      ]),
    ),
  ],
  // Either class may lack the reflected method, as far as a program can read it.
  (dice) => [
    odd([], method("__add__", 1), ...dice.some([method("__radd__", 2)], 0.5)),
    defineClass("Below", ["Odd"], ...dice.some([method("__radd__", 3)], 0.5)),
    binary(ODD, "+", call("Below")),
  ],
  // Whether it is overridden is settled by `!=`, which the method itself may answer.
  (dice) => [
    defineClass("Same", [], method("__call__", 2), method("__ne__", dice.chance(0.5))),
    odd([], method("__add__", 1), assign("__radd__", call("Same"))),
    defineClass("Below", ["Odd"], ...dice.some([assign("__radd__", call("Same"))], 0.5)),
    binary(ODD, "+", call("Below")),
  ],
  // Only an exact list of keys is read directly.
  () => [
    defineClass("Keys", ["list"], method("__iter__", call("iter", list(2)))),
    odd([], method("keys", call("Keys", [1])), method("__getitem__", 0)),
    call("list", call("dict", ODD)),
  ],
  // An iterator that loses `__next__` after it was checked.
  (dice) => [
    odd([], method("__iter__", "self"), def("__next__", "self", del("Odd.__next__"), returns(1))),
    dice.pick([call("list", ODD), call("tuple", ODD), each("part", "part", ODD)]),
  ],
  (dice) => [odd(dice.pick([[], ["list"]]), assign("__hash__", null)), call("hash", ODD)],
  (dice) => [
    odd(
      [],
      assign("__bases__", dice.pick<Term>([[1], dict(), list("object")])),
      assign("__class__", dice.pick([1, null])),
    ),
    dice.pick([call("issubclass", ODD, "A"), call("isinstance", ODD, "A"), call("issubclass", "A", ODD)]),
  ],
  (dice) => [
    odd([], method("__call__", 1), method("__repr__", str("Odd()"))),
    show(
      call(
        dice.pick([ODD, send(ODD, "__call__"), dot(ODD, "__call__")]),
        dice.pick(["*Ellipsis", "**Ellipsis"]),
      ),
    ),
  ],
  (dice) => [
    compare(
      call("type.__new__", "type", ...dice.pick<Argument[]>([[1], [], [1, keyword("flag", 1)], [1, 2]])),
      "is",
      "int",
    ),
  ],
  // Only `type` itself takes one argument.
  (dice) => [odd(["type"]), show(dice.pick([call("Odd", 1), call("type.__new__", "Odd", 1)]))],
  (dice) => [
    odd([]),
    assign("Odd.__annotate__", lambda("format", dice.pick<Term>([1, list(), dict()]))),
    call("list", "Odd.__annotations__"),
  ],
  (dice) => [
    builtinRepr(call("super.__new__", "super")),
    builtinRepr(call("super", "A", ...dice.some(["A"], 0.5))),
  ],
  (dice) => [odd([dice.pick([call("object"), 1]), keyword("metaclass", "type")])],
  (dice) => [call("type", str(dice.pick(["a\0b", "\0"])), [], dict())],
  // The modulus is asked last, and only if it has a slot that neither operand has.
  (dice) => {
    const result = dice.pick<Term>([1, "NotImplemented"]);
    const operands = () => [1, 2, 3].map(() => dice.pick<Term>([ODD, ODD, 3, 1.5]));
    const hooks = dice.some([method("__pow__", result), method("__rpow__", result)], 0.8);
    return [odd([], ...hooks), ...[1, 2].map(() => show(call("pow", ...operands())))];
  },
  (dice) => [call("super", ...dice.pick<Term[]>([["A", "A", 1], [1], [1, 1]]))],
  // A type that cannot be made cannot be reduced.
  (dice) => [call("object.__reduce_ex__", send(dict(), dice.pick(["keys", "items"])), 2)],
  // The fields of `type` make their own checks, for those who go round `type.__setattr__`.
  (dice) => {
    const field = item("type.__dict__", str("__abstractmethods__"));
    return [dice.pick([send(field, "__get__", "type"), send(field, "__get__", "object")])];
  },
  // Only some versions drop the line of a class that is moved to another module.
  () => [
    odd([], assign("__firstlineno__", 7)),
    assign("Odd.__module__", str("elsewhere")),
    call("getattr", "Odd", str("__firstlineno__"), null),
  ],
  // Annotations outlast the loss of the function that made them.
  (dice) => [
    assign("subject", lambda("", 0)),
    assign("subject.__annotations__", dict([str("x"), 1])),
    assign("subject.__annotate__", dice.pick([null, lambda("format", dict())])),
    dot("subject", "__annotations__"),
  ],
  // Some fields may be deleted once, and others never.
  (dice) => {
    const [maker, field] = dice.pick<[Term, string]>([
      [lambda("", 0), dice.pick(["__annotate__", "__type_params__"])],
      [call("type", str("Odd"), [], dict()), "__type_params__"],
      [call(dice.pick(["classmethod", "staticmethod"]), "show"), "__annotations__"],
    ]);
    const place = dot("subject", field);
    return [assign("subject", maker), ...dice.some([assign(place, [])], 0.5), del(place), del(place)];
  },
  // A wrapper that is given its function again may not copy its names again.
  (dice) => [
    assign("subject", call(dice.pick(["classmethod", "staticmethod"]), "show")),
    assign("subject.__name__", str("renamed")),
    send("subject", "__init__", dice.pick(["show", "len"])),
    dot("subject", "__name__"),
  ],
  (dice) => [
    assign("subject", call("types.MappingProxyType", dict([1, 2]))),
    compare("subject", dice.pick(["==", "!=", "<"]), dice.pick(["subject", dict([1, 2]), dict()])),
  ],
  // Before 3.10, a function whose globals name no built-ins has none.
  () => [call(call("types.FunctionType", dot(lambda("", call("len", [])), "__code__"), dict()))],
];

export const LAST_RESORT_STEPS: readonly StepGenerator[] = [
  { name: "reach-last-resort", weight: 1.4, generate: following(LAST_RESORTS) },
];
