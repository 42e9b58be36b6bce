import { assign, call, compare, dot, each, item, list, send, str, type Term } from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import { DEFAULT_HOOKS, VALUE_TYPE_NAMES } from "../inspection/words.js";
import { examining } from "../parts/builtin-objects.js";
import { callByHand } from "../parts/descriptors.js";
import { outcome, withOutcome } from "../parts/driving.js";
import { defineAndUse } from "../parts/own-classes.js";
import { lines } from "../probe-text.js";
import { builtinRepr, show } from "../show.js";

const BUILTIN_DESCRIPTORS: readonly Term[] = (
  [
    ["object", "__init__"],
    ["object", "__eq__"],
    ["object", "__class__"],
    ["object", "__format__"],
    ["object", "__init_subclass__"],
    ["object", "__new__"],
    ["type", "__name__"],
    ["type", "__mro__"],
    ["type", "__base__"],
    ["type", "__call__"],
    ["type", "mro"],
    ["type", "__prepare__"],
    ["int", "__add__"],
    ["list", "append"],
    ["dict", "fromkeys"],
    ["property", "fget"],
  ] as const
).map(([owner, name]) => item(`${owner}.__dict__`, str(name)));

function useBuiltinDescriptor(builder: CaseBuilder): void {
  const { dice } = builder;
  const descriptor = dice.pick(BUILTIN_DESCRIPTORS);
  const receiver = builder.anyObject().name;
  const used = dice.oneOf<Term>(
    () => callByHand(builder, descriptor),
    () => call(send(descriptor, "__get__", receiver), ...dice.pick([[], [1]])),
    () => call(descriptor, ...dice.pick<Term[]>([[], [receiver], [receiver], [receiver, 1]])),
    () => dot(descriptor, dice.pick(["__name__", "__qualname__", "__objclass__"])),
    () => dot(send(descriptor, "__get__", receiver), dice.pick(["__name__", "__qualname__", "__self__"])),
    () => builtinRepr(dice.chance(0.5) ? descriptor : send(descriptor, "__get__", receiver)),
  );
  builder.add(show(used));
}

const entry = (owner: string, name: string) => item(`${owner}.__dict__`, str(name));

const DESCRIPTOR_FIELDS = "__name__ __qualname__ __objclass__";

/** A descriptor of each kind, and an object that it applies to. */
const FITTING: readonly (readonly [owner: string, name: string, receiver: Term])[] = [
  ["str", "upper", str("x")],
  ["int", "__neg__", true],
  ["int", "from_bytes", true],
  ["object", "__subclasshook__", "a"],
  ["BaseException", "args", call("KeyError", 1)],
  ["property", "fget", call("property")],
];

/** Each kind tells its names, and binds with or without an owner. What it gives may be named for the heir. */
function surveyDescriptors(builder: CaseBuilder): void {
  if (!withOutcome(builder)) return;
  for (const [owner, name, receiver] of builder.dice.sample(FITTING, 2)) {
    const heir = call("type", receiver);
    const fields = builder.usable(DESCRIPTOR_FIELDS.split(" ").map(str));
    const namesOf = (read: Term) => each(show(call("getattr", read, "name", null)), "name", fields);
    const bindings = [[receiver], [receiver, heir], [null, heir], [null]];
    builder.add(namesOf(entry(owner, name)));
    builder.add(namesOf(dot(owner === "object" ? "type" : heir, name)));
    builder.add(each(outcome(dot(entry(owner, name), "__get__"), "*given"), "given", bindings));
  }
}

const SPECIAL_FIELDS = ["__name__", "__qualname__", "__module__", "__doc__", "__bases__", "__annotations__"];

/** A built-in method words its complaints by how it was reached, and a field checks whose it is. */
function misuseInherited(builder: CaseBuilder): void {
  const { dice } = builder;
  const { name, asClass } = builder.anyObject();
  const method = dice.pick(asClass ? ["mro", "__instancecheck__"] : ["__dir__", "__format__", "__eq__"]);
  const field = item("type.__dict__", str(dice.pick(SPECIAL_FIELDS)));
  const step = dice.oneOf(
    () => send(name, method, 1, 2),
    () => call(call("getattr", name, str(method)), 1, 2),
    () => send(field, "__set__", "int", str("k")),
  );
  builder.add(show(step));
}

