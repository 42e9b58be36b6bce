import type { FeatureModule } from "../../feature-module.js";
import { lines } from "../../probe-text.js";

const withPair = (step: string) =>
  lines("import collections", "A = collections.namedtuple('A', ['x'])", step);

export const namedTupleMethods: FeatureModule<"named-tuple-methods"> = {
  name: "named-tuple-methods",
  summary: "_make, _replace, _asdict, _fields and the options of namedtuple",
  requires: ["named-tuples"],
  isFine: true,
  signs: {
    words: "._make ._replace ._asdict ._fields",
    calls: { "collections.namedtuple": ({ keywords }) => keywords.length > 0 },
  },
  probes: [withPair("A(1)._replace(x=2).x"), withPair("A._make([1]).x")],
};
