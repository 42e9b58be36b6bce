// Rewrites runtime/versions/measured-characters.ts: node test/versions/measure-characters.js PYTHON...
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { execaSync } from "execa";

const script = fileURLToPath(new URL("describe_characters.py", import.meta.url));
const builds = process.argv
  .slice(2)
  .map((python) => JSON.parse(execaSync(python, ["-I", script]).stdout))
  .sort((a, b) => a.version[1] - b.version[1]);

/** Sorted code points as `20-7e a0`. */
function ranges(codes) {
  const runs = [];
  for (const code of codes) {
    if (runs.at(-1)?.[1] === code - 1) runs.at(-1)[1] = code;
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
  new URL("../../runtime/versions/measured-characters.ts", import.meta.url),
  `// Written by test/versions/measure-characters.js. Do not edit.
import type { Timeline } from "./timeline.js";

/** The code points that each release added, less those whose case or class a later one changed. */
export const STABLE_CHARACTERS: Timeline<string> = {
${rows.join("\n")}
};
`,
);
