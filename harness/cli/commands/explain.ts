import type { Case } from "../../../program/case.js";
import { unlessAborted } from "../../abort.js";
import type { Difference } from "../../compare/comparison.js";
import { describeHalt, sidesOf } from "../../compare/describe.js";
import { UsageError } from "../../errors.js";
import { type Diagnosis, diagnose } from "../../explain/diagnosis.js";
import { drawHierarchy, formatExplanation } from "../../explain/format.js";
import type { Judge } from "../../judge/judge.js";
import type { Settings } from "../../settings/schema.js";
import { diagnosisLines, differenceLines } from "../difference-text.js";
import { placeOf, readValidCase } from "../input.js";
import type { ComparisonFlags } from "../options.js";
import { indent, linesOf, notify, print, printJson } from "../output.js";
import { withJudge } from "../session.js";

type ExplainFlags = ComparisonFlags & Settings<"line" | "mermaid">;

export async function explain(path: string, flags: ExplainFlags): Promise<void> {
  await withJudge(flags, (judge, signal) => unlessAborted(signal, () => explainFile(judge, path, flags)));
}

async function explainFile(judge: Judge, path: string, flags: ExplainFlags): Promise<void> {
  const testCase = await readValidCase(judge, path);
  const difference = flags.line === undefined ? (await judge.compare(testCase)).difference : undefined;
  // A halt has the line that was running, which may be in a function of an earlier step.
  const differing = difference && testCase.program.steps[difference.step];
  const line = startOfStep(testCase, path, flags.line ?? differing?.line);

  const explanation = await judge.explain(testCase, line);
  if (!explanation && difference?.expected && !judge.testsRuntime && !flags.mermaid) {
    // The runtime has no story to tell, but the difference has its title.
    const diagnosis = diagnose(testCase.program, difference);
    if (flags.json) return printJson({ line, difference, ...diagnosis });
    return print(outcomeLines(judge, difference, diagnosis).join("\n"));
  }
  if (!explanation) {
    const { steps, halt } = await judge.observe(testCase);
    const cause = halt ? describeHalt(halt) : "the case exits before this step";
    const first = halt?.line ?? line;
    const stoppedAt = testCase.program.steps[steps.length]?.line ?? line;
    if (!halt || stoppedAt >= line) throw new UsageError(`${placeOf(path, first)}: ${cause}`);
    // Earlier steps are left out, so what stopped the first of them need not be what stops this one.
    const lack = "this step needs Python that the runtime lacks";
    throw new UsageError(
      `${placeOf(path, line)}: ${lack}; the first such thing is on line ${first} (${cause})`,
    );
  }

  const diagnosis = difference && diagnose(testCase.program, difference, explanation);
  const { trace, ...story } = explanation;
  if (flags.json && !flags.mermaid) return printJson({ ...story, difference, ...diagnosis });
  if (flags.mermaid) {
    if (explanation.classes.length === 0)
      notify(`${placeOf(path, line)}: this step involves no class; choose another with --line`);
    return print(drawHierarchy(explanation).trimEnd());
  }
  const outcomes = difference && diagnosis ? ["", ...outcomeLines(judge, difference, diagnosis)] : [];
  print([...linesOf(formatExplanation(explanation)), ...outcomes].join("\n"));
}

function outcomeLines(judge: Judge, difference: Difference, diagnosis: Diagnosis): string[] {
  return [
    "The results differ here:",
    ...indent(differenceLines(difference, sidesOf(judge))),
    "",
    ...diagnosisLines(diagnosis),
  ];
}

/** The first line of the step that holds `line`, or of the last step. */
function startOfStep({ program, source }: Case, path: string, line: number | undefined): number {
  const lastLine = source.trimEnd().split("\n").length;
  const wanted = line ?? lastLine;
  if (wanted > lastLine) throw new UsageError(`${placeOf(path)} ends at line ${lastLine}`);
  const start = program.steps.findLast((step) => (step.line ?? 0) <= wanted)?.line;
  if (start === undefined)
    throw new UsageError(`${placeOf(path, wanted)}: the first step comes after this line`);
  return start;
}
