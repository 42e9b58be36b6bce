import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { openJudge } from "../../harness/judge/open.js";
import { descry } from "../descry.js";
import { medianSecondsFor, whole } from "../measure.js";
import { inScratchFolder } from "../scratch.js";
import type { Row, Settings } from "./section.js";

const REPEATS = 5;

/** Ten lines. No two numbers give the same text, so nothing that is remembered from one helps the next. */
const passage = (n: number) => `class Base${n}:
    __slots__ = ("x",)
    size = property(lambda self: ${n})
class Leaf${n}(Base${n}):
    def __getattr__(self, name):
        return name
leaf = Leaf${n}()
leaf.x = ${n}
leaf.x, leaf.size, leaf.missing
leaf.size = ${n}
`;

const fileOf = (lines: number) => Array.from({ length: lines / 10 }, (_, n) => passage(n)).join("");

/** How long a person waits for one file, and how that grows with the file. */
export async function benchLatency({ python }: Settings): Promise<Row[]> {
  const command = await inScratchFolder(async (folder) => {
    await writeFile(join(folder, "small.py"), fileOf(10));
    return medianSecondsFor(REPEATS, () =>
      descry(["check", "small.py", "--python", python], { cwd: folder }),
    );
  });
  const rows: Row[] = [["descry check, 10 lines", `${command.toFixed(2)} s`]];

  const judge = await openJudge({ python });
  let previous: number | undefined;
  for (const lines of [200, 2000, 20_000]) {
    const seconds = await medianSecondsFor(REPEATS, async () => {
      const parsed = await judge.parse(fileOf(lines));
      const verdict = "program" in parsed ? (await judge.compare(parsed)).verdict : parsed.kind;
      if (verdict !== "agree") throw new Error(`The file of ${lines} lines got the verdict ${verdict}.`);
    });
    const growth = previous ? `, ${(seconds / previous).toFixed(1)} times the last` : "";
    rows.push([`parse and compare ${whole(lines)} lines`, `${whole(seconds * 1000)} ms${growth}`]);
    previous = seconds;
  }
  await judge.close();
  return rows;
}