const isTelling = (word: string) => word === "object" || word === "type" || VALUE_TYPE_NAMES.has(word);

const METHOD_PAIRS = [
  ["append", "pop"],
  ["__len__", "__iter__"],
];

/** Two methods of one object differ, though they are of one type and have one `__self__`. */
function compareMethods(builder: CaseBuilder): void {
  const reads = builder.dice.pick(METHOD_PAIRS).map((name) => dot("examined", name));
  const docs = reads.map((read) => call("isinstance", dot(read, "__doc__"), "str"));
  defineAndUse(
    builder,
    [assign("examined", list())],
    [
      each(each(compare("one", "==", "other"), "other", reads), "one", reads),
      ...(builder.has("builtin-reprs")
        ? [list(...docs, call("isinstance", "list.pop.__doc__", "str"), "len.__module__")]
        : []),
    ],
  );
}

export const builtinDescriptors: FeatureModule<"builtin-descriptors"> = {
  name: "builtin-descriptors",
  summary: "Slot wrappers, method descriptors and getsets of built-in types",
  themeChance: 0.14,
  signs: {
    words: "__objclass__",
    attributes: {
      "*": ({ object, name }, scope) => isTelling(scope.wordOf(object)) && !DEFAULT_HOOKS.test(name),
    },
  },
  probes: [lines("int.__add__(1, 2)"), lines("'append' in list.__dict__"), lines("str.upper('a')")],
  steps: [
    {
      name: "survey-builtin-descriptors",
      weight: 4,
      uses: ["builtin-special-methods"],
      generate: surveyDescriptors,
    },
    { name: "compare-builtin-methods", weight: 1, generate: compareMethods },
    {
      name: "use-builtin-descriptor",
      weight: 6,
      uses: ["builtin-special-methods"],
      generate: useBuiltinDescriptor,
    },
    {
      name: "misuse-inherited-method",
      weight: 3,
      uses: ["builtin-special-methods"],
      generate: misuseInherited,
    },
    examining("examine-unbound-builtin", 2.5, {
      makers: [
        "object.__init__",
        "object.__ne__",
        "int.__add__",
        "list.append",
        "type.mro",
        entry("dict", "fromkeys"),
        entry("object", "__init_subclass__"),
      ],
      fields: DESCRIPTOR_FIELDS,
      methods: "__get__ __call__",
    }),
    examining("examine-method-wrapper", 2.5, {
      makers: [dot(list(), "__len__"), dot(call("object"), "__eq__")],
      fields: `${DESCRIPTOR_FIELDS} __self__`,
      methods: "__call__ __eq__",
    }),
    examining("examine-builtin-function", 2.5, {
      makers: [dot(list(), "append"), "dict.fromkeys", "object.__new__", "callable"],
      fields: "__name__ __qualname__ __self__",
      methods: "__call__ __eq__",
    }),
    examining("examine-builtin-instance", 2.5, {
      makers: [call("object"), 3, list(1, 2), call("iter", list(1))],
      fields: "__class__",
      methods: "__setattr__ __delattr__ __getattribute__ __eq__ __ne__ __lt__",
    }),
    examining("examine-int", 2.5, {
      makers: [3],
      fields: "__class__",
      methods: "__add__ __rsub__ __pow__ __rpow__ __neg__ __bool__ __index__ __hash__",
    }),
    examining("examine-list", 2.5, {
      makers: [list(1, 2)],
      fields: "__class__",
      methods: "__add__ __mul__ __rmul__ __iadd__ __imul__ __setitem__ __delitem__ __len__ __init__",
    }),
    examining("examine-iterator", 2.5, {
      makers: [call("iter", list()), call("iter", list(1))],
      fields: "__class__",
      methods: "__next__ __iter__ __length_hint__",
    }),
  ],
  favours: { "call-builtin-type": 3, "miscall-builtin": 4 },
};
