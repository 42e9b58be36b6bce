/**
 * Aims at one specialised instruction: classes that suit it, a loop that uses it, and changes to what it assumes.
 * No other generator uses these names, since an endless `__getitem__` would hang its steps.
 */

import {
  assign,
  call,
  def,
  defineClass,
  del,
  dict,
  dot,
  item,
  keyword,
  type Line,
  lambda,
  list,
  loop,
  returns,
  send,
  set,
  str,
  type Term,
} from "../../program/build.js";
import { isStatement } from "../../program/walk.js";
import type { CaseBuilder } from "../case-builder.js";
import { say, usableLines, usableMembers } from "../parts/own-classes.js";
import { hotLoop, type Part, TURNS } from "./loop.js";
import { drawFunction, drawMember, type Member } from "./members.js";
import { consumed, drawSite, type Site, typeTests } from "./sites.js";

interface Root {
  readonly name: string;
  readonly given: readonly Term[];
  /** CPython has an instruction for each way in which a built-in method takes its arguments. */
  readonly methods: readonly string[];
}

const root = (name: string, given: Term[], methods = ""): Root => ({
  name,
  given,
  methods: methods.match(/\w+/g) ?? [],
});

const ROOTS: readonly (readonly [weight: number, root: Root])[] = [
  [16, root("object", [])],
  [2, root("list", [list(1, 2)], "append count copy index")],
  [2, root("dict", [dict([str("k"), 1], [0, 2])], "get copy fromkeys")],
  [1, root("tuple", [[1, 2]], "count")],
  [1, root("str", [str("ab")], "upper split")],
  [1, root("int", [1], "bit_length real")],
  [0.5, root("float", [1.5], "is_integer")],
  [0.5, root("set", [list(1)], "add")],
  [1, root("Exception", [], "args")],
  [3, root("types.ModuleType", [str("specimen")])],
];

/** What a metaclass may do to the reading and calling of its classes. */
const METACLASS_MEMBERS = [
  assign("__getattribute__", "object.__getattribute__"),
  assign("__getattribute__", "object.__getattribute__"),
  assign("__getattribute__", lambda("cls, name", call("type.__getattribute__", "cls", "name"))),
  assign("__getattr__", lambda("cls, name", str("Maker.__getattr__"))),
];

/** With so many parts, half of all draws need some feature that the case has off. */
const MOST_DRAWS = 6;

export function useSpecialised(builder: CaseBuilder, turns: number): void {
  for (let draws = 0; draws < MOST_DRAWS; draws++) if (tryToAdd(builder, turns)) return;
}

function tryToAdd(builder: CaseBuilder, turns: number): boolean {
  const { dice } = builder;
  // It scales the choices that mostly raise, since CPython compiles no loop that raises in every turn.
  const risk = turns === TURNS.compiled ? 0.1 : 1;
  const base = dice.weighted(ROOTS);
  const site = drawSite(dice, base.methods);
  const member = drawMember(builder, site, risk);
  const receiver = dice.chance(site.name === "__instancecheck__" ? 1 : 0.1 + 0.2 * risk)
    ? "Child"
    : "specimen";
  const hasMetaclass = dice.chance(receiver === "Child" ? 0.75 : 0.15);
  const isHook = site.name.startsWith("__") && !site.isOfClass;
  const owners =
    receiver === "Child" && hasMetaclass
      ? ["Maker", ...(isHook ? [] : ["Parent", "Parent"])]
      : ["Parent", "Parent", "Child"];

  const isReady = builder.add(
    drawFunction(builder, "first", site, risk),
    drawFunction(builder, "second", site, risk),
    ...(member.setUp ?? []),
    assign("member", member.value),
    ...defineClasses(
      builder,
      base,
      site,
      dice.chance(1 - 0.2 * risk) ? dice.pick(owners) : undefined,
      hasMetaclass,
    ),
    assign("specimen", call(site.isOfClass ? "Sibling" : "Child", ...base.given)),
    ...usableLines(builder, dice.sample(instanceChanges(builder, site), dice.between(0, 2))),
  );
  if (!isReady) return false;

  const uses = [
    ...dice.sample(site.uses(receiver), dice.between(1, 2)),
    ...dice.sample(typeTests(receiver), Number(dice.chance(0.3))),
  ];
  const lines = usableLines(
    builder,
    uses.map((use) => (isStatement(use) ? use : consumed(dice, use, risk))),
  );
  const repeated: Part = { lines, isRepeated: true };
  const changes = Array.from({ length: dice.between(1, 3) }, () =>
    drawChange(builder, base, site, member, owners),
  );
  const parts = usableLines(builder, changes).map((change) => ({
    lines: [change],
    isRepeated: dice.chance(0.08),
  }));
  const again = dice.some([repeated], 0.6);
  return (
    lines.length > 0 &&
    builder.add(...hotLoop(builder, [repeated, ...parts, ...again], { turns, locals: ["specimen"] }))
  );
}

