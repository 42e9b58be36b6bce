import {
  assign,
  binary,
  bytes,
  call,
  compare,
  def,
  defineClass,
  del,
  dot,
  item,
  type Line,
  list,
  raise,
  returns,
  send,
  slice,
  str,
  type Term,
  within,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import type { Hook, Protocol } from "../hooks.js";
import { defineAndUse, guarded, say } from "../parts/own-classes.js";
import { reporter } from "../parts/special-methods.js";
import { withA } from "../probe-text.js";
import { show } from "../show.js";

const VIEW = call("memoryview", bytes("12"));

const BUFFER: Hook = {
  name: "__buffer__",
  signature: "self, flags",
  good: [VIEW],
  bad: [bytes("12"), null, "self"],
};

const RELEASE: Hook = { name: "__release_buffer__", signature: "self, view", good: [null, 1] };

/** Each takes a buffer and releases it before it ends. */
const CONSUMERS: readonly ((value: Term) => Term)[] = [
  (value) => call("list", call("bytes", value)),
  (value) => call("list", binary(bytes("0"), "+", value)),
  (value) => call("list", send(bytes("-"), "join", list(value, value))),
  (value) => call("list", send(bytes("012"), "replace", value, value)),
  (value) => compare(value, "in", bytes("012")),
  (value) => send(bytes("012"), "find", value),
  (value) => send(bytes("123"), "startswith", value),
  (value) => call("str", value, str("ascii")),
  (value) => call("int", value),
  (value) => compare(VIEW, "==", value),
  // These fail once they hold the buffer.
  (value) => send(bytes("-"), "join", list(value, 1)),
  (value) => send(bytes("012"), "replace", value, 1),
];

const LOOKS: readonly Term[] = [
  send("view", "tolist"),
  list("view.nbytes", "view.readonly", call("len", "view")),
  item("view", 0),
  call("list", call("bytes", "view")),
  compare("view", "==", bytes("12")),
];

/** A view is always released by `with`, since it is up to the collector when a dropped one goes. */
function useBuffer({ dice }: CaseBuilder, name: string): Line {
  if (dice.chance(0.55)) return show(dice.pick(CONSUMERS)(name));
  const view = dice.chance(0.8)
    ? call("memoryview", name)
    : send(name, "__buffer__", dice.pick([0, 0, 1, 284]));
  return within(view, "view", say("inside", dice.pick(LOOKS)), ...dice.some([raise("ValueError")], 0.2));
}

const BUFFERS: Protocol = { hooks: [BUFFER, RELEASE], use: (builder, { name }) => useBuffer(builder, name) };

/** The exporter is given back the view that it gave, once, when the last view made from that is released. */
function trackViews(builder: CaseBuilder): void {
  const { dice } = builder;
  const give = def(
    "__buffer__",
    "self, flags",
    say("exported", "flags"),
    assign("self.view", VIEW),
    returns("self.view"),
  );
  const takeBack = def(
    "__release_buffer__",
    "self, view",
    say(
      "released",
      compare("view", "is", call("getattr", "self", str("view"), null)),
      send("view", "tolist"),
    ),
    ...dice.some(
      [dice.pick<Line>([send("view", "release"), guarded(call("memoryview", "view")), raise("ValueError")])],
      0.5,
    ),
  );
  const isBytes = dice.chance(0.35);
  const members = isBytes ? [takeBack, ...dice.some([give], 0.4)] : [give, takeBack];
  // The report of a failed release may show the exporter.
  if (dice.chance(0.4)) members.push(def("__repr__", "self", say("shown"), returns(str("Holder"))));
  const second = dice.pick([
    call("memoryview", "first"),
    item("first", slice(1, null)),
    call("memoryview", "subject"),
  ]);
  const ends = dice.sample(["first", "second"], 2).map((view) => send(view, "release"));
  defineAndUse(
    builder,
    [
      defineClass("Holder", isBytes ? ["bytes"] : [], ...members),
      assign("subject", call("Holder", ...(isBytes ? [bytes("34")] : []))),
    ],
    [
      useBuffer(builder, "subject"),
      useBuffer(builder, "subject"),
      [
        assign("first", call("memoryview", "subject")),
        assign("second", second),
        show(list(send("second", "tolist"), compare("first.obj", "is", "subject"))),
        ...dice.some([send("subject.view", "release")], 0.3),
        ...ends,
        dice.pick([send("first", "release"), dot("first", "nbytes"), compare("first", "==", "second")]),
      ],
    ],
  );
}

/** The method that takes a buffer back is the one that the class has by then. */
function changeExporter(builder: CaseBuilder): void {
  const place = `Holder.${RELEASE.name}`;
  const changes = [
    assign(place, reporter("added", null)),
    assign(place, reporter("replaced", null)),
    del(place),
  ];
  builder.add(
    defineClass("Holder", [], assign(BUFFER.name, reporter("exported", VIEW))),
    assign("subject", call("Holder")),
    ...changes.map((change) => within(call("memoryview", "subject"), "view", change)),
  );
}

/** A built-in exporter refuses the flags that it cannot meet. */
function askBuiltins(builder: CaseBuilder): void {
  const { dice } = builder;
  for (const flags of dice.sample([0, 1, 4, 12, 2 ** 40], 3))
    builder.add(show(send(send(dice.pick([VIEW, VIEW, bytes("12")]), "__buffer__", flags), "tolist")));
  if (dice.chance(0.2)) builder.add(send(VIEW, "__buffer__"));
  builder.add(show(send(VIEW, "__reduce_ex__", 2)));
}

export const buffers: FeatureModule<"buffers"> = {
  name: "buffers",
  summary: "__buffer__ and __release_buffer__",
  since: "3.12",
  themeChance: 0.05,
  signs: { words: "__buffer__ __release_buffer__ memoryview" },
  probes: [
    withA("def __buffer__(self, flags): return memoryview(b'a')", "memoryview(A()).nbytes"),
    withA("def __buffer__(self, flags): return memoryview(b'a')", "bytes(A())"),
    withA(
      [
        "def __buffer__(self, flags): return memoryview(b'a')",
        "def __release_buffer__(self, view): print(1)",
      ],
      "memoryview(A()).release()",
    ),
  ],
  hooks: () => BUFFERS,
  steps: [
    { name: "track-views", weight: 5, generate: trackViews },
    { name: "change-exporter", weight: 2, generate: changeExporter },
    { name: "ask-builtin-buffers", weight: 1.5, generate: askBuiltins },
  ],
};
