import type { Finding } from "../campaign/result.js";
import { lookUp } from "../collections.js";
import { sidesIn, visible } from "../compare/describe.js";
import { counted } from "../counts.js";
import { newFindings, type Pairing, type Report, titleOf } from "./merge.js";
import {
  baselineLines,
  coverageOf,
  describeCorpusProblem,
  evidenceLines,
  formatCount,
  headlineOf,
  namesIn,
  occurrenceOf,
  unreachedRules,
  visibleBlock,
} from "./wording.js";

/** GitHub drops a job summary of over 1 MiB altogether. This leaves room for the tables. */
const MOST_BYTES_OF_FINDINGS = 800_000;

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
    overview(pairings),
    baselineLines(report).map(bullet).join("\n"),
    ...section("Missing results", gaps.map(bullet).join("\n")),
    ...section("Corpus problems", problems.map(bullet).join("\n")),
    ...section("Findings", findingsThatFit(pairings)),
    ...section("Features", featureTable(pairings)),
    ...section("Rules not reached", unreached.map(bullet).join("\n")),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

function overview(pairings: readonly Pairing[]): string {
  const rows = pairings.map((pairing) => {
    const fresh = newFindings(pairing).length;
    const counts = [
      pairing.runs,
      pairing.steps,
      pairing.judgedSteps,
      fresh,
      pairing.findings.length - fresh,
    ].map(formatCount);
    return [sidesIn(pairing).target, pairing.oracle, ...counts, coverageOf(pairing)];
  });
  return table(["Target", "CPython", "Cases", "Steps", "Judged", "New", "Known", "Rules reached"], rows);
}

function findingsThatFit(pairings: readonly Pairing[]): string {
  const all = pairings
    .flatMap((pairing) => pairing.findings.map((finding) => ({ pairing, finding })))
    .sort((a, b) => Number(a.finding.known) - Number(b.finding.known));
  const shown: string[] = [];
  let room = MOST_BYTES_OF_FINDINGS;
  for (const { pairing, finding } of all) {
    const text = describeFinding(pairing, finding);
    if (Buffer.byteLength(text) > room) continue;
    room -= Buffer.byteLength(text);
    shown.push(text);
  }
  const leftOut = all.length - shown.length;
  if (leftOut > 0)
    shown.push(`There is no room for ${counted(leftOut, "more finding")}. The HTML report has all.`);
  return shown.join("\n\n");
}

function describeFinding(pairing: Pairing, finding: Finding): string {
  const { name, known, verdict, reason, source } = finding;
  return [
    `### ${inline(name)} (${known ? "known" : verdict})`,
    inline(`${titleOf(pairing)}: ${occurrenceOf(finding)}.${known ? ` Known: ${reason}` : ""}`),
    fenced(source, "python"),
    fenced(evidenceLines(pairing, finding).join("\n"), "text"),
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
  if (rows.length === 0) return "";
  const line = (cells: readonly string[]) => `| ${cells.map(inline).join(" | ")} |`;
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
