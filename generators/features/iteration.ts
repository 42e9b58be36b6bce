import {
  assign,
  binary,
  call,
  compare,
  def,
  defineClass,
  del,
  each,
  leave,
  list,
  loop,
  returns,
  send,
  str,
  type Term,
  when,
} from "../../program/build.js";
import { changed } from "../../program/changed.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import type { Hook, Protocol } from "../hooks.js";
import { GETITEM, ITER, LEN, protocol } from "../parts/protocols.js";
import { reporter, reportingHook } from "../parts/special-methods.js";
import { withA } from "../probe-text.js";

const REVERSED: Hook = {
  name: "__reversed__",
  signature: "self",
  good: [call("iter", list(5, 1))],
  bad: [list(1), 1],
};

const LENGTH_HINT: Hook = {
  name: "__length_hint__",
  signature: "self",
  good: [0, 2, "NotImplemented"],
  bad: [-1, str("2"), null],
};

/** Every `__next__` draws on one short iterator, so that any loop ends. */
const NEXT: Hook = { name: "__next__", signature: "self", body: () => [returns(call("next", "stock"))] };

function drawIteration({ dice }: CaseBuilder): Protocol {
  const collect = (value: Term) => each("part", "part", value);
  return dice.oneOf<Protocol>(
    () =>
      protocol(
        [ITER, GETITEM, ...dice.some([LEN, LENGTH_HINT], 0.5)],
        collect,
        (value) => call(dice.pick(["list", "tuple"]), value),
        (value) => send(call("iter", value), "__length_hint__"),
        (value) => list(`*${value}`),
        // Implementations name the types of their iterators as they please.
        (value, builder) =>
          builder.has("builtin-reprs") ? call("iter", value) : compare(call("iter", value), "is", value),
      ),
    () => protocol([REVERSED, GETITEM, LEN], (value) => collect(call("reversed", value))),
    () =>
      changed(
        protocol(
          [changed(ITER, { body: () => [returns("self")] }), NEXT],
          collect,
          (value) => call("next", value),
          (value) => each(call("next", value, str("end")), "_", call("range", dice.pick([1, 6]))),
        ),
        { setUp: assign("stock", call("iter", call("range", 5))) },
      ),
  );
}

/** A loop looks `__next__` up afresh for each item. */
function changeNextInLoop(builder: CaseBuilder): void {
  const iterator = defineClass(
    "Holder",
    [],
    def("__iter__", "self", returns("self")),
    reportingHook("Holder", "__next__", 1),
  );
  const change = builder.dice.pick([
    del("Holder.__next__"),
    assign("Holder.__next__", null),
    assign("Holder.__next__", reporter("later", call("next", call("iter", [])))),
  ]);
  builder.add(
    iterator,
    assign("rounds", 0),
    loop(
      "part",
      call("Holder"),
      assign("rounds", binary("rounds", "+", 1)),
      when(compare("rounds", "==", 3), leave("break")),
      change,
    ),
  );
}

export const iteration: FeatureModule<"iteration"> = {
  name: "iteration",
  summary: "Iterators and reversal",
  themeChance: 0.17,
  signs: { words: "__iter__ __next__ __reversed__ __length_hint__ iter next reversed" },
  probes: [
    withA("def __iter__(self): return iter([1])", "list(A())"),
    withA("def __next__(self): return 1", "next(A())"),
  ],
  hooks: drawIteration,
  steps: [{ name: "change-next-in-loop", weight: 0.6, generate: changeNextInLoop }],
};
