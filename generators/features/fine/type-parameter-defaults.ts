import type { TypeParameter } from "../../../program/syntax.js";
import type { FeatureModule } from "../../feature-module.js";
import { lines } from "../../probe-text.js";

const hasDefault = ({ typeParameters = [] }: { readonly typeParameters?: readonly TypeParameter[] }) =>
  typeParameters.some((parameter) => parameter.default);

export const typeParameterDefaults: FeatureModule<"type-parameter-defaults"> = {
  name: "type-parameter-defaults",
  summary: "Defaults of type parameters",
  requires: ["type-parameters"],
  since: "3.13",
  isFine: true,
  signs: { syntax: { class: hasDefault, function: hasDefault, typeAlias: hasDefault } },
  probes: [lines("class A[T = int]: pass", "A.__type_params__[0].__default__ is int")],
};
