import { FEATURE_NAMES, FEATURES, isFine, isModelled } from "../../../generators/feature-table.js";
import type { JsonFlag } from "../options.js";
import { colour, print, printJson } from "../output.js";

export function features({ json }: JsonFlag): void {
  const all = FEATURE_NAMES.map((name) => {
    const { summary, needs = [], since, isPrivate = false } = FEATURES[name];
    return {
      name,
      summary,
      needs,
      since,
      private: isPrivate,
      fine: isFine(name),
      modelled: isModelled(name),
    };
  });
  const width = Math.max(...FEATURE_NAMES.map(({ length }) => length));
  const lines = all.map((feature) => {
    const needs = feature.needs.length > 0 ? ` (needs ${feature.needs.join(", ")})` : "";
    const since = feature.since ? ` (from CPython ${feature.since})` : "";
    const remark =
      needs +
      since +
      (feature.fine ? " (small)" : "") +
      (feature.modelled ? "" : " (not modelled: only with --target)") +
      (feature.private ? " (only with --private-details)" : "");
    return `${colour.bold(feature.name.padEnd(width))}  ${feature.summary}${colour.dim(remark)}`;
  });
  if (json) printJson({ features: all });
  else print(lines.join("\n"));
}
