import {
  assign,
  call,
  compare,
  del,
  item,
  type Line,
  slice,
  str,
  type Term,
  term,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { NamedObject } from "../class-description.js";
import type { FeatureModule } from "../feature-module.js";
import { type Hook, LABEL, type Protocol } from "../hooks.js";
import { comparisonHook } from "../parts/operators.js";
import { GETITEM, ITER, LEN, MAPPING_KEYS, protocol } from "../parts/protocols.js";
import { withA } from "../probe-text.js";
import { show } from "../show.js";

const SETITEM: Hook = { name: "__setitem__", signature: "self, key, value", good: [null] };

const DELITEM: Hook = { name: "__delitem__", signature: "self, key", good: [null] };

const MISSING: Hook = { name: "__missing__", signature: "self, key", good: [LABEL] };

const CONTAINS: Hook = {
  name: "__contains__",
  signature: "self, key",
  good: [true, false, LABEL, 0],
  bad: [null, "self"],
};

const KEYS: readonly Term[] = [0, 1, -1, str("k"), [0, 1]];

function useItems(builder: CaseBuilder, { name }: NamedObject): Line {
  const { dice } = builder;
  const place = item(name, dice.chance(0.15) ? slice(0, 1) : dice.pick(KEYS));
  return dice.oneOf<Line>(
    () => show(place),
    () => show(place),
    () => assign(place, builder.freshValue()),
    () => del(place),
  );
}

const unpackMapping = (value: Term): Term => ({ kind: "dict", entries: [{ value: term(value) }] });

function drawContainers({ dice }: CaseBuilder): Protocol {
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

export const containers: FeatureModule<"containers"> = {
  name: "containers",
  summary: "Length, items and membership",
  themeChance: 0.17,
  signs: { words: "__len__ __getitem__ __setitem__ __delitem__ __contains__ __missing__" },
  probes: [
    withA("def __len__(self): return 1", "len(A())"),
    withA("def __getitem__(self, key): return key", "A()[1]"),
    withA("def __contains__(self, item): return True", "1 in A()"),
  ],
  hooks: drawContainers,
};
