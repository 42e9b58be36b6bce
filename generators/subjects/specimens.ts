/**
 * A sweep over the built-in objects that make up the object model. Any of their fields is read, set or
 * deleted, and any of their methods is called, with fitting arguments or not.
 */

import {
  type Argument,
  assign,
  call,
  compare,
  del,
  dict,
  dot,
  item,
  keyword,
  type Line,
  lambda,
  list,
  send,
  str,
  type Term,
} from "../../program/build.js";
import type { Feature } from "../features.js";
import type { Move, Scene } from "../scene.js";
import { builtinRepr, show } from "../show.js";
import { withG } from "./functions.js";

interface Specimen {
  readonly theme: Feature;
  /** Each makes an object that no other case can see, or one that refuses every change. */
  readonly makers: readonly Term[];
  readonly fields: string;
  readonly methods: string;
}

const entry = (owner: string, name: string) => item(`${owner}.__dict__`, str(name));
const CALLABLE = lambda("*args", dict([str("k"), 1]));
const DESCRIPTOR_FIELDS = "__name__ __qualname__ __objclass__";

const SPECIMENS: readonly Specimen[] = [
  {
    theme: "function-attributes",
    makers: ["g", lambda("", 0)],
    fields:
      "__name__ __qualname__ __doc__ __module__ __defaults__ __kwdefaults__ __dict__ __annotations__ __annotate__ __type_params__ __closure__ __code__",
    methods: "__get__ __call__",
  },
  {
    theme: "function-attributes",
    makers: [
      send("g", "__get__", "a"),
      call("types.MethodType", call("functools.partial", "g"), 1),
      call("types.MethodType", "callable", "a"),
    ],
    fields: "__func__ __self__ __name__ __class__ tag",
    methods: "__get__ __call__ __eq__ __lt__ __getattribute__",
  },
  ...(["classmethod", "staticmethod"] as const).map(
    (wrapper): Specimen => ({
      theme: `${wrapper}s`,
      makers: [
        call(wrapper, "g"),
        call(wrapper, "g"),
        call(wrapper, null),
        call(`${wrapper}.__new__`, wrapper),
      ],
      fields:
        "__func__ __wrapped__ __name__ __module__ __dict__ __annotations__ __annotate__ __isabstractmethod__",
      methods: "__get__ __init__",
    }),
  ),
  {
    theme: "properties",
    makers: [call("property", "g"), call("property"), call("property", null, "g", "g", str("Given."))],
    fields: "fget fset fdel __doc__ __name__ __isabstractmethod__",
    methods: "__get__ __set__ __delete__ __set_name__ __init__",
  },
  {
    theme: "super",
    makers: [call("super", "A", "A"), call("super", "A"), call("super", "object", "a")],
    fields: "__thisclass__ __self__ __self_class__",
    methods: "__get__",
  },
  {
    theme: "class-dict",
    makers: [call("types.MappingProxyType", dict([str("k"), 1], [1, 2]))],
    fields: "__class__",
    methods:
      "get keys values items copy __reversed__ __len__ __iter__ __contains__ __or__ __ror__ __ior__ __eq__ __lt__ __str__",
  },
  {
    theme: "metadata",
    makers: [
      call("type", str("Fresh"), [], dict()),
      call("type", str("Fresh"), [], dict([str("__annotations__"), dict()])),
    ],
    fields:
      "__name__ __qualname__ __module__ __doc__ __annotations__ __annotate__ __type_params__ __abstractmethods__ __text_signature__ __base__ __bases__",
    methods:
      "mro __instancecheck__ __subclasscheck__ __subclasshook__ __init_subclass__ __prepare__ __subclasses__",
  },
  {
    theme: "metadata",
    makers: ["int", "type", "types.ModuleType", "types.FunctionType"],
    fields: "__name__ __qualname__ __abstractmethods__ __base__ __bases__",
    methods: "__instancecheck__ __subclasscheck__",
  },
  {
    theme: "builtin-descriptors",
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
  },
  {
    theme: "builtin-descriptors",
    makers: [dot(list(), "__len__"), dot(call("object"), "__eq__")],
    fields: `${DESCRIPTOR_FIELDS} __self__`,
    methods: "__call__ __eq__",
  },
  {
    theme: "builtin-descriptors",
    makers: [dot(list(), "append"), "dict.fromkeys", "object.__new__", "callable"],
    fields: "__name__ __qualname__ __self__",
    methods: "__call__ __eq__",
  },
  {
    theme: "builtin-descriptors",
    makers: [call("object"), 3, list(1, 2), call("iter", list(1))],
    fields: "__class__",
    methods: "__setattr__ __delattr__ __getattribute__ __eq__ __ne__ __lt__",
  },
  {
    theme: "builtin-descriptors",
    makers: [3],
    fields: "__class__",
    methods: "__add__ __rsub__ __pow__ __rpow__ __neg__ __bool__ __index__ __hash__",
  },
  {
    theme: "builtin-descriptors",
    makers: [list(1, 2)],
    fields: "__class__",
    methods: "__add__ __mul__ __rmul__ __iadd__ __imul__ __setitem__ __delitem__ __len__ __init__",
  },
  {
    theme: "builtin-descriptors",
    makers: [call("iter", list()), call("iter", list(1))],
    fields: "__class__",
    methods: "__next__ __iter__ __length_hint__",
  },
];

