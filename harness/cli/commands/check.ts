import { unlessAborted } from "../../abort.js";
import { type Difference, isUnjudged, type Verdict } from "../../compare/comparison.js";
import { headerOf, sidesOf, visible } from "../../compare/describe.js";
import type { Change } from "../../compare/marks.js";
import { counted } from "../../counts.js";
import { inOrder } from "../../judge/in-order.js";
import type { Judge } from "../../judge/judge.js";
import { EXIT, type ExitStatus, raiseStatus, statusOf } from "../../status.js";
import type { Judgement } from "../../worker/every-step.js";
import { differenceLines } from "../difference-text.js";
import { expandFolders, placeOf, readCase } from "../input.js";
import type { ComparisonFlags } from "../options.js";
import { colour, indent, linesOf, notify, print, printJson } from "../output.js";
import { withJudge } from "../session.js";

const FILES_PER_JOB = 4;
const MOST_DIFFERENCES_SHOWN = 10;

interface Checked extends Partial<Pick<Judgement, "judgedSteps" | "leftOut" | "changes">> {
  readonly file: string;
  readonly verdict: Verdict;
  /** Against a baseline, the worst that has happened to the file. */
  readonly change?: Change | "unchanged" | undefined;
  readonly line?: number;
  /** Why a side stopped, or why the file is invalid. */
  readonly reason?: string;
  /** The text of the first line that differs. */
  readonly source?: string;
  readonly difference?: Difference;
  /** Every difference or, against a baseline, every regression. */
  readonly differences?: readonly (Difference & { readonly verdict: Verdict; readonly source: string })[];
  readonly steps?: number;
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
      raiseStatus(statusFor(checked));
      if (!flags.json) print(describe(judge, checked).join("\n"));
    }

    if (signal.aborted) notify(`Stopped after ${cases.length} of ${counted(files.length, "file")}.`);
    const baseline = judge.baseline && { name: judge.baseline.name, version: judge.baseline.version };
    if (flags.json)
      printJson({ ...headerOf(judge), baseline, interrupted: signal.aborted || undefined, cases });
    else if (cases.length > 1) print(`\n${summarise(cases)}`);
  });
}

async function checkFile(judge: Judge, file: string): Promise<Checked> {
  const parsed = await readCase(judge, file);
  if (!("program" in parsed)) return { file, verdict: parsed.kind, line: parsed.line, reason: parsed.reason };
  const judgement = await judge.compareEveryStep(parsed, { failOn: judge.baseline && "regression" });
  const { comparison, failures, changes, judgedSteps, leftOut } = judgement;
  const lines = parsed.source.split("\n");
  const differences = failures.map(({ step, failure: { verdict, difference } }) => ({
    ...difference,
    step,
    verdict,
    source: lines[difference.line - 1] ?? "",
  }));
  const { verdict, difference } = failures[0]?.failure ?? comparison;
  // Where CPython stops, or the runtime, nothing can be said of the rest.
  const isJudged = !isUnjudged(verdict) && (failures.length > 0 || !comparison.expected.halt);
  const worst = (["regressed", "changed", "fixed"] as const).find((it) =>
    changes.some(({ change }) => change === it),
  );
  return {
    file,
    verdict,
    change: judge.baseline && isJudged ? (worst ?? "unchanged") : undefined,
    ...(difference && {
      line: difference.line,
      reason: difference.halt?.reason,
      source: lines[difference.line - 1],
      difference: { ...difference, step: failures[0]?.step ?? difference.step },
      differences,
    }),
    steps: parsed.program.steps.length,
    judgedSteps,
    ...(leftOut.length > 0 && { leftOut }),
    ...(changes.length > 0 && { changes }),
  };
}

function statusFor({ verdict, change, differences }: Checked): ExitStatus {
  if (change) return change === "regressed" ? EXIT.differs : EXIT.nothingNew;
  return verdict !== "agree" && !differences?.length ? EXIT.couldNotJudge : statusOf(verdict);
}

function describe(judge: Judge, checked: Checked): string[] {
  const { file, verdict, change, line, reason = "", differences = [], leftOut = [], changes = [] } = checked;
  const place = (at?: number) => visible(placeOf(file, at));
  const notes = [
    ...leftOut.map((it) => `line ${it.line}: left out ${it.what}`),
    ...changes.filter((it) => it.change !== "regressed").map((it) => `line ${it.line}: ${it.change}`),
  ].map(colour.dim);
  if (change && change !== "regressed") return [`${place()}: ${colour.green(change)}`, ...indent(notes)];
  if (verdict === "agree") return [`${place()}: ${colour.green(verdict)}`, ...indent(notes)];
  if (differences.length === 0 || isUnjudged(verdict)) {
    return [`${place(line)}: ${colour.yellow(verdict)}: ${visible(reason)}`];
  }

  const { steps = 0, judgedSteps = 0 } = checked;
  const unshown = differences.length - MOST_DIFFERENCES_SHOWN;
  if (unshown > 0) notes.push(`${counted(unshown, "more difference")}, which --json lists`);
  if (judgedSteps < steps) notes.push(colour.dim(`${judgedSteps} of ${steps} steps could be judged`));
  const shown = differences
    .slice(0, MOST_DIFFERENCES_SHOWN)
    .flatMap((difference) => [
      `${place(difference.line)}: ${colour.red(change ?? difference.verdict)}`,
      ...indent([
        ...linesOf(`>>> ${difference.source.trim()}`),
        ...differenceLines(difference, sidesOf(judge)),
      ]),
    ]);
  return [...shown, ...indent(notes)];
}

function summarise(cases: readonly Checked[]): string {
  const outcomes = cases.map(({ verdict, change }) => change ?? verdict);
  const counts = [...new Set(outcomes)]
    .sort()
    .map((kind) => `${outcomes.filter((it) => it === kind).length} ${kind}`);
  return `${counted(cases.length, "file")}: ${counts.join(", ")}`;
}
