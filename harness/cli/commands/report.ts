import { writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { describeJudged, labelOf } from "../../campaign/describe.js";
import type { CampaignResult } from "../../campaign/result.js";
import { sidesIn, visible } from "../../compare/describe.js";
import { counted } from "../../counts.js";
import { causeOf, UsageError } from "../../errors.js";
import { makeFolder } from "../../folders.js";
import { toHtml } from "../../report/html.js";
import { toJunit } from "../../report/junit.js";
import { toMarkdown } from "../../report/markdown.js";
import { mergeResults, numbered, type Report, reportStatus, titleOf } from "../../report/merge.js";
import { checkOutputs } from "../../report/outputs.js";
import { readResult } from "../../report/result-file.js";
import { summaryRows } from "../../report/score-table.js";
import { campaignNotes, coverageOf, headlineOf, occurrenceOf, scoreNotes } from "../../report/wording.js";
import type { Settings } from "../../settings/schema.js";
import { EXIT, raiseStatus } from "../../status.js";
import { complain, indent, print, printJson } from "../output.js";

type ReportFlags = Settings<"json" | "junit" | "markdown" | "html">;

export async function report(files: readonly string[], flags: ReportFlags): Promise<void> {
  const outputs = [
    { file: flags.junit, render: toJunit },
    { file: flags.markdown, render: toMarkdown },
    { file: flags.html, render: toHtml },
  ].flatMap(({ file, render }) => (file === undefined ? [] : [{ file, render }]));
  checkOutputs(
    outputs.map(({ file }) => file),
    files,
  );

  const results: CampaignResult[] = [];
  const unread: string[] = [];
  for (const file of files) {
    try {
      results.push(readResult(file));
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      unread.push(error.message);
    }
  }

  const merged = mergeResults(results, unread);
  raiseStatus(reportStatus(merged));
  for (const gap of merged.gaps) complain(gap);
  for (const { file, render } of outputs) await save(file, render(merged));
  if (flags.json) printJson(merged);
  else if (results.length > 0) print(summarise(merged).map(visible).join("\n"));
}

function summarise(merged: Report): string[] {
  const lines = merged.pairings.flatMap((pairing) => [
    `${titleOf(pairing)}: ${counted(pairing.runs, "case")}, ${describeJudged(pairing)}, ${coverageOf(pairing)} rules reached`,
    ...indent([
      ...numbered(pairing).map((it) => `${it.number}. ${labelOf(it)}: ${it.title}. ${occurrenceOf(it)}`),
      ...pairing.corpusProblems.map(({ file, message }) => `corpus: ${file}: ${message}`),
    ]),
  ]);
  const figures = scoreNotes(merged).map(({ figure }) => figure);
  return [...lines, ...scoreTable(merged), ...figures, ...campaignNotes(merged), `${headlineOf(merged)}.`];
}

function scoreTable({ pairings }: Report): string[] {
  const body = summaryRows(pairings);
  if (body.length === 0) return [];
  const sides = pairings.map(sidesIn);
  const rows = [
    ["Score", ...sides.map(({ target }) => visible(target))],
    ["", ...sides.map(({ oracle }) => visible(oracle))],
    ...body,
  ];
  const pad = (cell: string, column: number) => {
    const width = Math.max(...rows.map((row) => row[column]?.length ?? 0));
    return column === 0 ? cell.padEnd(width) : cell.padStart(width);
  };
  return ["", ...rows.map((row) => row.map(pad).join("  ")), ""];
}

/** Writes in place, since the file may be a job summary that CI has opened, or a pipe. */
async function save(file: string, text: string): Promise<void> {
  try {
    makeFolder(dirname(file));
    await writeFile(file, text);
  } catch (error) {
    complain(`cannot write ${file}: ${causeOf(error)}`);
    raiseStatus(EXIT.couldNotJudge);
  }
}
