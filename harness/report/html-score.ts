import { labelOf } from "../campaign/describe.js";
import { shareAgreed } from "../campaign/score.js";
import { sidesIn } from "../compare/describe.js";
import { counted } from "../counts.js";
import { anchorOf, toneOf } from "./html-finding.js";
import { html, type Markup } from "./markup.js";
import type { NumberedFinding, Pairing, Report } from "./merge.js";
import { type Area, areasOf, type Cell, describeShare, NO_SCORE, type RuleRow } from "./score-table.js";
import { formatCount, scoreNotes } from "./wording.js";

/** The least share for each colour. Anything lower is `bad`. */
const TONES = [
  [1, "good"],
  [0.9, "fair"],
  [0.6, "warn"],
] as const;

export function scoreSection(report: Report): Markup {
  const { pairings } = report;
  const areas = areasOf(pairings);
  if (areas.length === 0) return html`<p class="note" id="score">These results have no score.</p>`;
  const notes = scoreNotes(report).map(({ figure, leftOut }) =>
    leftOut.length === 0
      ? html`<p class="note notes">${figure}</p>`
      : html`<details class="note notes left-out"><summary>${figure}</summary>${leftOut.map((line) => html`<p>${line}</p>`)}</details>`,
  );
  return html`<div class="card" id="score"><table class="score">
<thead><tr><th>Steps that agree with CPython<small>Open an area for its rules. A numbered badge leads to a finding.</small></th>${pairings.map(heading)}</tr></thead>
<tbody><tr class="total"><th>Score</th>${pairings.map(totalCell)}</tr></tbody>
${areas.map(areaRows)}</table></div>
${notes}
<p class="note notes">A step that differs counts against every rule that decided it. Its finding is listed under the rule that was broken.</p>`;
}

function heading(pairing: Pairing): Markup {
  const { target, oracle } = sidesIn(pairing);
  return html`<th>${target}<small>${oracle}</small></th>`;
}

function totalCell({ overallScore, score, steeredRound, turnedOff }: Pairing): Markup {
  const off = steeredRound.length + turnedOff.length;
  const unreached = Object.values(score).filter(({ judged }) => judged === 0).length;
  return html`<td class="${toneOfShare(overallScore)}">${describeShare(overallScore)}
${off > 0 && html`<small>${counted(off, "feature")} left out</small>`}
${unreached > 0 && html`<small>${counted(unreached, "rule")} not reached</small>`}</td>`;
}

/** The style sheet hides the rules while the area's `<details>` is closed, so the page needs no script. */
function areaRows({ title, shares, rules }: Area): Markup {
  const cells = shares.map((share, column) => {
    const own = rules.flatMap(({ cells }) => cells[column] ?? []);
    const found = new Set(own.flatMap(({ findings }) => findings)).size;
    const unreached = own.filter(({ score }) => score?.judged === 0).length;
    const remarks = [found > 0 && counted(found, "finding"), unreached > 0 && `${unreached} not reached`];
    return html`<td class="${toneOfShare(share)}"><div class="area"><div>${remarks.map((it) => it && html`<small>${it}</small> `)}</div>${describeShare(share)}</div></td>`;
  });
  return html`<tbody><tr><th><details><summary>${title} <small>${counted(rules.length, "rule")}</small></summary></details></th>${cells}</tr>
${rules.map(ruleRow)}</tbody>
`;
}

function ruleRow({ rule, situation, cells }: RuleRow): Markup {
  return html`<tr class="rule"><th><code>${rule}</code><small>${situation}</small></th>${cells.map(ruleCell)}</tr>\n`;
}

function ruleCell({ score, findings }: Cell, column: number): Markup {
  if (!score) return html`<td>${NO_SCORE}</td>`;
  if (score.judged === 0) return html`<td class="quiet">not reached${links(findings, column)}</td>`;
  const counts = `${formatCount(score.agreed)} / ${formatCount(score.judged)}`;
  return html`<td class="${toneOfShare(shareAgreed(score))}">${counts}${links(findings, column)}</td>`;
}

function links(findings: readonly NumberedFinding[], column: number): Markup | undefined {
  if (findings.length === 0) return undefined;
  const badges = findings.map(
    (it) =>
      html`<a class="badge ${toneOf(it)}" href="#${anchorOf(it, column)}" title="${labelOf(it)}: ${it.title}">${it.number}</a>`,
  );
  return html`<div class="links">${badges}</div>`;
}

function toneOfShare(share: number | undefined): string {
  if (share === undefined) return "quiet";
  return TONES.find(([least]) => share >= least)?.[1] ?? "bad";
}
