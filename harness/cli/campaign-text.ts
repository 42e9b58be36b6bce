import type { CampaignResult, Finding } from "../campaign/result.js";
import { type Sides, sidesIn, visible } from "../compare/describe.js";
import { counted } from "../counts.js";
import { differenceLines } from "./difference-text.js";
import { colour, indent, linesOf } from "./output.js";

const MOST_UNREACHED_RULES_NAMED = 8;

const SHRINKING_REMARKS = {
  complete: [],
  partial: ["Not fully shrunk. `descry shrink` can take it further."],
  flaky: ["Flaky: the difference did not repeat, so the case is not shrunk."],
};

/** What `descry fuzz` prints for a person: the new findings in full, the known ones in a line, then the totals. */
export function describeCampaign(result: CampaignResult): string {
  const { findings, corpus } = result;
  const sides = sidesIn(result);
  const fresh = findings.filter(({ known }) => !known);
  const known = findings.filter((finding) => finding.known);
  const paragraphs = [
    ...fresh.map((finding, index) => describeFinding(finding, index + 1, sides)),
    known.map(({ file, count, reason }) => visible(`Known: ${file}, ${counted(count, "case")}: ${reason}`)),
    (corpus?.problems ?? []).map(({ file, message }) => colour.red(visible(`Corpus: ${file}: ${message}`))),
    [...describeTotals(result, sides), describeOutcome(result, fresh.length, known.length)],
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

function describeFinding(finding: Finding, number: number, sides: Sides): string[] {
  const { name, verdict, count, firstRun, seed, source, difference, explanation, file, replay } = finding;
  const title = `${colour.bold(`Finding ${number}: ${name}`)} (${colour.red(verdict)})`;
  const code = linesOf(source.replace(/^(#.*\n)+/, ""));
  return [
    title,
    ...indent([
      `${counted(count, "case")}, first at run ${firstRun} of seed ${seed}`,
      ...SHRINKING_REMARKS[finding.shrinking],
      "",
      ...indent(code),
      "",
      ...differenceLines(difference, sides),
      ...explanation.map((line, index) => `${index === 0 ? "Why:" : "    "} ${visible(line)}`),
      ...(file === null ? [] : [`Replay: ${visible(replay)}`]),
    ]),
  ];
}

function describeTotals(result: CampaignResult, sides: Sides): string[] {
  const { runs, steps, raisedSteps, seconds, seed, shard, rules, corpus } = result;
  const part = shard.count > 1 ? `, shard ${shard.index}/${shard.count}` : "";
  const replayed = corpus?.entries ? `, after ${counted(corpus.entries, "corpus case")}` : "";
  const raised = steps > 0 ? Math.round((100 * raisedSteps) / steps) : 0;
  const all = Object.keys(rules);
  const unreached = all.filter((rule) => rules[rule] === 0);
  const named = unreached.length > 0 && unreached.length <= MOST_UNREACHED_RULES_NAMED;
  return [
    visible(`${sides.target} against ${sides.oracle}, seed ${seed}${part}`),
    `${counted(runs, "case")} in ${seconds.toFixed(1)} s${replayed}; ${counted(steps, "step")}, of which ${raised}% raised`,
    `${all.length - unreached.length} of ${all.length} rules reached${named ? `; not ${unreached.join(", ")}` : ""}`,
  ];
}

function describeOutcome({ interrupted, corpus }: CampaignResult, fresh: number, known: number): string {
  const start = interrupted ? "Interrupted. " : "";
  const problems = corpus?.problems.length ?? 0;
  const end =
    (known > 0 ? `, ${known} known` : "") + (problems > 0 ? `, ${counted(problems, "corpus problem")}` : "");
  if (fresh > 0 || problems > 0) return colour.red(`${start}${counted(fresh, "new finding")}${end}.`);
  return colour.green(`${start}No ${known > 0 ? "new " : ""}differences${end}.`);
}
