import type { Clause } from "../../../program/syntax.js";
import type { FeatureModule } from "../../feature-module.js";
import { awaitedProbe, EMPTY_ASYNC_ITERATOR } from "../../probe-text.js";

const hasAsyncClause = ({ clauses }: { clauses: readonly Clause[] }) =>
  clauses.some(({ isAsync }) => isAsync);

export const asyncComprehensions: FeatureModule<"async-comprehensions"> = {
  name: "async-comprehensions",
  summary: "async for in a comprehension",
  requires: ["async-for"],
  isFine: true,
  signs: { syntax: { comprehension: hasAsyncClause, dictComprehension: hasAsyncClause } },
  probes: [awaitedProbe(EMPTY_ASYNC_ITERATOR, "print([x async for x in A()])")],
};
