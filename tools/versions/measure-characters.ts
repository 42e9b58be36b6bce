// Rewrites runtime/versions/measured-characters.ts: npm run measure-characters -- PYTHON...
import { writeFileSync } from "node:fs";
import { inCheckout } from "../checkout.js";
import { type Build, describeBuilds } from "./builds.js";

const builds = describeBuilds<Build & { characters: Record<string, unknown> }>("describe_characters.py");

/** Sorted code points as `20-7e a0`. */
function ranges(codes: readonly number[]): string {
  const runs: [first: number, last: number][] = [];
  for (const code of codes) {
    const run = runs.at(-1);
    if (run?.[1] === code - 1) run[1] = code;
    else runs.push([code, code]);
  }
  return runs.map((run) => [...new Set(run)].map((code) => code.toString(16)).join("-")).join(" ");
}

const rows = builds.flatMap(({ version, characters }, index) => {
  const arrived = Object.keys(characters).filter(
    (code) =>
      builds[index - 1]?.characters[code] === undefined &&
      builds.slice(index).every((later) => later.characters[code] === characters[code]),
  );
  return arrived.length > 0 ? `  "3.${version[1]}": "${ranges(arrived.map(Number))}",` : [];
});

writeFileSync(
  inCheckout("runtime/versions/measured-characters.ts"),
  `// Written by tools/versions/measure-characters.ts. Do not edit.
import type { Timeline } from "./timeline.js";

/** The code points that each release added, less those whose case or class a later one changed. */
export const STABLE_CHARACTERS: Timeline<string> = {
${rows.join("\n")}
};
`,
);
