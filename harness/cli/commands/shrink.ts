import type { Case } from "../../../program/case.js";
import { formatBuild } from "../../../program/version.js";
import { unlessAborted } from "../../abort.js";
import { isUnjudged } from "../../compare/comparison.js";
import { sidesOf, visible } from "../../compare/describe.js";
import { counted } from "../../counts.js";
import { UsageError } from "../../errors.js";
import { diagnoseFile } from "../../explain/diagnosis.js";
import { SETTINGS, type Settings } from "../../settings/schema.js";
import { writeUp } from "../../shrink/confirm.js";
import { type Minimised, type MinimiseOptions, minimise } from "../../shrink/minimise.js";
import { EXIT, isExcused, raiseStatus } from "../../status.js";
import { leadingFailure } from "../../worker/every-step.js";
import { diagnosisLines, differenceLines } from "../difference-text.js";
import { placeOf, readValidCase } from "../input.js";
import type { ComparisonFlags } from "../options.js";
import { indent, notify, print, printJson } from "../output.js";
import { withProgress } from "../progress.js";
import { withJudge } from "../session.js";

export async function shrink(
  path: string,
  flags: ComparisonFlags & Settings<"baseline" | "budget">,
): Promise<void> {
  const { budget = SETTINGS.budget.default } = flags;
  await withJudge(flags, async (judge, signal) => {
    const original = await unlessAborted(signal, () => readValidCase(judge, path));
    const failOn = judge.baseline && "regression";
    const judgement =
      original && (await unlessAborted(signal, () => judge.compareEveryStep(original, { failOn })));
    if (!judgement) return notify("Stopped before the file had been compared.");

    const failing = leadingFailure(judgement);
    const { verdict, difference } = failing?.failure ?? judgement.comparison;
    const summary = { oracle: formatBuild(judge.python), file: path, verdict };
    const place = visible(placeOf(path, failing && difference?.line));
    if (isUnjudged(verdict)) throw new UsageError(`${place}: ${verdict}: ${difference?.halt?.reason}`);
    if (!failing) {
      if (flags.json) printJson(summary);
      const outcome = judge.baseline ? "has not regressed" : `agrees with ${sidesOf(judge).oracle}`;
      return notify(`${place} ${outcome}, so there is nothing to shrink.`);
    }
    if (!isExcused(failing.failure.difference, judge)) raiseStatus(EXIT.differs);

    const { example, file } = await withProgress("Shrinking", async (update) => {
      let runs = 0;
      const onRun = () => update(`Shrinking: ${counted(++runs, "run")}`);
      const options: MinimiseOptions = { failOn, budget, signal, onRun };
      return writeUp(judge, failing, await minimise(judge, failing, options), options);
    });
    const { shrinking, runs } = example;
    if (shrinking === "flaky") {
      if (flags.json) printJson({ ...summary, shrinking, difference });
      notify(`${place}: flaky: the difference does not repeat, so it is not shrunk. The first run gave:`);
      return notify(indent(differenceLines(failing.failure.difference, sidesOf(judge))).join("\n"));
    }

    const diagnosis = await diagnoseFile(judge, file);
    if (flags.json) printJson({ ...summary, shrinking, runs, ...file, ...diagnosis }, file.source);
    else print(file.source.trimEnd(), file.source);
    notify(diagnosisLines(diagnosis).join("\n"));
    notify(describeEffort(original, example, signal.aborted));
  });
}

function describeEffort(original: Case, minimised: Minimised, wasInterrupted: boolean): string {
  const size = ({ source }: Case) => source.trimEnd().split("\n").length;
  const effort = `${counted(size(original), "line")} to ${size(minimised.case)} in ${counted(minimised.runs, "run")}`;
  if (minimised.shrinking === "complete") return `Shrank ${effort}.`;
  return `${wasInterrupted ? "Interrupted" : "The budget ran out"}. This is the best case so far: ${effort}.`;
}
