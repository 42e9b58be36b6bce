import {
  assign,
  call,
  def,
  defineClass,
  del,
  dict,
  dot,
  item,
  type Line,
  list,
  raise,
  returns,
  send,
  str,
  type Term,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { NamedObject } from "../class-description.js";
import type { FeatureModule } from "../feature-module.js";
import { type Hook, handOver, LABEL, labelOf, type Protocol, type Site } from "../hooks.js";
import { BUILTIN_BASES } from "../parts/builtin-bases.js";
import { defineAndUse, say, usableMembers } from "../parts/own-classes.js";
import { drawProtocolNumber, firstItems, reduced, remade, unfold } from "../parts/reductions.js";
import { reporter, reportingHook } from "../parts/special-methods.js";
import { withA } from "../probe-text.js";
import { show } from "../show.js";

const KEYWORDS = dict([str("k"), 2]);

const handingOver =
  (...given: string[]) =>
  (site: Site) => [returns(site.builder.dice.chance(0.6) ? handOver(site, "self", ...given) : labelOf(site))];

const REDUCE: Hook = {
  name: "__reduce__",
  signature: "self",
  good: [LABEL, ["type", [1]]],
  body: handingOver(),
};

const REDUCE_EX: Hook = {
  name: "__reduce_ex__",
  signature: "self, protocol",
  good: [LABEL],
  body: handingOver("protocol"),
};

const GETSTATE: Hook = {
  name: "__getstate__",
  signature: "self",
  good: [LABEL, KEYWORDS, dict(), 0, null],
  bad: ["self"],
};

const NEW_ARGUMENTS: Hook = {
  name: "__getnewargs__",
  signature: "self",
  good: [[], [1], [1, 2]],
  bad: [list(1), null, "self"],
};

const NEW_KEYWORDS: Hook = {
  name: "__getnewargs_ex__",
  signature: "self",
  good: [
    [[1], dict()],
    [[], KEYWORDS],
    [[1], KEYWORDS],
  ],
  bad: [list([], dict()), [[]], [[], dict(), 1], [list(), dict()], [[], null], "self"],
};

function reduceObject(builder: CaseBuilder, name: string): Line {
  const protocol = drawProtocolNumber(builder);
  const reduction = reduced(name, protocol);
  return builder.dice.weighted<() => Line>([
    [10, () => unfold(builder, reduction)],
    [2, () => unfold(builder, send(name, "__reduce__"))],
    [1, () => unfold(builder, call("object.__reduce_ex__", name, protocol))],
    [builder.has("default-getstate") ? 2 : 0, () => unfold(builder, call("object.__getstate__", name))],
    [2, () => remade(reduction)],
    [1, () => firstItems(reduced(name, 2))],
  ])();
}

function drawReduction({ dice }: CaseBuilder): Protocol {
  return {
    hooks: dice.pick([
      [NEW_KEYWORDS, NEW_ARGUMENTS],
      [NEW_KEYWORDS, NEW_ARGUMENTS, GETSTATE],
      [GETSTATE, NEW_ARGUMENTS],
      [REDUCE, REDUCE_EX, GETSTATE],
    ]),
    host: "plain",
    use: (builder: CaseBuilder, { name }: NamedObject) => reduceObject(builder, name),
  };
}

/** Whatever the case has made of its instances: slots, descriptors, attribute hooks, a changed class. */
function reduceInstances(builder: CaseBuilder): void {
  const { name } = builder.anyInstance();
  if (builder.dice.chance(0.5)) builder.add(assign(dot(name, builder.anyName()), builder.freshValue()));
  for (const one of builder.instances) builder.add(reduceObject(builder, one.name));
}

const byBothRoutes = (builder: CaseBuilder, subject: Term): Line[] =>
  [builder.dice.between(0, 1), builder.dice.between(2, 5)].map((protocol) =>
    unfold(builder, reduced(subject, protocol)),
  );

const itemsOf = (base: string | undefined): Line[] =>
  base === "list" || base === "dict" ? [firstItems(reduced("subject", 2))] : [];

const SLOTS: readonly Term[] = [
  [],
  str("x"),
  [str("x"), str("__p")],
  list(str("y"), str("__dict__")),
  [str("__weakref__"), str("__p"), str("y")],
];

/** What stands between the reduction and a slot. */
const SLOT_READERS: readonly Line[] = [
  def("__getattr__", "self, name", say("asked for", "name"), raise(call("AttributeError", "name"))),
  def("__getattr__", "self, name", returns(item(dict([str("x"), 8], [str("y"), 9]), "name"))),
  assign("x", call("property", reporter("Sub.x", 7))),
];

function reduceSlots(builder: CaseBuilder): void {
  const { dice } = builder;
  const declare = (chance: number) => dice.some([assign("__slots__", dice.pick(SLOTS))], chance);
  const base = dice.pick(["Base", "Base", "_Base", "_"]);
  const mangled = base === "_" ? "__p" : "_Base__p";
  const root = dice.some([dice.pick(["list", "dict", "set", "float", "Exception"])], 0.3);
  const fill = dice.some(["x", "y", mangled], 0.8);
  defineAndUse(
    builder,
    [
      defineClass(base, root, ...declare(0.9)),
      assign("Sub", base),
      defineClass("Sub", [base], ...declare(0.75), ...usableMembers(builder, dice.some(SLOT_READERS, 0.12))),
      assign("subject", call("Sub")),
    ],
    [
      // What is worked out for the base must not serve its subclass.
      unfold(builder, reduced(dice.pick(["subject", call(base)]), 2)),
      ...fill.map((name) => assign(dot("subject", name), dice.chance(0.2) ? null : builder.freshValue())),
      ...byBothRoutes(builder, "subject"),
      ...itemsOf(root[0]),
      ...(builder.has("slot-names") && dice.chance(0.5) ? changeSlotNames(builder, base) : []),
    ],
  );
}

/** The list is made from each `__slots__` as it then stands, and is believed from then on. */
function changeSlotNames(builder: CaseBuilder, base: string): Line[] {
  const names = "Sub.__slotnames__";
  const growing = reporter("Sub.__getattr__", send(names, "append", str("y")));
  const change = builder.dice.pick<Line[]>([
    [assign(names, builder.dice.pick([null, list(), list(str("y"), str("z")), [str("x")], list(1)]))],
    [assign(dot(base, "__slots__"), []), ...builder.dice.some([del(names)], 0.7)],
    [assign(names, list(str("z"), str("x"))), assign("Sub.__getattr__", growing)],
  ]);
  return [
    show(call("getattr", "Sub", str("__slotnames__"), null)),
    ...change,
    unfold(builder, reduced("subject", 2)),
  ];
}

function reduceBuiltinSubclass(builder: CaseBuilder): void {
  const { dice } = builder;
  const { name, contents } = dice.prefer(BUILTIN_BASES, (base) => /^(dict|set)$/.test(base.name), 0.3);
  const listing =
    name === "dict"
      ? reportingHook("Sub", "items", list([5, 6]))
      : reportingHook("Sub", "__iter__", call("iter", list(5)));
  const overrides = [
    reportingHook("Sub", name === "dict" ? "__iter__" : "__reversed__", call("iter", list(5))),
    reportingHook("Sub", "__getstate__", KEYWORDS),
    reportingHook("Sub", "__init__", null),
    assign("__slots__", []),
  ];
  defineAndUse(
    builder,
    [
      defineClass(
        "Sub",
        [name],
        ...usableMembers(builder, [...dice.some([listing], 0.5), ...dice.some(overrides, 0.15)]),
      ),
      assign("subject", call("Sub", ...contents)),
    ],
    [
      ...dice.some([assign("subject.x", builder.freshValue())], 0.6),
      ...byBothRoutes(builder, "subject"),
      remade(reduced("subject", drawProtocolNumber(builder))),
      ...itemsOf(name),
    ],
  );
}

/** Some of the hooks are read from the instance, and the others only from its type. */
function hookTheInstance(builder: CaseBuilder): void {
  const { dice } = builder;
  const hooks = dice.sample([REDUCE, GETSTATE, NEW_ARGUMENTS, NEW_KEYWORDS], 2);
  const resultOf = (hook: Hook) => dice.pick(hook.good ?? []);
  const spies = [
    def("__getattr__", "self, name", say("asked for", "name"), raise(call("AttributeError", "name"))),
    def(
      "__getattribute__",
      "self, name",
      say("read", "name"),
      returns(call("object.__getattribute__", "self", "name")),
    ),
  ];
  const members = [
    ...dice.some(spies, 0.4),
    ...dice.some(hooks, 0.4).map((hook) => reportingHook("Holder", hook.name, resultOf(hook))),
  ];
  defineAndUse(
    builder,
    [defineClass("Holder", [], ...usableMembers(builder, members)), assign("subject", call("Holder"))],
    [
      ...hooks.map((hook) => assign(dot("subject", hook.name), reporter(`own ${hook.name}`, resultOf(hook)))),
      ...byBothRoutes(builder, "subject"),
    ],
  );
}

/** One step for each of several answers, since a hook in the hierarchy seldom gives a bad one. */
function answerForNew(builder: CaseBuilder): void {
  const { dice } = builder;
  const { name, good = [], bad = [] } = dice.pick([NEW_KEYWORDS, NEW_KEYWORDS, NEW_ARGUMENTS]);
  const answers = dice.sample([...good, ...bad.filter((answer) => answer !== "self")], 3);
  const maker = def(
    "__new__",
    "cls, *args, **kwargs",
    say("Holder.__new__", "args", call("list", "kwargs")),
    returns(call("object.__new__", "cls")),
  );
  defineAndUse(
    builder,
    [
      defineClass("Holder", [], ...usableMembers(builder, [maker]), def(name, "self", returns("answer"))),
      assign("subject", call("Holder")),
    ],
    answers.map((answer) => [
      assign("answer", answer),
      dice.chance(0.7) ? unfold(builder, reduced("subject", 2)) : remade(reduced("subject", 4)),
    ]),
  );
}

function passOddProtocol(builder: CaseBuilder): void {
  const { name } = builder.anyInstance();
  const odd = builder.dice.sample<Term>([-1, true, 6, 2 ** 40, 2.5, str("2"), null, "b"], 2);
  for (const protocol of odd) builder.add(unfold(builder, reduced(name, protocol)));
}

export const reduction: FeatureModule<"reduction"> = {
  name: "reduction",
  summary: "__reduce_ex__, __getstate__ and __getnewargs__, called by name",
  themeChance: 0.1,
  signs: { words: "__reduce__ __reduce_ex__" },
  probes: [
    withA("pass", "A().__reduce_ex__(2)[1] == (A,)"),
    withA("def __reduce__(self): return 'own'", "A().__reduce_ex__(2)"),
    withA("def __getstate__(self): return 1", "A().__reduce_ex__(2)[2]"),
    withA("def __getnewargs__(self): return (1,)", "A().__reduce_ex__(2)[1][1]"),
    withA("pass", "A().__reduce_ex__(0)[1] == (A, object, None)"),
  ],
  hooks: drawReduction,
  steps: [
    { name: "reduce-instances", weight: 6, weightElsewhere: 0.3, generate: reduceInstances },
    { name: "reduce-slots", weight: 12, generate: reduceSlots },
    { name: "reduce-builtin-subclass", weight: 14, generate: reduceBuiltinSubclass },
    { name: "hook-the-reduced-instance", weight: 8, generate: hookTheInstance },
    { name: "answer-for-new", weight: 4, generate: answerForNew },
    { name: "pass-odd-protocol", weight: 1, generate: passOddProtocol },
  ],
};
