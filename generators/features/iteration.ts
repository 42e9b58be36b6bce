import { assign, call, compare, each, list, returns, send, str, type Term } from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import type { Hook, Protocol } from "../hooks.js";
import { GETITEM, ITER, LEN, protocol } from "../parts/protocols.js";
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
    () => ({
      ...protocol(
        [{ ...ITER, body: () => [returns("self")] }, NEXT],
        collect,
        (value) => call("next", value),
        (value) => each(call("next", value, str("end")), "_", call("range", dice.pick([1, 6]))),
      ),
      setUp: assign("stock", call("iter", call("range", 5))),
    }),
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
};
