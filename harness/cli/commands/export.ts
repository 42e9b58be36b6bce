import { formatBuild } from "../../../program/version.js";
import { visible } from "../../compare/describe.js";
import { counted } from "../../counts.js";
import { type Exported, exportTests } from "../../export/export-tests.js";
import { SETTINGS, type Settings } from "../../settings/schema.js";
import { EXIT, raiseStatus } from "../../status.js";
import type { ComparisonFlags } from "../options.js";
import { colour, complain, indent, notify, print, printJson } from "../output.js";
import { withJudge } from "../session.js";

type ExportFlags = ComparisonFlags & Settings<"format"> & { readonly out: string };

export async function exportCommand(paths: readonly string[], flags: ExportFlags): Promise<void> {
  const { format = SETTINGS.format.default, out, messages, privateDetails, python, timeout, jobs } = flags;
  // A target only chooses its settings. The answers are CPython's, so it need not even be built.
  await withJudge({ python, timeout, jobs }, async (judge, signal) => {
    const tests: Exported[] = [];
    for await (const test of exportTests(judge, paths, { format, out, messages, privateDetails, signal })) {
      tests.push(test);
      if (test.state === "failed") {
        raiseStatus(EXIT.couldNotJudge);
        complain(`cannot export ${test.origin}: ${test.notes.join("; ")}`);
      } else if (!flags.json) print(describe(test).join("\n"));
    }
    if (signal.aborted) notify(`Stopped after ${counted(tests.length, "case")}.`);
    const interrupted = signal.aborted || undefined;
    if (flags.json) printJson({ oracle: formatBuild(judge.python), format, out, interrupted, tests });
    else print(visible(summarise(tests, out)));
  });
}

function describe({ origin, state, file, notes }: Exported): string[] {
  const outcome = file === undefined ? state : `${file}${state === "unchanged" ? " (already there)" : ""}`;
  return [visible(`${origin}: ${outcome}`), ...indent(notes.map((note) => colour.dim(visible(note))))];
}

function summarise(tests: readonly Exported[], out: string): string {
  const count = (state: Exported["state"]) => tests.filter((test) => test.state === state).length;
  return `${[
    `Wrote ${counted(count("written"), "test")} to ${out}`,
    ...(count("unchanged") > 0 ? [`${count("unchanged")} already there`] : []),
    ...(count("failed") > 0 ? [`${count("failed")} could not be exported`] : []),
  ].join("; ")}.`;
}
