import { unlessAborted } from "../../abort.js";
import { type Difference, isUnjudged, type Verdict } from "../../compare/comparison.js";
import { headerOf, sidesOf, visible } from "../../compare/describe.js";
import { counted } from "../../counts.js";
import { inOrder } from "../../judge/in-order.js";
import type { Judge } from "../../judge/judge.js";
import { raiseStatus, statusOf } from "../../status.js";
import { differenceLines } from "../difference-text.js";
import { expandFolders, placeOf, readCase } from "../input.js";
import type { ComparisonFlags } from "../options.js";
import { colour, indent, linesOf, notify, print, printJson } from "../output.js";
import { withJudge } from "../session.js";

const FILES_PER_JOB = 4;

interface Checked {
  readonly file: string;
  readonly verdict: Verdict;
  readonly line?: number;
  /** Why a side stopped, or why the file is invalid. */
  readonly reason?: string;
  /** The text of the line at which the sides part. */
  readonly source?: string;
  readonly difference?: Difference;
}

export async function check(paths: readonly string[], flags: ComparisonFlags): Promise<void> {
  const files = await expandFolders(paths);
  await withJudge(flags, async (judge, signal) => {
    const cases: Checked[] = [];
    const results = inOrder(files, judge.options.jobs * FILES_PER_JOB, (file) => checkFile(judge, file));
    while (cases.length < files.length) {
      const checked: Checked | undefined = (await unlessAborted(signal, () => results.next()))?.value;
      if (!checked) break;
      cases.push(checked);
      raiseStatus(statusOf(checked.verdict));
      if (!flags.json) print(describe(judge, checked));
    }

    if (signal.aborted) notify(`Stopped after ${cases.length} of ${counted(files.length, "file")}.`);
    if (flags.json) printJson({ ...headerOf(judge), interrupted: signal.aborted || undefined, cases });
    else if (cases.length > 1) print(`\n${summarise(cases)}`);
  });
}

async function checkFile(judge: Judge, file: string): Promise<Checked> {
  const parsed = await readCase(judge, file);
  if (!("program" in parsed)) return { file, verdict: parsed.kind, line: parsed.line, reason: parsed.reason };
  const { verdict, difference } = await judge.compare(parsed);
  if (!difference) return { file, verdict };
  const { line, halt } = difference;
  return {
    file,
    verdict,
    line,
    reason: halt?.reason,
    source: parsed.source.split("\n")[line - 1],
    difference,
  };
}

function describe(
  judge: Judge,
  { file, verdict, line, reason = "", source = "", difference }: Checked,
): string {
  const place = visible(placeOf(file, line));
  if (verdict === "agree") return `${place}: ${colour.green(verdict)}`;
  if (!difference || isUnjudged(verdict)) return `${place}: ${colour.yellow(verdict)}: ${visible(reason)}`;
  const details = [...linesOf(`>>> ${source.trim()}`), ...differenceLines(difference, sidesOf(judge))];
  return [`${place}: ${colour.red(verdict)}`, ...indent(details)].join("\n");
}

function summarise(cases: readonly Checked[]): string {
  const verdicts = cases.map(({ verdict }) => verdict);
  const counts = [...new Set(verdicts)]
    .sort()
    .map((kind) => `${verdicts.filter((it) => it === kind).length} ${kind}`);
  return `${counted(cases.length, "file")}: ${counts.join(", ")}`;
}
