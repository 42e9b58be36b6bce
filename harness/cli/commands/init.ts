import { existsSync } from "node:fs";
import { PYODIDE } from "../../../oracle/interpreter.js";
import { formatMinorBuild } from "../../../program/version.js";
import { unlessAborted } from "../../abort.js";
import { headerOf } from "../../compare/describe.js";
import { checkBaseline, planSettings } from "../../init/plan.js";
import { currentSettings, saveSettings, saveWorkflow } from "../../init/project.js";
import { workflowFile, workflowFor } from "../../init/workflow.js";
import { featuresToTurnOff, probeFeatures } from "../../probe/probe.js";
import { SETTINGS, type Settings } from "../../settings/schema.js";
import { describeFiles, describeTarget, nextSteps, warningsFor } from "../init-text.js";
import { linesOf, notify, print, printJson } from "../output.js";
import { withProgress } from "../progress.js";
import { withJudge } from "../session.js";

/** `options` are those of the command line alone, since only they are added to the file. */
export async function init(options: Settings): Promise<void> {
  const { baseline, build, json, jobs, ...toStore } = options;
  const file = currentSettings();
  if (baseline) checkBaseline(file, baseline);
  const plan = await withProgress("Starting the target", () => planSettings(file, toStore));
  const { key, settings } = plan;
  const cores = jobs ?? settings.jobs ?? SETTINGS.jobs.commandDefault;

  await withJudge({ ...settings, baseline: undefined, jobs: cores }, async (judge, signal) => {
    const probed = await withProgress("Probing", () => unlessAborted(signal, () => probeFeatures(judge)));
    if (!probed) return notify("Stopped before anything was written.");

    const version = plan.hasOracle ? formatMinorBuild(judge.python) : plan.follows;
    const python = settings.python === PYODIDE && plan.hasOracle ? undefined : version;
    const workflow = workflowFor({
      key,
      settings,
      python,
      build,
      baseline,
      hasLockFile: existsSync("package-lock.json"),
    });
    const files = [await saveSettings(file, plan.text), await saveWorkflow(workflowFile(key), workflow)];
    const warnings = warningsFor(judge, plan, options);

    if (json ?? settings.json) {
      const without = featuresToTurnOff(probed);
      return printJson({ ...headerOf(judge), name: key, follows: plan.follows, without, files, warnings });
    }
    const paragraphs = [
      describeTarget(judge, plan, probed),
      describeFiles(files),
      warnings,
      nextSteps(plan, options),
    ];
    print(
      paragraphs.flatMap((lines) => (lines.length > 0 ? lines.flatMap(linesOf).join("\n") : [])).join("\n\n"),
    );
  });
}
