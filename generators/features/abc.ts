import {
  assign,
  call,
  decorated,
  def,
  defineClass,
  del,
  dot,
  each,
  keyword,
  type Line,
  returns,
  send,
  str,
  type Term,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import { say } from "../parts/own-classes.js";
import { SCRATCH } from "../parts/scratch-class.js";
import { body, lines } from "../probe-text.js";
import { show } from "../show.js";

const abstractHeader = ({ dice }: CaseBuilder) => dice.pick(["abc.ABC", keyword("metaclass", "abc.ABCMeta")]);

function abstractMember(builder: CaseBuilder, name: string): Line {
  const method = decorated("abc.abstractmethod", def(name, "self"));
  return builder.dice.chance(0.5)
    ? method
    : decorated(builder.dice.pick(["property", "classmethod", "staticmethod"]), method);
}

function defineAbstract(builder: CaseBuilder): void {
  const { dice } = builder;
  const names = ["x", ...dice.some(["f"], 0.5)];
  builder.hasLostClass = true;
  builder.add(
    defineClass("Abstract", [abstractHeader(builder)], ...names.map((name) => abstractMember(builder, name))),
    defineClass(SCRATCH, ["Abstract"], ...dice.some(names, 0.6).map((name) => assign(name, 1))),
    ...dice.some([assign(`${SCRATCH}.x`, 2)], 0.3),
    call("sorted", `${SCRATCH}.__abstractmethods__`),
    show(call(SCRATCH)),
  );
}

/** `ABCMeta.__new__` passes the keywords on, and finds the abstract methods only after the hooks have run. */
function hookAbstract(builder: CaseBuilder): void {
  const { dice } = builder;
  const seen = [call("getattr", "cls", str("__abstractmethods__"), null), call("object.__new__", "cls")];
  const hook = def(
    "__init_subclass__",
    "cls, **kwargs",
    say("__init_subclass__", call("sorted", "kwargs"), builder.usable(seen)),
  );
  const keywords = builder.has("class-keywords") ? [keyword("flag", 1)] : [];
  builder.hasLostClass = true;
  builder.add(
    defineClass("Abstract", [abstractHeader(builder)], abstractMember(builder, "x"), hook),
    defineClass(SCRATCH, ["Abstract", ...keywords], ...dice.some([assign("x", 1)], 0.5)),
    show(call(SCRATCH)),
  );
}

function registerVirtually(builder: CaseBuilder): void {
  const { dice } = builder;
  // `abc` keeps classes in weak sets, so which of a metaclass's hooks it calls depends on their addresses.
  const own = builder.classes.filter(({ metaclass }) => !metaclass).map(({ name }) => name);
  if (own.length === 0) return;
  const verdict = returns(dice.pick<Term>([true, false, "NotImplemented", "NotImplemented", 1]));
  const hook = decorated(
    "classmethod",
    def("__subclasshook__", "cls, other", call("print", str("__subclasshook__"), show("other")), verdict),
  );
  const asked = each([call("issubclass", "kind", "Virtual")], "kind", own);
  if (
    !builder.add(defineClass("Virtual", ["abc.ABC"], ...dice.some([hook], 0.4)), ...dice.some([asked], 0.6))
  )
    return;
  builder.add(
    show(
      send("Virtual", "register", dice.chance(0.9) ? dice.pick(own) : dice.pick([1, "object", "Virtual"])),
    ),
    asked,
  );
  const instance = builder.instances.find(({ type }) => type && own.includes(type.name));
  if (instance) builder.add(call("isinstance", instance.name, "Virtual"));
}

/** The flag that refuses instances belongs to `type`, and needs no `abc`. */
function markAbstract(builder: CaseBuilder): void {
  const { dice } = builder;
  const owner = builder.anyClass().name;
  const methods = dot(owner, "__abstractmethods__");
  const made = show(call(dice.pick([owner, owner, builder.anyClass().name])));
  builder.add(
    ...dice.some([show(methods)], 0.2),
    assign(methods, dice.pick([[str("y"), str("x")], [str("f")], []])),
    made,
  );
  if (dice.chance(0.7)) builder.add(del(methods), dice.chance(0.8) ? made : del(methods));
}

const ABSTRACT = lines("import abc", body("A(abc.ABC)", "@abc.abstractmethod", "def f(self): pass"));

export const abc: FeatureModule<"abc"> = {
  name: "abc",
  summary: "Abstract classes and virtual subclasses",
  requires: ["metaclasses"],
  modules: ["abc"],
  signs: { words: "abc __abstractmethods__ __isabstractmethod__ __subclasshook__" },
  probes: [`${ABSTRACT}a = A()\n`, `${ABSTRACT}class B: pass\nA.register(B) is B\n`],
  steps: [
    { name: "define-abstract-class", weight: 3, generate: defineAbstract },
    { name: "hook-abstract-class", weight: 2, generate: hookAbstract },
    { name: "register-virtual-subclass", weight: 3, generate: registerVirtually },
    { name: "mark-abstract", weight: 1.5, generate: markAbstract },
  ],
};
