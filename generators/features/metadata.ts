import {
  annotate,
  assign,
  binary,
  call,
  choose,
  compare,
  def,
  defineClass,
  del,
  dict,
  dot,
  item,
  keyword,
  type Line,
  returns,
  str,
  type Term,
  term,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import { always } from "../inspection/queries.js";
import { examining } from "../parts/builtin-objects.js";
import { metadataKeys, SCRATCH } from "../parts/scratch-class.js";
import { withA } from "../probe-text.js";
import { builtinRepr, show } from "../show.js";

function rename(builder: CaseBuilder): void {
  const { dice } = builder;
  const { name: instance, type = builder.anyClass() } = builder.anyInstance();
  // The scratch name may have been bound again since the instance was made, to a built-in value.
  const key = dice.pick(metadataKeys(builder).filter((it) => it !== "__doc__" || type.name !== SCRATCH));
  const owner = key === "__doc__" || dice.chance(0.92) ? dice.pick(type.mro).name : "int";
  const change = dice.weighted<Line>([
    [6, assign(dot(owner, key), str(dice.pick(["Renamed", "outer.Renamed", "builtins"])))],
    [2, assign(dot(owner, key), dice.pick([1, null, str("a\0b")]))],
    // The docstrings of built-in types, which this would uncover, are prose and no part of the object model.
    [key === "__doc__" && builder.metaclasses.length > 0 ? 0 : 2, del(dot(owner, key))],
  ]);
  // So would an "instance" that a constructor has replaced with a string.
  const mayBeBuiltIn = builder.isAbout("constructors") || builder.isAbout("metaclass-constructors");
  const own = key === "__doc__" && mayBeBuiltIn ? [] : [call("getattr", instance, str(key), null)];
  if (!builder.add(change, show([dot(owner, key), dot(type.name, key), ...own]))) return;
  // Each message and repr has its own idea of a class's name.
  builder.add(
    dice.pick([call("getattr", instance, str("missing")), builtinRepr(instance), builtinRepr(owner)]),
  );
}

function describe(builder: CaseBuilder): void {
  const { dice } = builder;
  const body = dice.some<Line>(
    [
      str("About Z."),
      assign("__qualname__", dice.pick([str("Outer.Z"), 1])),
      assign("__module__", str("elsewhere")),
      assign("__doc__", call("property", "show")),
      annotate("x", "int", 1),
      defineClass("Inner", []),
    ],
    0.3,
  );
  const annotations = (owner: Term) =>
    call("sorted", call("getattr", owner, str("__annotations__"), [str("absent")]));
  builder.reserve(SCRATCH);
  const header = dice.some([builder.anyClass().name], 0.6);
  const members = body.filter((member) => builder.allows([defineClass(SCRATCH, [], member)]));
  if (!builder.add(defineClass(SCRATCH, header, ...members))) return;
  const inner = builder.has("class-qualnames")
    ? [dot(call("getattr", SCRATCH, str("Inner"), SCRATCH), "__qualname__")]
    : [];
  builder.add(show([...metadataKeys(builder).map((key) => dot(SCRATCH, key)), ...inner]));
  if (dice.chance(0.5)) return;
  const owner = dice.pick([SCRATCH, "A"]);
  const change = dice.pick([
    assign(dot(owner, "__annotations__"), dict([str("y"), 1])),
    del(dot(owner, "__annotations__")),
  ]);
  builder.add(
    ...dice.some([change], 0.5),
    annotations(SCRATCH),
    ...dice.some([annotations(call(SCRATCH))], 0.3),
  );
}

/** Each message cuts a long name short at a length of its own. */
function useLongName(builder: CaseBuilder): void {
  const long = call("Long");
  const uses = [
    dot(long, "x"),
    call(long),
    binary(long, "+", long),
    compare(long, "<", long),
    del("Long.x"),
    term("Long.x"),
  ];
  builder.add(
    defineClass("Long", []),
    assign("Long.__name__", str("N".repeat(210))),
    ...builder.dice.sample(uses, 2),
  );
}

/** A built-in descriptor asks its class for a name, through any hook, and only once. */
function nameDescriptor(builder: CaseBuilder): void {
  const name = show(dot(item("Owner.__dict__", str("x")), "__qualname__"));
  const answer = returns(
    choose(
      compare("name", "==", str("__qualname__")),
      builder.dice.pick([1, str("Claimed")]),
      call("type.__getattribute__", "cls", "name"),
    ),
  );
  const naming = defineClass(
    "Naming",
    ["type"],
    ...builder.dice.some([def("__getattribute__", "cls, name", answer)], 0.5),
  );
  const owner = defineClass("Owner", [keyword("metaclass", "Naming")], assign("__slots__", [str("x")]));
  builder.add(naming, owner, name, assign("Owner.__qualname__", str("Renamed")), name);
}

export const metadata: FeatureModule<"metadata"> = {
  name: "metadata",
  summary: "Names, modules, docstrings and annotations of classes and functions",
  themeChance: 0.14,
  signs: {
    words: "__qualname__ __module__ __doc__ __annotations__ __annotate__ __type_params__",
    syntax: { annotatedAssign: always },
    writes: { __name__: always },
    rules: ["reassign.name"],
  },
  probes: [withA("pass", "A.__qualname__"), withA("'text'", "A.__doc__"), withA("pass", "A.__module__")],
  steps: [
    { name: "rename-class", weight: 4, generate: rename },
    { name: "describe-class", weight: 2, generate: describe },
    { name: "name-builtin-descriptor", weight: 0.7, generate: nameDescriptor },
    { name: "use-long-name", weight: 0.5, generate: useLongName },
    examining("examine-new-class", 2.5, {
      makers: [
        call("type", str("Fresh"), [], dict()),
        call("type", str("Fresh"), [], dict([str("__annotations__"), dict()])),
      ],
      fields:
        "__name__ __qualname__ __module__ __doc__ __annotations__ __annotate__ __type_params__ __abstractmethods__ __text_signature__ __base__ __bases__",
      methods:
        "mro __instancecheck__ __subclasscheck__ __subclasshook__ __init_subclass__ __prepare__ __subclasses__",
    }),
    examining("examine-annotations", 2.5, {
      makers: ["g", call("type", str("Fresh"), [], dict()), call("classmethod", "g")],
      fields: "__annotations__ __annotate__",
      methods: "__eq__",
    }),
    examining("examine-builtin-type", 2.5, {
      makers: ["int", "type", "types.ModuleType", "types.FunctionType"],
      fields: "__name__ __qualname__ __abstractmethods__ __base__ __bases__ __annotations__ __annotate__",
      methods: "__instancecheck__ __subclasscheck__",
    }),
  ],
};
