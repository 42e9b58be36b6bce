import { labelOf } from "../campaign/describe.js";
import { byRank } from "../campaign/result.js";
import { lookUp } from "../collections.js";
import { sidesIn, visible } from "../compare/describe.js";
import { counted } from "../counts.js";
import { type NumberedFinding, newFindings, numbered, type Pairing, type Report, titleOf } from "./merge.js";
import { areasOf, type Cell, NO_SCORE, summaryRows } from "./score-table.js";
import {
  campaignNotes,
  countKnown,
  coverageOf,
  describeCorpusProblem,
  evidenceLines,
  formatCount,
  headlineOf,
  namesIn,
  occurrenceOf,
  scoreNotes,
  unreachedRules,
  visibleBlock,
} from "./wording.js";

/** GitHub drops a job summary of over 1 MiB altogether. This leaves room for the tables. */
const MOST_BYTES_OF_FINDINGS = 800_000;
const MOST_FINDINGS_LISTED = 1000;

export function toMarkdown(report: Report): string {
  const { pairings, gaps } = report;
  const problems = pairings.flatMap((pairing) =>
    pairing.corpusProblems.map((problem) => `${titleOf(pairing)}: ${describeCorpusProblem(problem)}`),
  );
  const unreached = pairings
    .filter((pairing) => unreachedRules(pairing).length > 0)
    .map((pairing) => `${titleOf(pairing)}: ${unreachedRules(pairing).join(", ")}`);
  const blocks = [
    `# descry: ${headlineOf(report)}`,
    scoreSection(report),
    overview(pairings),
    campaignNotes(report).map(bullet).join("\n"),
    ...section("Missing results", gaps.map(bullet).join("\n")),
    ...section("Corpus problems", problems.map(bullet).join("\n")),
    ...section("Findings", findingsThatFit(pairings)),
    ...section("Rules that differ", ruleTable(pairings)),
    ...section("Features", featureTable(pairings)),
    ...section("Rules not reached", unreached.map(bullet).join("\n")),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

function overview(pairings: readonly Pairing[]): string {
  const rows = pairings.map((pairing) => {
    const fresh = newFindings(pairing).length;
    const counts = [pairing.runs, pairing.steps, pairing.judgedSteps, fresh, countKnown(pairing)].map(
      formatCount,
    );
    return [sidesIn(pairing).target, pairing.oracle, ...counts, coverageOf(pairing)];
  });
  return table(["Target", "CPython", "Cases", "Steps", "Judged", "New", "Known", "Rules reached"], rows);
}

function scoreSection(report: Report): string {
  const { pairings } = report;
  const [total, ...others] = summaryRows(pairings).map((cells) => cells.map(inline));
  if (!total) return "";
  const notes = scoreNotes(report).flatMap(({ figure, leftOut }) => [
    bullet(figure),
    ...leftOut.map((line) => `  ${bullet(line)}`),
  ]);
  const head = ["Score", ...pairings.map((pairing) => sidesIn(pairing).target)].map(inline);
  return [rawTable(head, [total.map((cell) => `**${cell}**`), ...others]), notes.join("\n")].join("\n\n");
}

/** Only the rules in which a target differed, since the whole table would bury the findings. */
function ruleTable(pairings: readonly Pairing[]): string {
  const describeCell = ({ score, findings }: Cell): string => {
    if (!score) return NO_SCORE;
    const numbers = findings.map(({ number }) => number).join(", ");
    const counts =
      score.judged > 0 ? `${formatCount(score.agreed)} of ${formatCount(score.judged)}` : "not reached";
    return numbers ? `${counts} (finding ${numbers})` : counts;
  };
  const rows = areasOf(pairings)
    .flatMap(({ rules }) => rules)
    .filter(({ cells }) =>
      cells.some(({ score, findings }) => findings.length > 0 || score?.agreed !== score?.judged),
    )
    .map(({ rule, cells }) => [rule, ...cells.map(describeCell)]);
  return table(["Steps that agreed", ...pairings.map(titleOf)], rows);
}

/** A line for each finding, then as many in full as there is room for. The worst of every pairing come first. */
function findingsThatFit(pairings: readonly Pairing[]): string {
  const all = pairings
    .flatMap((pairing) => numbered(pairing).map((finding) => ({ pairing, finding })))
    .sort((a, b) => byRank(a.finding, b.finding));
  const lines = all
    .slice(0, MOST_FINDINGS_LISTED)
    .map(({ pairing, finding }) => [
      sidesIn(pairing).target,
      `${finding.number}`,
      labelOf(finding),
      finding.title,
      finding.count > 0 ? formatCount(finding.count) : "probe",
    ]);
  const shown = [table(["Target", "Finding", "Severity", "Title", "Cases"], lines)];
  let room = MOST_BYTES_OF_FINDINGS - Buffer.byteLength(shown.join());
  let leftOut = 0;
  for (const { pairing, finding } of all) {
    const text = describeFinding(pairing, finding);
    if (Buffer.byteLength(text) > room) leftOut++;
    else {
      room -= Buffer.byteLength(text);
      shown.push(text);
    }
  }
  if (leftOut > 0)
    shown.push(`There is no room for ${counted(leftOut, "more finding")}. The HTML report has all.`);
  return shown.filter(Boolean).join("\n\n");
}

function describeFinding(pairing: Pairing, finding: NumberedFinding): string {
  const { number, title, known, reason, source, variants } = finding;
  return [
    `### ${inline(`Finding ${number}: ${title} (${labelOf(finding)})`)}`,
    inline(
      `${titleOf(pairing)}: ${finding.name}. ${occurrenceOf(finding)}.${known ? ` Known: ${reason}` : ""}`,
    ),
    fenced(source, "python"),
    fenced(evidenceLines(pairing, finding).join("\n"), "text"),
    // The comment at the top of each gives both outcomes.
    ...variants.flatMap((variant) => [inline(`Variant: ${variant.name}`), fenced(variant.source, "python")]),
  ].join("\n\n");
}

function featureTable(pairings: readonly Pairing[]): string {
  const cell = ({ features }: Pairing, name: string): string => {
    const count = lookUp(features, name);
    if (!count) return "off";
    return count.failures > 0
      ? `❌ ${formatCount(count.failures)} of ${formatCount(count.cases)}`
      : formatCount(count.cases);
  };
  const rows = namesIn(pairings, "features").map((name) => [name, ...pairings.map((it) => cell(it, name))]);
  return table(["Cases, or failures of cases", ...pairings.map(titleOf)], rows);
}

function section(title: string, body: string): string[] {
  return body ? [`## ${title}`, body] : [];
}

function bullet(text: string): string {
  return `- ${inline(text)}`;
}

function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
  return rawTable(
    head.map(inline),
    rows.map((cells) => cells.map(inline)),
  );
}

/** Its cells are Markdown already. */
function rawTable(head: readonly string[], rows: readonly (readonly string[])[]): string {
  if (rows.length === 0) return "";
  const line = (cells: readonly string[]) => `| ${cells.join(" | ")} |`;
  return [line(head), `|${"---|".repeat(head.length)}`, ...rows.map(line)].join("\n");
}

/** Text on one line, with nothing left in it that Markdown or GitHub would act on. */
function inline(text: string): string {
  return visible(text)
    .trim()
    .replace(/[\\`*_[\]|~#$@]|:(?=\S)|(?<=www)\.|^[-+=]|(?<=^\d+)[.)](?=\s)/gi, "\\$&")
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;");
}

/** The fence is longer than any run of backticks in the text, so the text cannot close it. */
function fenced(text: string, language: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${visibleBlock(text).trimEnd()}\n${fence}`;
}
