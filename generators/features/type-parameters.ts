import {
  assign,
  call,
  compare,
  def,
  defineClass,
  dot,
  each,
  generic,
  item,
  keyword,
  type Line,
  list,
  or,
  returns,
  send,
  str,
  type Term,
  typeAlias,
  typeParameter,
} from "../../program/build.js";
import type { TypeParameter } from "../../program/syntax.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import { always } from "../inspection/queries.js";
import { drawBoxMembers, namesIn, usesOfBox } from "../parts/generic-classes.js";
import { defineAndSample, drawBase, fieldsOf, namesOf, showUsable } from "../parts/library-classes.js";
import { defineAndUse, say, usableMembers } from "../parts/own-classes.js";
import { body, lines } from "../probe-text.js";
import { show } from "../show.js";

/** The printing shows when, and how often, a lazy part is evaluated. */
const lazy = (label: string, value: Term) => or(say(label), value);

/** `seen` is a name that the parameter's scope should see. */
function drawParameter(builder: CaseBuilder, name: string, seen: Term): TypeParameter {
  const { dice } = builder;
  const bound = dice.pick([undefined, lazy("bound", seen), [lazy("constraints", seen), "str"]]);
  const hasDefault = builder.has("type-parameter-defaults") && dice.chance(0.3);
  return typeParameter(name, { bound, default: hasDefault ? lazy("default", "int") : undefined });
}

function showParameters(builder: CaseBuilder, owner: string): Line {
  const parts = [
    "__bound__",
    "__constraints__",
    ...(builder.has("type-parameter-defaults") ? ["__default__"] : []),
  ];
  return each(
    showUsable(builder, "part.__name__", ...fieldsOf("part", parts)),
    "part",
    dot(owner, "__type_params__"),
  );
}

function defineGenericClass(builder: CaseBuilder): void {
  const { dice } = builder;
  const base = drawBase(builder, 0.7, () => true);
  const name = builder.allowsName("__private") && dice.chance(0.15) ? "__Item" : "Item";
  const method = generic(
    [drawParameter(builder, "Other", "inner")],
    def("get", "self", returns(namesIn([name, "Other", ...(builder.has("super") ? ["__class__"] : [])]))),
  );
  const header = [
    ...namesOf(base),
    ...(base?.metaclass ? dice.some([keyword("metaclass", base.metaclass.name)], 0.5) : []),
  ];
  const members = [assign("inner", "int"), assign("held", name), method, ...drawBoxMembers(builder, base)];
  const definition = generic([drawParameter(builder, name, "Box")], defineClass("Box", header, ...members));
  const own = [
    showParameters(builder, "Box"),
    showParameters(builder, "Box.get"),
    show(send("Box", "get", null)),
    showUsable(builder, compare("Box.held", "is", item("Box.__type_params__", 0)), "Box.get.__qualname__"),
    [defineClass("Crate", ["Box"]), show(namesIn("Crate.__type_params__"))],
  ];
  const uses = [...own, ...dice.sample(usesOfBox(builder, base), own.length)];
  defineAndSample(builder, ["Box"], [definition], uses, 7);
}

function defineAlias(builder: CaseBuilder): void {
  const { dice } = builder;
  const first = drawParameter(builder, "Item", "int");
  const parameters = [first, ...dice.some(["*Items", "**Spec"], first.default ? 0 : 0.15)];
  const alias = generic(parameters, typeAlias("Alias", lazy("value", list("inner", "Item.__name__"))));
  const shelf = defineClass("Shelf", [], ...usableMembers(builder, [assign("inner", 1), alias]));
  const uses = [
    showParameters(builder, "Shelf.Alias"),
    // The value sees the class as it is when it is first asked for.
    [assign("Shelf.inner", 2), show("Shelf.Alias.__value__")],
    show(["Shelf.Alias.__value__", "Shelf.Alias.__name__"]),
    call("repr", item("Shelf.Alias", "int")),
    assign("Shelf.Alias.__name__", str("Other")),
    defineClass("Crate", ["Shelf.Alias"]),
    call("isinstance", 1, "Shelf.Alias"),
  ];
  defineAndUse(builder, [shelf], dice.sample(uses, 4));
}

const isGeneric = (node: { readonly typeParameters?: unknown }) => node.typeParameters !== undefined;

export const typeParameters: FeatureModule<"type-parameters"> = {
  name: "type-parameters",
  summary: "Type parameters and the type statement",
  requires: ["class-getitem", "metadata"],
  since: "3.12",
  isUnmodelled: true,
  themeChance: 0.04,
  signs: { syntax: { class: isGeneric, function: isGeneric, typeAlias: always } },
  probes: [
    lines("class A[T]: pass", "A.__type_params__[0].__name__"),
    lines(body("A[T]", "x = T"), "A.x.__name__"),
  ],
  steps: [
    { name: "define-generic-class", weight: 8, generate: defineGenericClass },
    { name: "define-type-alias", weight: 2.5, generate: defineAlias },
  ],
};
