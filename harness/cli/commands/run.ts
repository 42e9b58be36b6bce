import type { Case } from "../../../program/case.js";
import type { Execution, Observation } from "../../../program/observation.js";
import { formatBuild } from "../../../program/version.js";
import { unlessAborted } from "../../abort.js";
import { describeError, describeHalt } from "../../compare/describe.js";
import { raiseStatus, statusOf } from "../../status.js";
import { placeOf, readCase } from "../input.js";
import type { ComparisonFlags } from "../options.js";
import { colour, complain, linesOf, print, printJson } from "../output.js";
import { withJudge } from "../session.js";

export async function run(path: string, flags: ComparisonFlags): Promise<void> {
  await withJudge(flags, (judge, signal) =>
    unlessAborted(signal, async () => {
      const parsed = await readCase(judge, path);
      const execution: Execution =
        "program" in parsed ? await judge.observe(parsed) : { steps: [], halt: parsed };
      const { steps, halt } = execution;

      if (flags.json) printJson({ oracle: formatBuild(judge.python), steps, halt });
      else if ("program" in parsed && steps.length > 0) print(transcript(parsed, steps));
      if (halt) {
        complain(`${placeOf(path, halt.line)}: ${describeHalt(halt)}`);
        raiseStatus(statusOf(halt.kind));
      }
    }),
  );
}

/** Each step's first line and what came of it, much as at the `>>>` prompt. */
function transcript({ source }: Case, steps: readonly Observation[]): string {
  const sourceLines = linesOf(source);
  const width = `${sourceLines.length}`.length;
  const margin = " ".repeat(width + 1);
  const lines = steps.flatMap(({ line, output, value, error }) => {
    const shown = [
      ...(output ? linesOf(output) : []),
      ...(value === undefined || value === "None" ? [] : linesOf(value)),
      ...(error ? linesOf(describeError(error)).map(colour.red) : []),
    ];
    const prompt = colour.dim(`${`${line}`.padStart(width)} >>>`);
    return [`${prompt} ${sourceLines[line - 1]}`, ...shown.map((text) => margin + text)];
  });
  return lines.join("\n");
}
