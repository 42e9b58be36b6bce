import { join } from "node:path";
import type { Finding, ShrunkCase } from "../campaign/result.js";
import { makeFolder } from "../folders.js";
import { replayCommand } from "../judge/command-line.js";
import type { Judge } from "../judge/judge.js";
import { createFile } from "../new-file.js";

/** Writes a finding and its variants, and gives it with the names of their files. */
export function writeFinding(judge: Judge, finding: Finding, folder: string): Finding {
  makeFolder(folder);
  const first = writeCase(judge, finding, folder);
  return { ...first, variants: finding.variants.map((variant) => writeCase(judge, variant, folder)) };
}

function writeCase<Shrunk extends ShrunkCase>(judge: Judge, finding: Shrunk, folder: string): Shrunk {
  const { name, source, shrinking, difference } = finding;
  const stem = join(folder, name);
  const file = writeNew(stem, "py", source);
  // A case that passes alone is no way to see its crash. The script is no case, so its name keeps `check` off it.
  const crashed = shrinking === "flaky" ? difference.halt?.script : undefined;
  const script = crashed && writeNew(stem, "script", crashed);
  return { ...finding, file, script, replay: replayCommand(judge, file) };
}

/** Never overwrites another file, such as an earlier campaign's finding of the same name. */
function writeNew(stem: string, extension: string, text: string): string {
  for (let number = 1; ; number++) {
    const file = number === 1 ? `${stem}.${extension}` : `${stem}.${number}.${extension}`;
    if (createFile(file, text)) return file;
  }
}
