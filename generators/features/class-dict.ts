import {
  assign,
  call,
  compare,
  defineClass,
  del,
  dict,
  dot,
  each,
  item,
  type Line,
  list,
  send,
  str,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import { dictOf } from "../parts/attributes.js";
import { examining } from "../parts/builtin-objects.js";
import { defineAndUse } from "../parts/own-classes.js";
import { withA } from "../probe-text.js";
import { show } from "../show.js";

function useClassDict(builder: CaseBuilder): void {
  const { dice } = builder;
  const owner = builder.anyClass().name;
  const proxy = dictOf(builder, owner);
  const name = builder.anyName();
  const key = str(name);
  const lines = dice.weighted<Line[]>([
    [
      3,
      [
        each(
          "key",
          "key",
          builder.usable(["__dict__", "__weakref__", "__hash__", "__doc__", ...builder.names].map(str)),
          compare("key", "in", proxy),
        ),
      ],
    ],
    [2, [show(send(proxy, "get", key))]],
    [0.5, [compare(send(proxy, "get", str("__dict__")), "is", send("A.__dict__", "get", str("__dict__")))]],
    [2, [dice.pick<Line>([assign(item(proxy, key), 1), del(item(proxy, key)), send(proxy, "clear")])]],
    [2, [assign("view", proxy), assign(dot(owner, name), builder.freshValue()), show(item("view", key))]],
    [1, [assign(item(send(proxy, "copy"), key), 0), show(send(proxy, "get", key))]],
    [
      builder.has("builtin-special-methods") ? 1 : 0,
      [
        show(
          send(
            item("A.__dict__", str(dice.pick(["__dict__", "__weakref__"]))),
            "__get__",
            dice.pick([builder.anyObject().name, 1]),
          ),
        ),
      ],
    ],
  ]);
  builder.add(...lines);
}

/** A proxy passes each read on to its mapping. */
function readThroughProxy(builder: CaseBuilder): void {
  const { dice } = builder;
  const reads = [
    call("str", "view"),
    call("list", send("view", dice.pick(["keys", "values", "items"]))),
    call("list", call("reversed", "view")),
    compare("view", dice.pick(["<", "==", "!="]), dict([0, 1])),
  ];
  defineAndUse(
    builder,
    [assign("view", call("types.MappingProxyType", dict([0, 1])))],
    dice.sample(reads, 3).map(show),
  );
}

/** The descriptors for `__dict__` and `__weakref__` belong to one class, or from 3.15 to all. */
function borrowStorageDescriptor(builder: CaseBuilder): void {
  if (!builder.has("builtin-reprs")) return;
  const name = str(builder.dice.pick(["__dict__", "__weakref__"]));
  const descriptor = item("Holder.__dict__", name);
  defineAndUse(
    builder,
    [defineClass("Holder", []), defineClass("Other", []), defineClass("Bare", [], assign("__slots__", []))],
    [
      list(compare(descriptor, "is", item("Other.__dict__", name)), dot(descriptor, "__doc__")),
      show(send(descriptor, "__get__", call(builder.dice.pick(["Bare", "Other"])))),
    ],
  );
}

export const classDict: FeatureModule<"class-dict"> = {
  name: "class-dict",
  summary: "A class's read-only mappingproxy",
  signs: {
    words: "types.MappingProxyType",
    attributes: { __dict__: ({ object }, scope) => scope.isClass(object) },
    calls: { vars: ({ args: [owner] }, scope) => owner !== undefined && scope.isClass(owner) },
  },
  probes: [withA("x = 1", "A.__dict__['x']"), withA("pass", "A.__dict__['x'] = 1")],
  steps: [
    { name: "borrow-storage-descriptor", weight: 1, generate: borrowStorageDescriptor },
    { name: "read-through-proxy", weight: 1.5, generate: readThroughProxy },
    { name: "use-class-dict", weight: 5, generate: useClassDict },
    examining("examine-mapping-proxy", 2.5, {
      makers: [call("types.MappingProxyType", dict([str("key"), 1], [1, 2]))],
      fields: "__class__",
      methods:
        "get keys values items copy __reversed__ __len__ __iter__ __contains__ __or__ __ror__ __ior__ __eq__ __lt__ __str__",
    }),
  ],
};
