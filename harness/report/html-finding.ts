import type { Finding } from "../campaign/result.js";
import type { Difference } from "../compare/comparison.js";
import { describeError, notableValue, type SideNames } from "../compare/describe.js";
import { html, type Markup } from "./markup.js";
import { occurrenceOf, STDERR_TITLE } from "./wording.js";

export function findingCard(finding: Finding, sides: SideNames): Markup {
  const { name, known, reason, verdict, source, difference, explanation, replay } = finding;
  const { halt } = difference;
  return html`<details class="card finding" ${!known && "open"}>
<summary><span class="badge ${known ? "warn" : "bad"}">${known ? "known" : verdict}</span>
<b>${name}</b> <small>${occurrenceOf(finding)}</small></summary>
<div>
${known && html`<p class="note">${reason}</p>`}
<pre class="source">${sourceLines(source, difference.line)}</pre>
<div class="sides">${sidePanel(sides, "oracle", difference)}${sidePanel(sides, "target", difference)}</div>
${block(STDERR_TITLE, halt?.stderr)}
${halt?.script && html`<details><summary>The script that it ran</summary><pre>${halt.script}</pre></details>`}
${block("Why", explanation.join("\n"))}
<h4>Replay</h4><pre class="replay">${replay}</pre>
</div>
</details>`;
}

function sourceLines(source: string, differing: number): Markup[] {
  return source
    .trimEnd()
    .split("\n")
    .map((line, index) => {
      const kind = index + 1 === differing ? "differing" : line.startsWith("#") && "comment";
      return html`<span class="${kind}">${line}\n</span>`;
    });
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
