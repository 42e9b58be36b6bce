// Rewrites measured.ts and measured-orders.ts in runtime/versions/: npm run measure-built-ins -- PYTHON...
import { writeFileSync } from "node:fs";
import { inCheckout } from "../checkout.js";
import { type Build, describeBuilds } from "./builds.js";

interface DescribedType {
  readonly base: string | null;
  readonly name: string;
  readonly sizes: readonly number[];
  readonly collected: boolean;
  readonly final: boolean;
  readonly attributes: readonly [name: string, kind: string][];
  readonly undocumented: readonly string[];
}

interface BuiltIns extends Build {
  readonly types: Record<string, DescribedType>;
  readonly modules: Record<string, string[]>;
}

const builds = describeBuilds<BuiltIns>("describe_built_ins.py");

/** The oldest build of a minor version speaks for its start. */
const releases = builds.map(({ version: [, minor, patch] }, index) =>
  builds[index - 1]?.version[1] === minor ? `3.${minor}.${patch}` : `3.${minor}`,
);

/** Merges one list of names per build into `always later:3.10- gone:-3.12`. */
function spans(lists: readonly (readonly string[])[]): string {
  return [...new Set([...lists].reverse().flat())]
    .flatMap((name) => {
      const has = lists.map((list) => list.includes(name));
      const starts = [...has.keys()].filter((index) => has[index] && !has[index - 1]);
      return starts.map((start) => {
        const span = `${start > 0 ? releases[start] : ""}-${releases[has.indexOf(false, start)] ?? ""}`;
        return span === "-" ? name : `${name}:${span}`;
      });
    })
    .join(" ");
}

/** One entry for each release that changes the value. */
function changes<Value>(values: readonly (Value | undefined)[]): Record<string, Value> {
  const entries = values.flatMap((value, index) => (value ? [[releases[index], value] as const] : []));
  return Object.fromEntries(entries.filter(([, value], i) => `${value}` !== `${entries[i - 1]?.[1]}`));
}

function measure(key: string): object {
  const types = builds.map((build) => build.types[key]);
  const { base, collected, final } = types.findLast(Boolean) ?? {};
  const name = changes(types.map((type) => type?.name));
  const sizes = changes(types.map((type) => type?.sizes));
  const sizedAsBase = builds.every(
    (build, index) => !types[index] || `${build.types[base ?? ""]?.sizes}` === `${types[index].sizes}`,
  );
  const attributes = ["wrapper", "method", "classMethod", "member", "getSet", "none", "value"].map((kind) => [
    kind,
    spans(types.map((type) => type?.attributes.filter(([, k]) => k === kind).map(([n]) => n) ?? [])),
  ]);
  return {
    base: base ?? undefined,
    name: Object.values(name).every((text) => text === key) ? undefined : name,
    sizes: sizedAsBase ? undefined : sizes,
    collected: collected || undefined,
    final: final || undefined,
    undocumented: spans(types.map((type) => type?.undocumented ?? [])) || undefined,
    ...Object.fromEntries(attributes.filter(([, names]) => names)),
  };
}

const table = (field: "types" | "modules", row: (key: string) => unknown) =>
  [...new Set(builds.flatMap((build) => Object.keys(build[field])))]
    .map((key) => `  ${JSON.stringify(key)}: ${JSON.stringify(row(key))},`)
    .join("\n");

writeFileSync(
  inCheckout("runtime/versions/measured.ts"),
  `// Written by tools/versions/measure-built-ins.ts from 64-bit builds of CPython. Do not edit.
import type { MeasuredType, NameList } from "./built-ins.js";

export const MEASURED_TYPES = {
${table("types", measure)}
} satisfies Record<string, MeasuredType>;

export const MEASURED_MODULES = {
${table("modules", (key) => spans(builds.map((build) => build.modules[key] ?? [])))}
} satisfies Record<string, NameList>;
`,
);

/** An order is written only for a release in which the next one, less its new names, would be wrong. */
function ordersOf(key: string): Record<string, string> {
  const orders: [release: string, names: readonly string[]][] = [];
  for (const [index, build] of [...builds.entries()].reverse()) {
    const names = build.types[key]?.attributes.map(([name]) => name);
    if (!names) continue;
    const [, later = []] = orders[0] ?? [];
    const fits = `${later.filter((name) => names.includes(name))}` === `${names}`;
    orders.splice(0, Number(fits), [releases[index] as string, fits ? later : names]);
  }
  return Object.fromEntries(orders.map(([release, names]) => [release, names.join(" ")]));
}

writeFileSync(
  inCheckout("runtime/versions/measured-orders.ts"),
  `// Written by tools/versions/measure-built-ins.ts. Do not edit.
import type { BuiltInTypeKey } from "./built-ins.js";
import type { Timeline } from "./timeline.js";

/** The order of the keys of each type's \`__dict__\`. A release may lack some of them. */
export const MEASURED_ORDERS: Record<BuiltInTypeKey, Timeline<string>> = {
${table("types", ordersOf)}
};
`,
);
