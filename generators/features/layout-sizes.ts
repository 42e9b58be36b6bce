import { binary, call, dot, each, type Term } from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import { SCRATCH } from "../parts/scratch-class.js";
import { defineTwins, TWIN } from "../parts/twins.js";
import { withA } from "../probe-text.js";
import { show } from "../show.js";

function measure(builder: CaseBuilder): void {
  const { dice } = builder;
  const isTwinned = dice.chance(0.3) && defineTwins(builder);
  const kinds = isTwinned
    ? [TWIN, SCRATCH]
    : [...builder.classes, ...builder.metaclasses].map(({ name }) => name);
  const sizes = ["__basicsize__", "__itemsize__", "__dictoffset__", "__weakrefoffset__"].map((name) =>
    dot("kind", name),
  );
  // The room that a built-in value takes for its contents is the allocator's business, not the object model's.
  const plain = builder.instances.filter(({ type }) => !builder.root || type?.builtin?.name === "tuple");
  const flag = binary(dot("kind", "__flags__"), "&", 2 ** dice.pick([9, 10, 14, 20]));
  const measured = dice.weighted<() => Term>([
    [6, () => each(sizes, "kind", kinds)],
    [
      plain.length > 0 ? 3 : 0,
      () => call(dice.pick(["sys.getsizeof", "object.__sizeof__"]), dice.pick(plain).name),
    ],
    [0.7, () => each(flag, "kind", [...kinds, "bool"])],
  ])();
  builder.add(show(measured));
}

export const layoutSizes: FeatureModule<"layout-sizes"> = {
  name: "layout-sizes",
  summary: "Sizes and offsets of instances",
  isPrivate: true,
  modules: ["sys"],
  signs: {
    words: "__basicsize__ __itemsize__ __dictoffset__ __weakrefoffset__ __flags__ __sizeof__ sys.getsizeof",
  },
  probes: [withA("pass", "A.__basicsize__"), withA("pass", "import sys", "sys.getsizeof(A())")],
  steps: [{ name: "measure-layout", weight: 5, generate: measure }],
};
