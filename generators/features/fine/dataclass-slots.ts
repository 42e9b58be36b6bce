import type { ExpressionOf } from "../../../program/syntax.js";
import type { FeatureModule } from "../../feature-module.js";
import { body, lines } from "../../probe-text.js";

const hasRecentOption = ({ keywords }: ExpressionOf<"call">) =>
  keywords.some(({ name }) => name === "slots" || name === "kw_only" || name === "match_args");

const point = (option: string, step: string) =>
  lines("import dataclasses", `@dataclasses.dataclass(${option}=True)`, body("A", "x: int = 1"), step);

export const dataclassSlots: FeatureModule<"dataclass-slots"> = {
  name: "dataclass-slots",
  summary: "The slots, kw_only and match_args options of dataclasses",
  requires: ["dataclasses"],
  since: "3.10",
  isFine: true,
  signs: { calls: { "dataclasses.dataclass dataclasses.make_dataclass dataclasses.field": hasRecentOption } },
  probes: [point("slots", "A().x"), point("kw_only", "A(x=2).x")],
};
