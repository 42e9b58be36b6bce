import { FEATURES } from "../../generators/features.js";
import { headingOf } from "../campaign/describe.js";
import { isNew } from "../campaign/result.js";
import { groupBy, lookUp } from "../collections.js";
import { sidesIn } from "../compare/describe.js";
import { EXIT } from "../status.js";
import { findingCard } from "./html-finding.js";
import { scoreSection } from "./html-score.js";
import { html, Markup } from "./markup.js";
import { newFindings, numbered, type Pairing, type Report, reportStatus, titleOf } from "./merge.js";
import { STYLE } from "./style.js";
import {
  campaignNotes,
  countKnown,
  coverageOf,
  describeCorpusProblem,
  formatCount,
  headlineOf,
  namesIn,
} from "./wording.js";

const TONES = { [EXIT.nothingNew]: "good", [EXIT.differs]: "bad", [EXIT.couldNotJudge]: "warn" };

/** One page that loads nothing and runs no script. Its policy forbids both, as a second line of defence. */
export function toHtml(report: Report): string {
  const { pairings, gaps } = report;
  const page = html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>descry: ${headlineOf(report)}</title>
<style>${new Markup(STYLE)}</style>
<p class="brand">descry</p>
<h1 class="${TONES[reportStatus(report)]}">${headlineOf(report)}</h1>
<nav><a href="#score">Score</a> <a href="#findings">Findings</a> <a href="#campaigns">Campaigns</a> <a href="#features">Features</a></nav>
${notice("warn", gaps)}
${campaignNotes(report).map((line) => html`<p class="note">${line}</p>`)}
${scoreSection(report)}
<h2 id="findings">Findings</h2>
${pairings.some(hasNews) ? pairings.map(findingsOf) : html`<p class="note">None.</p>`}
<h2 id="campaigns">Campaigns</h2>
${overview(pairings)}
<h2 id="features">Features</h2>
<p class="note">How many cases used each feature, and how many failures need it. A feature that one side lacks is off.</p>
${featureTable(pairings)}
</html>
`;
  return page.source;
}

function overview(pairings: readonly Pairing[]): Markup {
  const rows = pairings.map((pairing, index) => {
    const { runs, steps, judgedSteps, oracle } = pairing;
    const { target } = sidesIn(pairing);
    const fresh = newFindings(pairing).length;
    return html`<tr><th>${hasNews(pairing) ? html`<a href="#pairing-${index}">${target}</a>` : target}</th>
<td>${oracle}</td><td>${formatCount(runs)}</td><td>${formatCount(steps)}</td><td>${formatCount(judgedSteps)}</td>
<td class="${fresh > 0 ? "bad" : "good"}">${fresh}</td><td>${countKnown(pairing)}</td><td>${coverageOf(pairing)}</td></tr>`;
  });
  return table(["Target", "CPython", "Cases", "Steps", "Judged", "New", "Known", "Rules reached"], rows);
}

function hasNews({ findings, corpusProblems }: Pairing): boolean {
  return findings.length + corpusProblems.length > 0;
}

function findingsOf(pairing: Pairing, column: number): Markup | undefined {
  if (!hasNews(pairing)) return undefined;
  const problems = pairing.corpusProblems.map(describeCorpusProblem);
  const ranks = groupBy(numbered(pairing), headingOf).map((findings) => {
    return html`<h4 class="rank">${headingOf(findings[0])} <small>${findings.length}</small></h4>
${findings.map((finding) => findingCard(finding, column, sidesIn(pairing)))}`;
  });
  return html`<h3 id="pairing-${column}">${titleOf(pairing)}</h3>
${notice("bad", problems)}
${ranks}`;
}

function featureTable(pairings: readonly Pairing[]): Markup {
  const columns = pairings.map(sidesIn).map(({ target, oracle }) => html`${target}<small>${oracle}</small>`);
  const rows = namesIn(pairings, "features").map(
    (name) =>
      html`<tr><th>${name}<small>${lookUp<{ summary: string }>(FEATURES, name)?.summary}</small></th>${pairings.map((it) => featureCell(it, name))}</tr>\n`,
  );
  return table(["Feature", ...columns], rows);
}

function featureCell({ features, findings }: Pairing, name: string): Markup {
  const count = lookUp(features, name);
  if (!count) return html`<td><small>off</small></td>`;
  const cases = formatCount(count.cases);
  if (count.failures === 0) return html`<td class="${count.cases > 0 && "good"}">${cases}</td>`;
  const hasNew = findings.some((finding) => isNew(finding) && finding.features.includes(name));
  const failures = `${formatCount(count.failures)} ${hasNew ? "failed" : "known"}`;
  return html`<td class="${hasNew ? "bad" : "warn"}"><b>${failures}</b> of ${cases}</td>`;
}

function table(head: readonly (string | Markup)[], rows: readonly Markup[]): Markup {
  const cells = head.map((cell) => html`<th>${cell}</th>`);
  return html`<div class="card"><table><thead><tr>${cells}</tr></thead><tbody>${rows}</tbody></table></div>`;
}

function notice(tone: string, lines: readonly string[]): Markup | undefined {
  if (lines.length === 0) return undefined;
  return html`<ul class="notice ${tone}">${lines.map((line) => html`<li>${line}</li>`)}</ul>`;
}
