import type { Expression } from "../../../program/syntax.js";
import type { FeatureModule } from "../../feature-module.js";
import { lines } from "../../probe-text.js";

const hasStar = ({ items }: { items: readonly Expression[] }) => items.some(({ kind }) => kind === "starred");

export const starDisplays: FeatureModule<"star-displays"> = {
  name: "star-displays",
  summary: "Unpacking into a list or a tuple, as in (*a,)",
  isFine: true,
  signs: { syntax: { tuple: hasStar, list: hasStar } },
  probes: [lines("x = [1]", "(*x,)"), lines("x = [1]", "[0, *x]")],
};
