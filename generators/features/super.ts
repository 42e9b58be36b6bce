import {
  type Argument,
  assign,
  call,
  def,
  defineClass,
  del,
  dot,
  each,
  item,
  keyword,
  type Line,
  lambda,
  list,
  returns,
  send,
  str,
  type Term,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import { layersOf } from "../class-description.js";
import type { FeatureModule } from "../feature-module.js";
import { deepest, SPARE_NAME, superOf } from "../parts/attributes.js";
import { examining } from "../parts/builtin-objects.js";
import { SCRATCH } from "../parts/scratch-class.js";
import { B_OF_A, body, withA } from "../probe-text.js";
import { builtinRepr, show } from "../show.js";

const SUPER_FIELDS = ["__thisclass__", "__self__", "__self_class__"];

function useSuperObject(builder: CaseBuilder): void {
  const { dice } = builder;
  const receiver = builder.anyObject();
  const name = builder.anyName();
  const start = builder.anyClass().name;
  const unbound = call("super", start);
  const proxy = dice.chance(0.75) ? superOf(builder, receiver) : unbound;
  const fields = [...(builder.has("super-attributes") ? builder.usable(SUPER_FIELDS) : []), "__class__"];
  const step = dice.weighted<() => Line>([
    [2, () => show(fields.map((key) => dot(proxy, key)))],
    [
      builder.has("builtin-special-methods") ? 2 : 0,
      () =>
        show(
          dot(
            send(proxy, "__get__", dice.pick([receiver.name, receiver.name, builder.anyObject().name, 1])),
            name,
          ),
        ),
    ],
    [1, () => show(dot(unbound, name))],
    [1, () => (dice.chance(0.5) ? assign(dot(proxy, name), 1) : del(dot(proxy, name)))],
    [1, () => show(dice.pick([call("len", proxy), item(proxy, 0), call(proxy)]))],
    [1, () => builtinRepr(proxy)],
    [
      1.5,
      () =>
        show(
          call(
            "super",
            ...dice.pick<Argument[]>([
              [keyword("k", 1)],
              [1],
              [start, 1],
              [1, "a"],
              [start, "a", 1],
              ["a", "a"],
              [start, null],
            ]),
          ),
        ),
    ],
    [1, () => assign(dot(builder.anyClass().name, name), unbound)],
    [0.3, () => show(dot(call("super.__new__", "super"), name))],
    [0.3, () => show(dot(call("super", start, null), name))],
    [
      builder.avoids("binding-an-uninitialised-super") ? 0 : 0.05,
      () => show(send(call("super.__new__", "super"), "__get__", 1)),
    ],
  ])();
  builder.add(step);
}

/** The first argument and the `__class__` cell are found by the compiler, wherever they are. */
function useImplicitArguments(builder: CaseBuilder): void {
  const { dice } = builder;
  const found = call("getattr", call("super"), str(builder.anyName()), null);
  const method = dice.oneOf<Line>(
    () => def("g", "this", returns(found)),
    () => def("g", "*args", returns(found)),
    () => def("g", "self", del("self"), returns(found)),
    () => def("g", "self", assign("self", builder.anyObject().name), returns(found)),
    () => def("g", "self", returns(list(lambda("", "self"), found))),
    () => def("g", "self", returns(call(lambda("", found)))),
    () => def("g", "self", returns(call(lambda("other", found), "self"))),
    () => def("g", "self", returns(each(found, "_", [1]))),
    () => assign("g", call(lambda("self", found), null)),
  );
  const outside = assign(`${SCRATCH}.g`, lambda("self", found));
  builder.reserve(SCRATCH);
  builder.add(
    defineClass(SCRATCH, [builder.anyClass().name], method),
    ...dice.some([outside], 0.1),
    show(send(call(SCRATCH), "g")),
  );
}

/** Reads through `super` from each class of an MRO, and shows what the value found was bound to. */
function startSuperEverywhere(builder: CaseBuilder): void {
  const { dice, descriptorClasses } = builder;
  const receiver = deepest(builder);
  const layers = layersOf(receiver);
  const reporter = lambda("*args", show("args"));
  const descriptor = descriptorClasses.find(({ builtin }) => !builtin);
  const [value, isMethod] = dice.pick<[Term, boolean]>([
    [reporter, true],
    [call("classmethod", reporter), true],
    [call("property", reporter), false],
    descriptor ? [call(descriptor.name), false] : [call("classmethod", reporter), true],
  ]);
  const found = call("getattr", call("super", "start", receiver.name), str(SPARE_NAME), lambda("", null));
  const place = dot(dice.prefer(layers, ({ bases }) => bases.length === 0).name, SPARE_NAME);
  const starts = layers.map(({ name }) => name);
  builder.add(assign(place, value), each(show(isMethod ? call(found) : found), "start", starts), del(place));
}

/** A class that is both below the start and an instance of it is searched as a subclass. */
function startAtOwnMetaclass(builder: CaseBuilder): void {
  builder.hasLostClass = true;
  builder.add(
    defineClass("Upper", ["type"], assign("f", lambda("*args", "args"))),
    defineClass("Middle", ["Upper"]),
    defineClass("Lower", ["Middle", keyword("metaclass", "Middle")]),
    show(send(call("super", "Middle", "Lower"), "f")),
  );
}

export const superObjects: FeatureModule<"super"> = {
  name: "super",
  summary: "super in all its forms, and the __class__ cell",
  themeChance: 0.3,
  signs: { words: "super __classcell__" },
  probes: [
    withA("def f(self): return 1", body("B(A)", "def f(self): return super().f()"), "B().f()"),
    withA("def f(self): return 1", B_OF_A, "super(B, B()).f()"),
  ],
  steps: [
    { name: "use-super-object", weight: 2.5, generate: useSuperObject },
    { name: "super-without-arguments", weight: 1, generate: useImplicitArguments },
    { name: "start-super-everywhere", weight: 7, generate: startSuperEverywhere },
    { name: "start-at-own-metaclass", weight: 0.6, generate: startAtOwnMetaclass },
    examining("examine-super", 0.6, {
      makers: [call("super", "A", "A"), call("super", "A"), call("super", "object", "a")],
      fields: "__thisclass__ __self__ __self_class__",
      methods: "__get__",
    }),
    examining("examine-uninitialised-super", 0.6, {
      makers: [call("super.__new__", "super")],
      fields: "__thisclass__ __self__ __self_class__",
      methods: "__getattribute__",
    }),
  ],
};
