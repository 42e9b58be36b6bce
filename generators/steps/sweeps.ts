/** Steps that try every position in a hierarchy at once, where a random pick would seldom hit the one that matters. */

import {
  assign,
  call,
  decorated,
  def,
  defineClass,
  del,
  dot,
  each,
  item,
  keyword,
  type Line,
  lambda,
  returns,
  send,
  str,
  type Term,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import { layersOf } from "../class-description.js";
import type { StepGenerator } from "../feature-module.js";
import { deepest, lookEverywhere, SPARE_NAME, store } from "../parts/attributes.js";
import { say, usableMembers } from "../parts/own-classes.js";
import { SCRATCH, showScratch } from "../parts/scratch-class.js";
import { show } from "../show.js";

/** Gives every name a value of its own and reads them all back, the slots that subclasses hide included. */
function fillEveryName(builder: CaseBuilder): void {
  const { dice, names } = builder;
  const receiver = dice.prefer(builder.instances, ({ type }) => type?.layout);
  const slots = (receiver.type?.mro ?? []).flatMap((owner) =>
    names
      .filter((name) => owner.members.get(name)?.isSlot)
      .map((name) => item(dot(owner.name, "__dict__"), str(name))),
  );
  if (slots.length > 1 && builder.has("builtin-special-methods") && dice.chance(0.6)) {
    const writes = slots
      .slice(0, 3)
      .map((slot) => send(slot, "__set__", receiver.name, builder.freshValue()));
    if (builder.add(...writes, show(slots.slice(0, 3).map((slot) => send(slot, "__get__", receiver.name)))))
      return;
  }
  const readBack = each(show(call("getattr", receiver.name, "name", null)), "name", names.map(str));
  builder.add(...names.map((name) => store(builder, receiver, name, builder.freshValue())), readBack);
}

/** A change to any ancestor must reach every descendant, by every path, after both a miss and a hit. */
function changeEachAncestor(builder: CaseBuilder): void {
  const layers = builder.dice.sample(layersOf(deepest(builder)), 2);
  const seen = lookEverywhere(builder, SPARE_NAME);
  const places = layers.map(({ name }) => dot(name, SPARE_NAME));
  const changes = [...places.map((place) => assign(place, builder.freshValue())), ...places.map(del)];
  builder.add(seen, ...changes.flatMap((change) => [change, seen]));
}

const RETURNING_ONE = def("x", "self", returns(1));

/** Each kind of member for which an implementation may have a short cut. */
const MEMBERS: readonly (readonly Line[])[] = [
  [assign("__slots__", [str("x")])],
  [RETURNING_ONE],
  [decorated("property", RETURNING_ONE)],
  [decorated("staticmethod", def("x", "", returns(1)))],
  [assign("x", 1)],
  [],
];

const passingOn = (hook: string, ...more: string[]) =>
  def(
    hook,
    ["self", "name", ...more].join(", "),
    say(hook, "name"),
    returns(call(`object.${hook}`, "self", "name", ...more)),
  );

/** A hook comes before every kind of member, even one that is nearer to the instance. */
function interceptEveryMember(builder: CaseBuilder): void {
  const hooks = [passingOn("__getattribute__"), passingOn("__setattr__", "value"), passingOn("__delattr__")];
  const upper = defineClass("Upper", [], ...usableMembers(builder, builder.dice.sample(hooks, 2)));
  const place = dot("subject", "x");
  if (!builder.add(upper)) return;
  for (const members of builder.dice.sample(MEMBERS, 2))
    builder.add(
      defineClass("Lower", ["Upper"], ...members),
      assign("subject", call("Lower")),
      call(place),
      assign(place, builder.freshValue()),
      show(place),
      del(place),
    );
}

/** A store goes to its hook even when it would change nothing. */
function storeTheSame(builder: CaseBuilder): void {
  const hook = builder.dice.pick([
    assign("x", call("property", lambda("self", 1), lambda("self, value", say("set")))),
    assign("__setattr__", lambda("self, name, value", say("__setattr__"))),
  ]);
  builder.add(
    defineClass("Upper", [], hook),
    assign("subject", call("Upper")),
    assign(item("subject.__dict__", str("x")), 1),
    assign("subject.x", 1),
  );
  builder.add(
    defineClass("Keeper", ["type"], hook),
    defineClass("Lower", [keyword("metaclass", "Keeper")], assign("x", 1)),
    assign("Lower.x", 1),
  );
}

/** One definition in which several hooks of creation take part, so that their order shows. */
function defineWithEveryHook(builder: CaseBuilder): void {
  const { dice } = builder;
  const report = (label: string, ...shown: Term[]) => call("print", str(label), ...shown.map(show));
  const isWanted = (...lines: Line[]) => dice.chance(0.8) && builder.add(...lines);
  const watcher = def("__init_subclass__", "cls, **kwargs", report("Watcher.__init_subclass__", "cls"));
  const named = def("__set_name__", "self, owner, name", report("Named.__set_name__", "owner", "name"));
  const marker = def("mark", "cls", report("mark", "cls"), returns("cls"));
  const { name, metaclass } = builder.anyClass();
  const bases = [name, ...(isWanted(defineClass("Watcher", [], watcher)) ? ["Watcher"] : [])];
  const members = isWanted(defineClass("Named", [], named)) ? [assign(SPARE_NAME, call("Named"))] : [];
  const header = [
    ...dice.sample(bases, builder.has("multiple-inheritance") ? 2 : 1),
    ...dice.some(metaclass ? [keyword("metaclass", metaclass.name)] : [], 0.3),
  ];
  const definition = defineClass(SCRATCH, header, report("body"), ...members);
  builder.reserve(SCRATCH);
  builder.add(
    ...(dice.chance(0.3) ? [marker, decorated("mark", definition)] : [definition]),
    showScratch(builder),
  );
}

export const SWEEP_STEPS: readonly StepGenerator[] = [
  { name: "change-each-ancestor", weight: 1.8, generate: changeEachAncestor },
  { name: "store-the-same", weight: 0.25, generate: storeTheSame },
  { name: "fill-every-name", weight: 0, generate: fillEveryName },
  { name: "intercept-every-member", weight: 0, generate: interceptEveryMember },
  { name: "define-with-every-hook", weight: 0, generate: defineWithEveryHook },
];
