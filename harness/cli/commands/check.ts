import { untilAborted } from "../../abort.js";
import { isUnjudged } from "../../compare/comparison.js";
import { CONTRADICTION, headerOf, sidesOf, visible } from "../../compare/describe.js";
import { counted } from "../../counts.js";
import { inOrder } from "../../judge/in-order.js";
import type { Judge } from "../../judge/judge.js";
import { EXIT, raiseStatus } from "../../status.js";
import { type Checked, checkFile, statusFor } from "../check-file.js";
import { differenceLines } from "../difference-text.js";
import { expandFolders, placeOf } from "../input.js";
import type { ComparisonFlags } from "../options.js";
import { colour, indent, linesOf, notify, print, printJson } from "../output.js";
import { withJudge } from "../session.js";

const FILES_PER_JOB = 4;
const MOST_DIFFERENCES_SHOWN = 10;

export async function check(paths: readonly string[], flags: ComparisonFlags): Promise<void> {
  const files = await expandFolders(paths);
  await withJudge(flags, async (judge, signal) => {
    const cases: Checked[] = [];
    const results = inOrder(files, judge.options.jobs * FILES_PER_JOB, (file) => checkFile(judge, file));
    for await (const checked of untilAborted(signal, results)) {
      cases.push(checked);
      raiseStatus(statusFor(checked));
      if (!flags.json) print(describe(judge, checked).join("\n"));
    }

    if (signal.aborted) notify(`Stopped after ${cases.length} of ${counted(files.length, "file")}.`);
    const baseline = judge.baseline && { name: judge.baseline.name, version: judge.baseline.version };
    const interrupted = signal.aborted || undefined;
    if (flags.json) printJson({ ...headerOf(judge), baseline, interrupted, cases });
    else if (cases.length > 1) print(`\n${summarise(cases)}`);
  });
}

function describe(judge: Judge, checked: Checked): string[] {
  const { file, verdict, change, line, reason = "", differences = [], leftOut = [], changes = [] } = checked;
  const place = (at?: number) => visible(placeOf(file, at));
  const notes = [
    ...leftOut.map((it) => `line ${it.line}: left out ${it.what}`),
    ...changes.filter((it) => it.change !== "regressed").map((it) => `line ${it.line}: ${it.change}`),
  ].map(colour.dim);
  if (statusFor(checked) === EXIT.nothingNew && differences.length === 0) {
    return [`${place()}: ${colour.green(change ?? verdict)}`, ...indent(notes)];
  }
  if (differences.length === 0 || isUnjudged(verdict)) {
    return [`${place(line)}: ${colour.yellow(verdict)}: ${visible(reason)}`];
  }

  const { steps = 0, judgedSteps = 0 } = checked;
  const unshown = differences.length - MOST_DIFFERENCES_SHOWN;
  if (unshown > 0) notes.push(`${counted(unshown, "more difference")}, which --json lists`);
  if (judgedSteps < steps) notes.push(colour.dim(`${judgedSteps} of ${steps} steps could be judged`));
  const shown = differences
    .toSorted((one, other) => Number(one.blame === "oracle") - Number(other.blame === "oracle"))
    .slice(0, MOST_DIFFERENCES_SHOWN)
    .flatMap((difference) => [
      `${place(difference.line)}: ${difference.blame === "oracle" ? colour.yellow(CONTRADICTION) : colour.red(change ?? difference.verdict)}`,
      ...indent([
        ...linesOf(`>>> ${difference.source.trim()}`),
        ...takenOutLines(difference.stepsTakenOut),
        ...differenceLines(difference, sidesOf(judge), difference),
      ]),
    ]);
  return [...shown, ...indent(notes)];
}

/** Without them a step may give what it never does in the whole file. */
function takenOutLines(count: number): string[] {
  const note = `Run without ${counted(count, "earlier step")} that differed, or needed one that did.`;
  return count === 0 ? [] : [colour.dim(note)];
}

function summarise(cases: readonly Checked[]): string {
  const outcomes = cases.map(
    ({ verdict, change, difference }) =>
      change ?? (difference?.blame === "oracle" ? `where ${CONTRADICTION}` : verdict),
  );
  const counts = [...new Set(outcomes)]
    .sort()
    .map((kind) => `${outcomes.filter((it) => it === kind).length} ${kind}`);
  return `${counted(cases.length, "file")}: ${counts.join(", ")}`;
}
