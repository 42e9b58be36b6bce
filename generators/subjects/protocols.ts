/** Truth, containers, iteration, calls, context managers, text and `dir`. */

import {
  and,
  assign,
  binary,
  call,
  choose,
  compare,
  del,
  each,
  fstring,
  item,
  keyword,
  type Line,
  list,
  or,
  raise,
  returns,
  send,
  slice,
  str,
  type Term,
  term,
  unary,
  when,
  within,
} from "../../program/build.js";
import { type Hook, HUGE, LABEL, labelOf, type Protocol } from "../hooks.js";
import type { Scene } from "../scene.js";
import { show, upToAddress } from "../show.js";
import type { Thing } from "../sketch.js";
import { comparisonHook } from "./comparisons.js";

/** A protocol whose operations are expressions on one object. */
function protocol(hooks: readonly Hook[], ...uses: ((value: string, scene: Scene) => Term)[]): Protocol {
  return { hooks, use: (scene, thing) => show(scene.dice.pick(uses)(thing.name, scene)) };
}

const LEN: Hook = {
  name: "__len__",
  signature: "self",
  good: [0, 2, 2],
  bad: [-1, str("2"), true, HUGE, 1.5, null, "self"],
  hazard: ["a-length-that-is-its-object", "self"],
};
const BOOL: Hook = { name: "__bool__", signature: "self", good: [true, false], bad: [1, 0, null] };

export const TRUTH = protocol(
  [BOOL, LEN],
  (value) => call("bool", value),
  (value) => unary("not", value),
  (value) => choose(value, str("yes"), str("no")),
  (value, { dice }) => dice.pick([or, and])(value, str("right")),
);

export const GETITEM: Hook = {
  name: "__getitem__",
  signature: "self, key",
  body: (site) => {
    const { scene } = site;
    if (!scene.avoids("endless-iteration") && scene.dice.chance(0.002)) return [returns(labelOf(site))];
    const end = raise(scene.dice.pick(["IndexError", "IndexError", "StopIteration", "LookupError"]));
    return [when(compare(show("key"), "==", 2), end), returns("key")];
  },
};
const SETITEM: Hook = { name: "__setitem__", signature: "self, key, value", good: [null] };
const DELITEM: Hook = { name: "__delitem__", signature: "self, key", good: [null] };
const MISSING: Hook = { name: "__missing__", signature: "self, key", good: [LABEL] };
const CONTAINS: Hook = {
  name: "__contains__",
  signature: "self, key",
  good: [true, false, LABEL, 0],
  bad: [null, "self"],
};
const ITER: Hook = {
  name: "__iter__",
  signature: "self",
  good: [call("iter", list(1, 5)), call("iter", list("b", 1))],
  bad: [list(1), null, "self"],
};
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
const MAPPING_KEYS: Hook = {
  name: "keys",
  signature: "self",
  good: [list(0, 1), [str("k")], call("iter", list(1))],
  bad: [1, null],
};

const KEYS: readonly Term[] = [0, 1, -1, str("k"), [0, 1]];

function useItems(scene: Scene, { name }: Thing): Line {
  const { dice } = scene;
  const place = item(name, dice.chance(0.15) ? slice(0, 1) : dice.pick(KEYS));
  return dice.oneOf<Line>(
    () => show(place),
    () => show(place),
    () => assign(place, scene.freshValue()),
    () => del(place),
  );
}

const unpackMapping = (value: Term): Term => ({ kind: "dict", entries: [{ value: term(value) }] });

export function containers({ dice }: Scene): Protocol {
  return dice.oneOf<Protocol>(
    () => ({ hooks: [GETITEM, SETITEM, DELITEM, ...dice.some([MISSING], 0.4)], use: useItems }),
    () =>
      protocol([CONTAINS, ITER, GETITEM, ...dice.some([comparisonHook("eq")], 0.4)], (value) =>
        compare(dice.pick([1, 7, "a"]), dice.pick(["in", "not in"]), value),
      ),
    () => protocol([CONTAINS, ITER], (value) => compare(5, "in", value)),
    () => protocol([LEN], (value) => call("len", value)),
    () =>
      protocol([MAPPING_KEYS, GETITEM, ...dice.some([ITER], 0.5)], (value) =>
        call("len", unpackMapping(value)),
      ),
  );
}

/** Every `__next__` draws on one short iterator, so that any loop ends. */
const NEXT: Hook = { name: "__next__", signature: "self", body: () => [returns(call("next", "stock"))] };

export function iteration({ dice }: Scene): Protocol {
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
        (value, scene) =>
          scene.has("builtin-reprs") ? call("iter", value) : compare(call("iter", value), "is", value),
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

export const CALLS: Protocol = {
  ...protocol(
    [{ name: "__call__", signature: "self, *args, **kwargs", good: [LABEL] }],
    (value) => call(value),
    (value) => call(value, 1, keyword("k", 2)),
    (value) => call("callable", value),
    (value) => send(value, "__call__", 1),
  ),
  host: "plain",
};

export const CONTEXT_MANAGERS: Protocol = {
  hooks: [
    { name: "__enter__", signature: "self", good: [LABEL] },
    {
      name: "__exit__",
      signature: "self, kind, error, traceback",
      good: [null, true, false, LABEL],
      bad: ["self"],
    },
  ],
  use: ({ dice }, { name }) => {
    const greeting = call("print", str("inside"), show("entered"));
    return within(name, "entered", greeting, ...dice.some([raise(call("ValueError", str("inside")))], 0.4));
  },
};

const textHook = (name: string, signature = "self"): Hook => ({
  name,
  signature,
  good: [LABEL],
  bad: [1, null],
});

const TEXTS: readonly ((value: Term) => Term)[] = [
  (value) => call("repr", value),
  (value) => call("str", value),
  (value) => call("format", value),
  (value) => call("format", value, str("s")),
  (value) => call("repr", list(value)),
  (value) => fstring(value),
  (value) => fstring(value, { conversion: "r" }),
  (value) => binary(str("%s"), "%", [value]),
  (value) => send(str("{}"), "format", value),
];

export const FORMATTING = protocol(
  [textHook("__repr__"), textHook("__str__"), textHook("__format__", "self, spec")],
  (value, scene) => upToAddress(scene, scene.dice.pick(TEXTS)(value)),
);

export const DIRECTORY = protocol(
  [
    {
      name: "__dir__",
      signature: "self",
      good: [list(str("y"), str("x"), str("x")), [str("x"), str("f")]],
      bad: [1, null, list(1, str("x"))],
    },
  ],
  (value, { names }) => each("name", "name", call("dir", value), compare("name", "in", names.map(str))),
  (value, scene) => compare(str(scene.anyName()), "in", call("dir", value)),
  (value, scene) => (scene.root ? call("type", call("dir", value)) : call("list", call("dir", value))),
);
