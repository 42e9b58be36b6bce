import type { Case } from "../../../program/case.js";
import { formatVersion } from "../../../program/version.js";
import { unlessAborted } from "../../abort.js";
import { isUnjudged } from "../../compare/comparison.js";
import { sidesOf, visible } from "../../compare/describe.js";
import { counted } from "../../counts.js";
import { UsageError } from "../../errors.js";
import { writeUp } from "../../shrink/case-file.js";
import { type Minimised, minimise } from "../../shrink/minimise.js";
import { EXIT, raiseStatus } from "../../status.js";
import { differenceLines } from "../difference-text.js";
import { placeOf, readValidCase } from "../input.js";
import type { ComparisonFlags } from "../options.js";
import { indent, notify, print, printJson } from "../output.js";
import { withProgress } from "../progress.js";
import { withJudge } from "../session.js";

export async function shrink(path: string, flags: ComparisonFlags & { budget: number }): Promise<void> {
  await withJudge(flags, async (judge, signal) => {
    const original = await unlessAborted(signal, () => readValidCase(judge, path));
    const failure = original && (await unlessAborted(signal, () => judge.compare(original)));
    if (!failure) return notify("Stopped before the file had been compared.");

    const { verdict, difference } = failure;
    const summary = { oracle: formatVersion(judge.python.version), file: path, verdict };
    const place = visible(placeOf(path, difference?.line));
    if (verdict === "agree") {
      if (flags.json) printJson(summary);
      return notify(`${place} agrees with ${sidesOf(judge).oracle}, so there is nothing to shrink.`);
    }
    if (isUnjudged(verdict)) throw new UsageError(`${place}: ${verdict}: ${difference.halt?.reason}`);
    raiseStatus(EXIT.differs);

    const minimised = await withProgress("Shrinking", (update) => {
      let runs = 0;
      const onRun = () => update(`Shrinking: ${counted(++runs, "run")}`);
      return minimise(judge, { case: original, failure }, { budget: flags.budget, signal, onRun });
    });
    const { shrinking, runs } = minimised;
    if (shrinking === "flaky") {
      if (flags.json) printJson({ ...summary, shrinking, difference });
      notify(`${place}: flaky: the difference does not repeat, so it is not shrunk. The first run gave:`);
      return notify(indent(differenceLines(difference, sidesOf(judge))).join("\n"));
    }

    const file = await writeUp(judge, minimised, signal);
    if (flags.json) printJson({ ...summary, shrinking, runs, ...file }, file.source);
    else print(file.source.trimEnd(), file.source);
    notify(describeEffort(original, minimised, signal.aborted));
  });
}

function describeEffort(original: Case, minimised: Minimised, wasInterrupted: boolean): string {
  const size = ({ source }: Case) => source.trimEnd().split("\n").length;
  const effort = `${counted(size(original), "line")} to ${size(minimised.case)} in ${counted(minimised.runs, "run")}`;
  if (minimised.shrinking === "complete") return `Shrank ${effort}.`;
  return `${wasInterrupted ? "Interrupted" : "The budget ran out"}. This is the best case so far: ${effort}.`;
}