const VALUES: readonly Term[] = [
  1,
  1,
  null,
  str("k"),
  str("k"),
  [],
  [1],
  dict(),
  dict([str("k"), 2]),
  CALLABLE,
];

function drawArguments({ dice }: Scene): Argument[] {
  const count = dice.weighted([
    [3, 0],
    [8, 1],
    [4, 2],
    [1, 3],
  ]);
  const given = Array.from({ length: count }, () => dice.pick<Term>([...VALUES, 2, "a", "A", "A"]));
  return [...given, ...dice.some([keyword("k", 1)], 0.08)];
}

function changeField(scene: Scene, field: string): Line {
  const { dice } = scene;
  const place = dot("specimen", field);
  const value =
    field === "__code__" && dice.chance(0.7)
      ? dice.pick<Term>(["g.__code__", dot(CALLABLE, "__code__")])
      : dice.pick(VALUES);
  return dice.chance(0.7) ? assign(place, value) : del(place);
}

/** A dictionary is shown by its keys, since `show` names only its type. */
function showField(field: string): Line {
  const place = dot("specimen", field);
  return /^__(annotations|dict|kwdefaults)__$/.test(field) ? show(call("sorted", place)) : show(place);
}

function examine(scene: Scene, { makers, fields, methods }: Specimen): void {
  const { dice } = scene;
  const maker = dice.pick(makers);
  scene.reserve("specimen", null);
  if (!withG(scene, assign("specimen", maker))) return;
  const [first = "", second = first] = dice.sample(fields.split(" "), 2);
  for (let operations = dice.between(2, 4); operations > 0; operations--) {
    const method = dice.pick(methods.split(" "));
    const lines = dice.weighted<() => Line[]>([
      [3, () => [showField(dice.pick([first, second]))]],
      [4, () => [changeField(scene, first), showField(first)]],
      [5, () => [show(send("specimen", method, ...drawArguments(scene)))]],
      [1, () => [show(call(call("getattr", "specimen", str(method)), ...drawArguments(scene)))]],
      [1, () => [builtinRepr("specimen")]],
      [1, () => [list(compare("specimen", "==", maker), compare("specimen", "!=", dice.pick(makers)))]],
      [0.5, () => [compare(call("hash", "specimen"), "==", call("hash", "specimen"))]],
    ])();
    scene.add(...lines);
  }
}

const CONSTRUCTORS: readonly Term[] = [
  "property",
  "classmethod",
  "staticmethod",
  "super",
  "object",
  "types.MethodType",
  "types.MappingProxyType",
  call("type", call("iter", list())),
  call("type", "callable"),
  call("type", null),
];

const KEYWORDS = ["fget", "fgt", "FSET", "doc", "docs", "mapping"];

function construct(scene: Scene): void {
  const { dice } = scene;
  const type = dice.pick(CONSTRUCTORS);
  const given = [...drawArguments(scene), ...dice.some([keyword(dice.pick(KEYWORDS), dict())], 0.4)];
  scene.add(show(dice.chance(0.9) ? call(type, ...given) : call("object.__new__", type)));
}

export const SPECIMEN_MOVES: readonly Move[] = [
  ...SPECIMENS.map(
    (specimen): Move => ({
      theme: specimen.theme,
      weight: specimen.theme === "super" || specimen.theme === "properties" ? 0.7 : 2,
      play: (scene) => examine(scene, specimen),
    }),
  ),
  { theme: "builtin-descriptors", weight: 4, play: construct },
  { theme: "constructors", weight: 1, play: construct },
];
