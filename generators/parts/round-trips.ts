/** What `copy` and `pickle` share: the hooks that take an object apart, and a look at the twin that comes back. */

import {
  assign,
  call,
  compare,
  def,
  defineClass,
  dict,
  dot,
  each,
  item,
  type Line,
  list,
  raise,
  returns,
  send,
  str,
  type Term,
} from "../../program/build.js";
import type { Expression } from "../../program/syntax.js";
import type { CaseBuilder } from "../case-builder.js";
import type { Builtin, NamedObject } from "../class-description.js";
import { type Hook, handOver, labelOf, type Protocol } from "../hooks.js";
import { show } from "../show.js";
import { SETATTR } from "./attribute-hooks.js";
import { builtinCalled, VALUE_TYPES } from "./builtin-bases.js";
import { changeAttribute, changeHook } from "./changes.js";
import { anyDescriptor, drawBase, fieldsOf, hooksOf, namesOf, showUsable } from "./library-classes.js";
import { defineAndUse, say, usableMembers } from "./own-classes.js";
import { repeatAcrossChanges } from "./repetition.js";

/** One way to make a twin of an object. */
export interface Route {
  readonly duplicate: (builder: CaseBuilder, original: Term) => Term;
  /** Those that only this way asks for. */
  readonly hooks: readonly Hook[];
  /** The object to use in place of one that it cannot be given, if there is any. */
  readonly choose?: (builder: CaseBuilder, wanted: NamedObject) => NamedObject | undefined;
}

export const copied = (builder: CaseBuilder, original: Term): Term =>
  call(builder.has("deep-copies") && builder.dice.chance(0.5) ? "copy.deepcopy" : "copy.copy", original);

/** The protocol is always given, since the default is an implementation's choice. */
export const pickled = ({ dice }: CaseBuilder, original: Term): Term =>
  call("pickle.loads", call("pickle.dumps", original, dice.pick([0, 1, 2, 2, 4, 4])));

/** For the instances of other libraries' classes. */
export const duplicated = (builder: CaseBuilder, original: Term): Term =>
  (builder.has("pickle") && builder.dice.chance(0.5) ? pickled : copied)(builder, original);

/** Shows these things about `twin`, in one step. */
export const showTwin = (builder: CaseBuilder, twin: Term, ...views: Term[]): Expression =>
  each(showUsable(builder, call("type", "twin"), ...views), "twin", list(twin));

const state = (name: string) => dict([str(name), str("state")]);

const STATE_HOOKS: readonly Hook[] = [
  { name: "__setstate__", signature: "self, state", good: [null] },
  {
    name: "__getstate__",
    signature: "self",
    good: [state("x"), state("x"), [null, state("x")], [state("y"), state("x")], null, false],
    bad: [1, [state("x")], [null, 1]],
  },
];

const REDUCTIONS: Pick<Hook, "good" | "bad"> = {
  good: [
    ["int", [3]],
    ["list", [], null, call("iter", list(1, 2))],
    ["dict", [], null, null, call("iter", list([1, 2]))],
  ],
  bad: [str("a"), 1, ["int"], ["int", list()], [1, []]],
};

const MAKING_HOOKS: readonly Hook[] = [
  {
    name: "__reduce__",
    signature: "self",
    ...REDUCTIONS,
    body: (site) => [
      returns([call("type", "self"), site.owner.builtin?.contents ?? [], dict([str("x"), labelOf(site)])]),
    ],
  },
  {
    name: "__reduce_ex__",
    signature: "self, protocol",
    ...REDUCTIONS,
    body: (site) => [returns(handOver(site, "self", "protocol"))],
  },
  { name: "__getnewargs__", signature: "self", good: [[], [], [1]], bad: [list(), null] },
  {
    name: "__getnewargs_ex__",
    signature: "self",
    good: [[[], dict()]],
    bad: [[], [[], dict([str("k"), 1])], [list(), dict()]],
  },
];

const drawHooks = ({ dice }: CaseBuilder, route: Route): Hook[] => [
  ...dice.some(route.hooks, 0.5),
  ...STATE_HOOKS,
  ...dice.sample(MAKING_HOOKS, 1),
];

/** It only ever holds a list, so identity tells a deep copy from a shallow one in any implementation. */
const SHARED = "shared";

function viewsOf(original: string, names: readonly string[], builtin: Builtin | undefined): Term[] {
  const [ours = null, theirs = null] = ["twin", original].flatMap((owner) => fieldsOf(owner, [SHARED]));
  return [
    compare("twin", "is", original),
    ...fieldsOf("twin", [...names, SHARED]),
    compare(ours, "is", theirs),
    ...(builtin ? [compare("twin", "==", original), ...fieldsOf("twin", ["args"])] : []),
  ];
}

function roundTrip(builder: CaseBuilder, route: Route, wanted: NamedObject): Line[] {
  const receiver = route.choose ? route.choose(builder, wanted) : wanted;
  if (!receiver) return [];
  const { name, type, asClass } = receiver;
  const views = asClass ? [compare("twin", "is", name)] : viewsOf(name, builder.names, type?.builtin);
  return [showTwin(builder, route.duplicate(builder, name), ...views)];
}

export function drawRoundTrips(builder: CaseBuilder, route: Route): Protocol {
  return { hooks: drawHooks(builder, route), use: (_, receiver) => roundTrip(builder, route, receiver) };
}

