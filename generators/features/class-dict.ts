import {
  assign,
  call,
  compare,
  del,
  dict,
  dot,
  each,
  item,
  type Line,
  send,
  str,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import { dictOf } from "../parts/attributes.js";
import { examining } from "../parts/builtin-objects.js";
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
    { name: "use-class-dict", weight: 5, generate: useClassDict },
    examining("examine-mapping-proxy", 2.5, {
      makers: [call("types.MappingProxyType", dict([str("k"), 1], [1, 2]))],
      fields: "__class__",
      methods:
        "get keys values items copy __reversed__ __len__ __iter__ __contains__ __or__ __ror__ __ior__ __eq__ __lt__ __str__",
    }),
  ],
};