/** `Parent` has two heirs with one layout, `Child` and `Sibling`. The `owner` holds the member. */
function defineClasses(
  builder: CaseBuilder,
  base: Root,
  { name }: Site,
  owner: string | undefined,
  hasMetaclass: boolean,
): Line[] {
  const { dice } = builder;
  const hasSlots = dice.chance(0.25);
  const slots = (...names: string[]) => (hasSlots ? [assign("__slots__", names.map(str))] : []);
  const hasRoom = base.name !== "int" && base.name !== "tuple" && (owner !== "Parent" || name !== "x");
  const held = (kind: string) => (kind === owner ? [assign(name, "member")] : []);
  const rival = (chance: number) =>
    dice.some([assign(name, dice.pick(["second", call("property", "second")]))], chance);
  const throughSuper = usableMembers(builder, [
    def("read", "self", returns(dot(call("super"), name))),
    def("run", "self", returns(send(call("super"), name))),
  ]);
  const exit = name === "__enter__" ? [assign("__exit__", lambda("*args", say("__exit__")))] : [];
  const header = [
    ...(base.name === "object" ? [] : [base.name]),
    ...(hasMetaclass ? [keyword("metaclass", "Maker")] : []),
  ];
  const metaclasses = [
    defineClass("Maker", ["type"], ...dice.sample(METACLASS_MEMBERS, dice.between(0, 1)), ...held("Maker")),
    defineClass("OtherMaker", ["Maker"], ...rival(0.7)),
  ];
  return [
    ...(hasMetaclass ? metaclasses : []),
    defineClass("Parent", header, ...slots(...(hasRoom ? ["x"] : [])), ...held("Parent"), ...exit),
    defineClass("Child", ["Parent"], ...slots(), ...held("Child"), ...throughSuper),
    defineClass("Sibling", ["Parent"], ...slots(), ...rival(0.7)),
  ];
}

/** An instance keeps its attributes in the object, in a dictionary that shares its keys, or in one of its own. */
function instanceChanges(builder: CaseBuilder, site: Site): Line[] {
  const name = site.name.startsWith("__") ? "x" : site.name;
  const value = builder.dice.pick([str("entry"), builder.freshValue(), "second"]);
  const entries = dict([str(name), value]);
  return [
    assign(dot("specimen", name), value),
    assign(dot("specimen", name), value),
    assign(item("specimen.__dict__", str(name)), value),
    assign(item("specimen.__dict__", str(name)), value),
    assign("specimen.__dict__", entries),
    assign("specimen.__dict__", call(call("type", str("Entries"), ["dict"], dict()), entries)),
    assign(item("specimen.__dict__", call(call("type", str("Key"), ["str"], dict()), str(name))), value),
    assign(item("specimen.__dict__", 1), 1),
    assign("specimen.__getattr__", "second"),
    loop("left", str("abcdefghijklmnopqrstuvwABCDEFGHIJKLM"), call("setattr", "specimen", "left", 1)),
  ];
}

function drawChange(
  builder: CaseBuilder,
  base: Root,
  site: Site,
  { changes = [] }: Member,
  owners: readonly string[],
): Line {
  const { dice } = builder;
  const owner = dice.pick(owners);
  const place = dot(owner, site.name);
  const hook = dot(
    owner,
    dice.pick(["__getattribute__", "__getattr__", "__setattr__", "__bool__", "__new__"]),
  );
  return dice.weighted<() => Line>([
    [changes.length > 0 ? 6 : 0, () => dice.pick(changes)],
    [3, () => assign(place, dice.pick(["second", "second", call("property", "second"), "member", null]))],
    [2, () => del(place)],
    [3, () => dice.pick(instanceChanges(builder, site))],
    [1.5, () => dice.pick([del("specimen.x"), del("specimen.__dict__"), send("specimen.__dict__", "clear")])],
    [3, () => assign("specimen.__class__", dice.pick(["Sibling", "Sibling", "Parent"]))],
    [1, () => assign("Child.__bases__", ["Sibling"])],
    [owners.includes("Maker") ? 3 : 0, () => assign("Child.__class__", "OtherMaker")],
    [1.5, () => assign(hook, "second")],
    [site.isOfClass ? 2 : 0, () => assign("Child.__abstractmethods__", set(str("x")))],
    [
      1.5,
      () =>
        assign(
          "specimen",
          dice.pick(["Child", "Sibling", null, call("Sibling", ...base.given), call("Child", ...base.given)]),
        ),
    ],
  ])();
}
