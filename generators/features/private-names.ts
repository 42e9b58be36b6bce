import {
  annotate,
  assign,
  assignAll,
  call,
  compare,
  def,
  defineClass,
  del,
  each,
  keyword,
  type Line,
  lambda,
  list,
  loop,
  named,
  returns,
  send,
  str,
  type Term,
} from "../../program/build.js";
import { instance, match, matchCase } from "../../program/build-patterns.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import { defineAndUse, printed, usableMembers } from "../parts/own-classes.js";
import { tryPatterns } from "../parts/patterns.js";
import { withA } from "../probe-text.js";
import { show } from "../show.js";

/** A private name takes the class's name, less its leading underscores. */
function tryPrivateSlots(builder: CaseBuilder): void {
  const { dice } = builder;
  const name = dice.pick(["_Z", "__Z", "__", "Z_"]);
  const slot = dice.pick(["__p", "__p_", "__p__", "_p", "é"]);
  const slots = each("key", "key", call("sorted", `${name}.__dict__`), compare(str(slot), "in", "key"));
  builder.add(defineClass(name, [], assign("__slots__", [str(slot)])), slots);
}

/** Members of a class that use private names, each with a use of an instance. */
const PRIVATE_USES: readonly (readonly [Line[], (safe: Term, owner: string) => Term])[] = [
  [
    [def("put", "self", assign("self.__p", 1), returns("self"))],
    (safe, owner) =>
      ["__p", `_${owner.replace(/^_+/, "")}__p`].map((name) => call("hasattr", send(safe, "put"), str(name))),
  ],
  [
    [
      assign("__p", str("shared")),
      def("get", "self", returns(list("self.__p", call(lambda("", "self.__p"))))),
    ],
    (safe) => send(safe, "get"),
  ],
  [
    [def("__q", "self", returns(1)), def("ask", "self", returns(send("self", "__q")))],
    (safe) => send(safe, "ask"),
  ],
  [
    [
      def(
        "drop",
        "self",
        assign("self.__r", 1),
        del("self.__r"),
        returns(call("hasattr", "self", str("__r"))),
      ),
    ],
    (safe) => send(safe, "drop"),
  ],
  [
    [def("take", "self, __p=0, **kwargs", returns(list("__p", call("sorted", "kwargs"))))],
    (safe) => send(safe, "take", keyword("__p", 1)),
  ],
  [[def("outside", "self", returns("__g"))], (safe) => send(safe, "outside")],
  [
    [def("plain", "self", assign("self.__p__", 1), returns(call("getattr", "self", str("__p__"))))],
    (safe) => send(safe, "plain"),
  ],
];

const PRIVATE = "__n";

/** Each way to bind a name. */
const BINDINGS: readonly Line[] = [
  assign([PRIVATE, "other"], [1, 2]),
  assign("other", named(PRIVATE, 1)),
  annotate(PRIVATE, "int", 1),
  loop(PRIVATE, [1]),
  def(PRIVATE, ""),
  defineClass(PRIVATE, []),
  match(1, matchCase(PRIVATE)),
];

/** Parameters are mangled, with their defaults. The keywords of calls and of patterns are not. */
const KEYWORDS: readonly Line[] = [
  call(lambda(`*args, ${PRIVATE}=1`, PRIVATE)),
  call(lambda(`${PRIVATE}=1`, PRIVATE)),
  call(lambda(`*${PRIVATE}`, PRIVATE), 1),
  call("sorted", call("dict", keyword(PRIVATE, 1))),
  each(PRIVATE, PRIVATE, [1]),
  tryPatterns("self", instance("object", [], [[PRIVATE, "found"]])),
];

/** Whatever binds a private name, in a class body or in a method, binds the mangled one. */
function bindPrivateNames(builder: CaseBuilder): void {
  const { dice } = builder;
  const [inBody, inMethod] = dice.sample(usableMembers(builder, BINDINGS), 2);
  if (!inBody || !inMethod) return;
  const uses = usableMembers(builder, dice.sample(KEYWORDS, 3)).map(printed);
  const method = def("f", "self", ...uses, inMethod, returns(call("callable", `_Safe${PRIVATE}`)));
  builder.add(
    defineClass("Safe", [], inBody, method),
    list(...[PRIVATE, `_Safe${PRIVATE}`].map((name) => call("hasattr", "Safe", str(name)))),
    send(call("Safe"), "f"),
  );
}

/** Each class has its own spelling of a private name, so a subclass overrides none. */
function usePrivateNames(builder: CaseBuilder): void {
  const { dice } = builder;
  const owner = dice.pick(["Safe", "Safe", "_Safe"]);
  const uses = dice.sample(PRIVATE_USES, 4);
  defineAndUse(
    builder,
    [
      assign(["__g", "_Safe__g"], [str("as written"), str("mangled")]),
      defineClass(owner, [], ...uses.flatMap(([members]) => members)),
      defineClass("Safer", [owner], assignAll(["__p", "__q"], str("the subclass's"))),
    ],
    uses.map(([, use]) => show(use(call(dice.pick([owner, "Safer"])), owner))),
  );
}

export const privateNames: FeatureModule<"private-names"> = {
  name: "private-names",
  summary: "Mangling of names that start with two underscores",
  themeChance: 0.06,
  signs: { words: "__private" },
  probes: [withA("__x = 1", "A._A__x"), withA("__x = 1", "hasattr(A, '__x')")],
  steps: [
    { name: "try-private-slots", weight: 2, uses: ["class-dict"], generate: tryPrivateSlots },
    { name: "use-private-names", weight: 3, weightElsewhere: 0.9, generate: usePrivateNames },
    { name: "bind-private-names", weight: 3, weightElsewhere: 0.6, generate: bindPrivateNames },
  ],
};
