import { labelOf } from "../campaign/describe.js";
import { isNew, type ShrunkCase } from "../campaign/result.js";
import type { Difference } from "../compare/comparison.js";
import { CONTRADICTION_NOTE, describeError, notableValue, type SideNames } from "../compare/describe.js";
import { counted } from "../counts.js";
import { codeOf } from "../shrink/case-file.js";
import { html, type Markup } from "./markup.js";
import type { NumberedFinding } from "./merge.js";
import { occurrenceOf, STDERR_TITLE } from "./wording.js";

/** The first of each pairing is open, to show what the others hold. */
export function findingCard(finding: NumberedFinding, column: number, sides: SideNames): Markup {
  const { number, title, known, reason, regression, count, variants } = finding;
  const facts = [
    count > 0 && counted(count, "case"),
    variants.length > 0 && counted(variants.length, "variant"),
    regression && "regression",
  ];
  // A browser opens a <details> when a link leads to something inside it.
  return html`<details class="card finding" ${!known && number === 1 && "open"}>
<summary><span class="badge ${toneOf(finding)}" title="${labelOf(finding)}">${number}</span>
<b>${title}</b> <small>${facts.filter(Boolean).join(", ")}</small></summary>
<div id="${anchorOf(finding, column)}">
${known && html`<p class="note">Known: ${reason}</p>`}
${evidence(finding, sides)}
${variants.length > 0 && html`<h4>Variants: other cases of the same fault</h4>${variants.map((it) => variantCard(it, title, sides))}`}
</div>
</details>
`;
}

export function anchorOf({ number }: NumberedFinding, column: number): string {
  return `finding-${column}-${number}`;
}

export function toneOf(finding: ShrunkCase): string {
  const { severity } = finding;
  if (!isNew(finding)) return "quiet";
  if (severity === "crash") return "fatal";
  return severity === "wrong-result" || severity === "unexpected-error" ? "bad" : "warn";
}

/** Variants often share a title, so each is headed by its differing step. */
function variantCard(variant: ShrunkCase, titleAbove: string, sides: SideNames): Markup {
  const step = variant.source.split("\n")[variant.difference.line - 1];
  return html`<details class="card variant"><summary><code>${step}</code> <small>${variant.title !== titleAbove && variant.title}</small></summary>
<div>${evidence(variant, sides)}</div></details>`;
}

function evidence(shrunk: ShrunkCase, sides: SideNames): Markup {
  const { name, rule, source, difference, explanation, replay, script } = shrunk;
  const { halt } = difference;
  return html`<p class="note">${name}${rule !== undefined && html`, rule <code>${rule}</code>`}. ${occurrenceOf(shrunk)}.</p>
${sourceBlock(source, difference.line)}
<div class="sides">${sidePanel(sides, "oracle", difference)}${sidePanel(sides, "target", difference)}</div>
${difference.blame === "oracle" && html`<p class="note">${CONTRADICTION_NOTE}</p>`}
${block(STDERR_TITLE, halt?.stderr)}
${halt?.script && html`<details><summary>The script that it ran</summary><pre>${halt.script}</pre></details>`}
${block("Why", explanation.join("\n"))}
<h4>${script ? "Run this script on the target" : "Replay"}</h4><pre class="replay">${script ?? replay}</pre>`;
}

/** The comment at the top says what the panels say, so it is left out. Lines keep their numbers in the file. */
function sourceBlock(source: string, differing: number): Markup {
  const code = codeOf(source);
  const skipped = source.split("\n").length - code.split("\n").length;
  const lines = code
    .trimEnd()
    .split("\n")
    .map(
      (line, index) =>
        html`<span class="${skipped + index + 1 === differing && "differing"}">${line}\n</span>`,
    );
  return html`<pre class="source" style="counter-reset: line ${skipped}">${lines}</pre>`;
}

function sidePanel(sides: SideNames, side: keyof SideNames, { expected, actual, halt }: Difference): Markup {
  const observation = side === "oracle" ? expected : actual;
  const { output, error } = observation ?? {};
  const value = observation && notableValue(observation);
  const facts = [
    ...(output ? output.replace(/\n$/, "").split("\n") : []).map((line) => ["prints", line]),
    ...(value === undefined ? [] : [["gives ", value]]),
    ...(error ? [["raises", describeError(error)]] : []),
    ...(halt?.side === side ? [[halt.kind, halt.reason]] : []),
  ];
  const lines = facts.map(([verb, text]) => html`<i>${verb}</i> ${text}\n`);
  const silence = html`<i>${observation ? "raises nothing" : "did not finish the step"}</i>`;
  return html`<section><h4>${sides[side]}</h4><pre>${lines.length > 0 ? lines : silence}</pre></section>`;
}

function block(title: string, text: string | undefined): Markup | undefined {
  return text?.trim() ? html`<h4>${title}</h4><pre>${text}</pre>` : undefined;
}
