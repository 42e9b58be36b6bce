import {
  assign,
  call,
  compare,
  def,
  defineClass,
  each,
  item,
  type Line,
  lambda,
  list,
  send,
  str,
  type Term,
} from "../../program/build.js";
import type { ExpressionOf } from "../../program/syntax.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import { VALUE_TYPES } from "../parts/builtin-bases.js";
import { afterCollection, COLLECT_TEXT, dropMortal, NOTE, START_LOG } from "../parts/collection.js";
import { drawBase, namesOf } from "../parts/library-classes.js";
import { usableMembers } from "../parts/own-classes.js";
import { lines } from "../probe-text.js";

const callback = (label: string) => lambda(`dead, ${NOTE}`, call("note", str(label)));
const watch = (watcher: Term) => send("watchers", "append", watcher);

/** The steps that start to watch `mortal`, and what shows whether it has gone. */
type Watch = readonly [start: Line[], sign: Term];

function drawWatch({ dice }: CaseBuilder, isHashedQuietly: boolean): Watch {
  const reference = (label: string, kind = "weakref.ref") => watch(call(kind, "mortal", callback(label)));
  const ofEach = (view: Term) => each(view, "watcher", "watchers");
  const areDead = ofEach(compare(call("watcher"), "is", null));
  const held = (kind: string, fill: Line): Watch => [
    [watch(call(kind)), fill],
    ofEach(call("len", "watcher")),
  ];
  const container = item("watchers", 0);
  // A dead proxy raises as soon as it is used, which hides the log.
  return dice.weighted<Watch>([
    [
      4,
      [
        [reference("first"), ...dice.some([reference("second"), watch(call("weakref.ref", "mortal"))], 0.5)],
        areDead,
      ],
    ],
    [1.5, [[defineClass("Watcher", ["weakref.ref"]), reference("subclass", "Watcher")], areDead]],
    [
      1.5,
      [
        [reference("proxy", "weakref.proxy")],
        dice.pick([null, null, ofEach(call("isinstance", "watcher", "Mortal"))]),
      ],
    ],
    [1, [[watch(call("weakref.WeakMethod", "mortal.get", callback("method")))], areDead]],
    [
      1.5,
      [[watch(call("weakref.finalize", "mortal", "log.append", str("finalize")))], ofEach("watcher.alive")],
    ],
    [1, held("weakref.WeakValueDictionary", assign(item(container, 1), "mortal"))],
    [isHashedQuietly ? 1 : 0, held("weakref.WeakKeyDictionary", assign(item(container, "mortal"), 1))],
    [isHashedQuietly ? 1 : 0, held("weakref.WeakSet", send(container, "add", "mortal"))],
  ]);
}

function watchMortal(builder: CaseBuilder): void {
  const { dice } = builder;
  const base = drawBase(builder, 0.55);
  const builtin = base ? base.builtin : dice.chance(0.25) ? dice.pick(VALUE_TYPES) : undefined;
  const slots = assign("__slots__", [str("cycle"), ...(base?.hasWeakref ? [] : [str("__weakref__")])]);
  const members = usableMembers(builder, [
    ...dice.some([slots], builtin || !builder.mayDeclareSlots() ? 0 : 0.25),
    ...dice.some([def("__del__", `self, ${NOTE}`, call("note", str("Mortal.__del__")))], 0.2),
  ]);
  const definition = defineClass("Mortal", namesOf(base ?? builtin), def("get", "self"), ...members);
  // A container looks its key up again as that dies.
  const [start, sign] = drawWatch(builder, !base);
  if (!builder.allows([definition, ...start, afterCollection(builder, sign)])) return;

  builder.reserve("Mortal");
  builder.reserve("mortal", null);
  const made = assign("mortal", call("Mortal", ...(builtin?.contents ?? [])));
  builder.add(START_LOG, assign("watchers", list()), definition, made, ...start);
  const look = afterCollection(builder, call("sorted", "log"), sign);
  // A reference that dies first calls nothing.
  if (dice.chance(0.12)) builder.add(send("watchers", "clear"), look);
  dropMortal(builder, look);
}

const hasCallback = ({ args }: ExpressionOf<"call">) => args.length > 1;

const probe = (look: string) =>
  lines(
    "import gc, weakref",
    "class A: pass",
    "a = A()",
    "log = []",
    "watcher = weakref.ref(a, log.append)",
    "del a",
    `${COLLECT_TEXT} and ${look}`,
  );

export const weakCallbacks: FeatureModule<"weak-callbacks"> = {
  name: "weak-callbacks",
  summary: "Weak references whose objects die, seen after gc.collect()",
  requires: ["weak-references", "gc-module"],
  themeChance: 0.04,
  signs: {
    words: "weakref.finalize weakref.WeakMethod weakref.WeakValueDictionary weakref.WeakSet",
    calls: { "weakref.ref weakref.proxy": hasCallback },
  },
  probes: [probe("len(log)"), probe("watcher() is None")],
  steps: [{ name: "watch-mortal", weight: 10, generate: watchMortal }],
};