/** Gives one of the case's instances some state, and duplicates it again after each change. */
export function duplicateAcrossChanges(builder: CaseBuilder, route: Route): void {
  const { dice } = builder;
  const receiver = builder.anyInstance();
  const { name, type } = receiver;
  builder.add(assign(dot(name, builder.anyName()), builder.freshValue()));
  if (type?.hasDict) builder.add(assign(dot(name, SHARED), list(builder.freshValue())));
  repeatAcrossChanges(builder, roundTrip(builder, route, receiver), () =>
    dice.chance(0.6)
      ? changeHook(builder, receiver, dice.pick(drawHooks(builder, route)))
      : changeAttribute(builder, receiver, builder.anyName()),
  );
}

/** Members that a round trip must call, or must pass over. */
function bystanders(builder: CaseBuilder, builtin: Builtin | undefined): Line[] {
  const announced = (name: string, ...rest: Line[]) =>
    def(name, "self, *args", say(`Record.${name}`, "args"), ...rest);
  const made = send(call("super", "Record", "cls"), "__new__", "cls", ...(builtin ? ["*args"] : []));
  const filling = { list: ["append", "extend"], dict: ["__setitem__"] }[builtin?.name ?? ""] ?? [];
  return [
    announced("__init__"),
    def("__new__", "cls, *args", say("Record.__new__", "args"), returns(made)),
    announced("__getattr__", raise("AttributeError")),
    assign("y", anyDescriptor(builder)),
    ...filling.map((name) => announced(name)),
  ];
}

const PRIVATE_SLOT = "_Record__p";

const RECORD_BUILTINS = [...VALUE_TYPES, builtinCalled("ValueError")];

/** A class that keeps its state in several places at once: slots, inherited slots, a dictionary, a built-in base. */
export function duplicateRecord(builder: CaseBuilder, route: Route): void {
  const { dice } = builder;
  const base = drawBase(builder, 0.4, () => true);
  const builtin = base ? base.builtin : dice.chance(0.5) ? dice.pick(RECORD_BUILTINS) : undefined;
  const heritage = base ? { bases: [base] } : { builtin };
  const slots = (...names: string[]) =>
    usableMembers(
      builder,
      builtin?.isVariableSize ? [] : [assign("__slots__", builder.usable(names.map(str)))],
    );
  const spare = base || builtin ? [] : dice.some(["__dict__", "__weakref__"], 0.3);
  const hooks = dice.some([...drawHooks(builder, route), SETATTR], 0.22);
  const members = [
    ...(dice.chance(0.5) ? slots("x", "__p", SHARED, ...spare) : []),
    ...dice.some(bystanders(builder, builtin), 0.3),
    ...hooksOf(builder, "Record", heritage, hooks),
  ];
  const definitions = [defineClass("Record", namesOf(base ?? builtin), ...usableMembers(builder, members))];
  const hasHeir = dice.chance(0.35);
  if (hasHeir) definitions.push(defineClass("Entry", ["Record"], ...(dice.chance(0.6) ? slots("z") : [])));
  if (!builder.allows(definitions)) return;

  for (const { name } of definitions) builder.reserve(name);
  builder.reserve("record", null);
  const isCyclic = dice.chance(0.25);
  const stores = [
    ...dice
      .some(["x", hasHeir ? "z" : "y", ...(builder.has("private-names") ? [PRIVATE_SLOT] : [])], 0.7)
      .map((name) => assign(dot("record", name), builder.freshValue())),
    assign(dot("record", SHARED), list(isCyclic ? "record" : builder.freshValue())),
  ];
  const views = [
    ...viewsOf("record", ["x", "y", "z", PRIVATE_SLOT], builtin),
    ...(isCyclic ? [compare(item(dot("twin", SHARED), 0), "is", "twin")] : []),
  ];
  const look = () => showTwin(builder, route.duplicate(builder, "record"), ...views);
  const made = assign("record", call(hasHeir ? "Entry" : "Record", ...(builtin?.contents ?? [])));
  defineAndUse(builder, [...definitions, made], [...stores, look(), look()]);
}

/** What stands for itself, what is bound to an object, and two references to one object. */
export function duplicateMachinery(builder: CaseBuilder, route: Route): void {
  const { dice } = builder;
  const made = (original: Term, ...views: Term[]) =>
    showTwin(builder, route.duplicate(builder, original), ...views);
  const isItself = (original: Term) => show(compare(route.duplicate(builder, original), "is", original));
  const getter = def("get", "self", returns("self.x"));
  const inner = usableMembers(builder, [defineClass("Inner", [])]);
  const definitions = [defineClass("Cell", [], getter, ...inner), assign("cell", call("Cell"))];
  const uses = [
    isItself("Cell"),
    isItself("Cell.get"),
    ...inner.map(() => made(call("Cell.Inner"))),
    isItself(dice.pick(["len", "int", "NotImplemented", "Ellipsis", call("type", null)])),
    show(call(route.duplicate(builder, "cell.get"))),
    made(list("cell", "cell"), compare(item("twin", 0), "is", item("twin", 1)), dot(item("twin", 0), "x")),
    made(call("property", "Cell.get")),
    made(call("object")),
  ];
  defineAndUse(builder, [...definitions, assign("cell.x", builder.freshValue())], dice.sample(uses, 4));
}
