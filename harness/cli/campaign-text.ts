import {
  countPassing,
  describeCount,
  describeJudged,
  describeLeftOut,
  describeScore,
  describeUnrepeatedCrashes,
  headingOf,
  labelOf,
  summariseBaseline,
} from "../campaign/describe.js";
import { type CampaignResult, describeInconclusive, type Finding, isNew } from "../campaign/result.js";
import { type Group, groupBy } from "../collections.js";
import { describeDifference, type SideNames, sidesIn, visible } from "../compare/describe.js";
import { counted } from "../counts.js";
import { type NumberedFinding, numbered } from "../report/merge.js";
import { howToSee } from "../report/wording.js";
import { codeOf } from "../shrink/case-file.js";
import { differenceLines } from "./difference-text.js";
import { colour, indent, linesOf } from "./output.js";

const MOST_IN_FULL = 3;
const MOST_VARIANTS_NAMED = 3;
const MOST_UNREACHED_RULES_NAMED = 8;
const MOST_CHANGES_SHOWN = 10;

const HOW_TO_SEE_MORE =
  "Each file starts with both outcomes. For a page of them all, give the output of --json to `descry report --html FILE`.";

const SHRINKING_REMARKS = {
  complete: [],
  partial: ["Not fully shrunk. `descry shrink` can take it further."],
  flaky: [
    "Flaky: the difference did not repeat when the case ran alone. Either it comes and goes, or state leaks from earlier cases.",
  ],
};

/** What `descry fuzz` prints for a person: the worst new findings in full, the others in a line, then the totals. */
export function describeCampaign(result: CampaignResult): string {
  const { findings, corpus } = result;
  const sides = sidesIn(result);
  const fresh = numbered(result).filter(({ known }) => !known);
  const known = findings.filter((finding) => finding.known);
  // A finding that has no file would be lost if it were not printed.
  const isInFull = ({ number, file, excused }: NumberedFinding) =>
    (number <= MOST_IN_FULL && !excused) || file === null;
  const brief = fresh.filter((finding) => !isInFull(finding));
  const paragraphs = [
    ...fresh.filter(isInFull).map((finding) => describeFinding(finding, sides)),
    ...groupBy(brief, headingOf).map((group) => listFindings(group, `${fresh.length}`.length)),
    brief.length > 0 ? [colour.dim(HOW_TO_SEE_MORE)] : [],
    known.map(({ file, count, reason }) =>
      visible(`Known: ${file}${count > 0 ? `, ${counted(count, "case")}` : ""}: ${reason}`),
    ),
    // Whoever turned features off knows which they are.
    describeLeftOut({ ...result, turnedOff: [] }),
    describeBaseline(result),
    describeUnrepeatedCrashes(result).map((line) => colour.yellow(line)),
    (corpus?.problems ?? []).map(({ file, message }) => colour.red(visible(`Corpus: ${file}: ${message}`))),
    [...describeTotals(result, sides), describeOutcome(result)],
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

function describeFinding(finding: NumberedFinding, sides: SideNames): string[] {
  const { number, title, regression, difference, explanation, file } = finding;
  const label = `${regression ? "regression: " : ""}${labelOf(finding)}`;
  // The script that crashed fills several screens, and the replay prints it.
  const halt = difference.halt && file !== null ? { ...difference.halt, script: undefined } : difference.halt;
  return [
    `${colour.bold(visible(`Finding ${number}: ${title}`))} (${colour.red(label)})`,
    ...indent([
      describeCount(finding),
      ...remarksOn(finding),
      "",
      ...indent(codeLines(finding)),
      "",
      ...differenceLines({ ...difference, halt }, sides),
      ...explanation.map((line, index) => `${index === 0 ? "Why:" : "    "} ${visible(line)}`),
      ...(file === null ? [] : [visible(howToSee(finding))]),
      ...describeVariants(finding, sides),
    ]),
  ];
}

function remarksOn({ leak, shrinking }: Finding): string[] {
  if (!leak) return SHRINKING_REMARKS[shrinking];
  const fact = "It shows only after other cases have run in the same process";
  if (shrinking === "flaky") return [`${fact}. descry found no few of them that are enough.`];
  return [`${fact}, so their steps come first.`, ...SHRINKING_REMARKS[shrinking]];
}

/** They have their numbers in the file only if the explanation refers to one, since numbers spoil a copy. */
function codeLines({ source, explanation }: Finding): string[] {
  const lines = linesOf(codeOf(source));
  if (!explanation.some((line) => /\bline \d/.test(line))) return lines;
  const last = linesOf(source).length;
  return lines.map(
    (line, at) => `${colour.dim(`${last - lines.length + at + 1}`.padStart(`${last}`.length))}  ${line}`,
  );
}

function describeVariants({ variants }: Finding, sides: SideNames): string[] {
  if (variants.length === 0) return [];
  const files = variants.flatMap(({ file }) => file ?? []);
  const unnamed = files.length - MOST_VARIANTS_NAMED;
  const unwritten = variants
    .filter(({ file }) => file === null)
    .flatMap(({ source, difference }) => [
      "",
      ...linesOf(codeOf(source)),
      ...describeDifference(difference, sides),
    ]);
  return [
    `${counted(variants.length, "variant")}:`,
    ...indent([
      ...files.slice(0, MOST_VARIANTS_NAMED).map(visible),
      ...(unnamed > 0 ? [`and ${unnamed} more, which --json lists`] : []),
      ...unwritten,
    ]),
  ];
}

/** Findings under one heading, a line each. `digits` is the width of the numbers. */
function listFindings(findings: Group<NumberedFinding>, digits: number): string[] {
  const lines = findings.map(({ number, title, file, variants, regression }) => {
    const more = variants.length > 0 ? ` and ${counted(variants.length, "variant")}` : "";
    const remark = regression ? ` (${colour.red("regression")})` : "";
    return `${`${number}`.padStart(digits)}. ${visible(title)}${remark}  ${colour.dim(visible(file + more))}`;
  });
  return [colour.bold(headingOf(findings[0])), ...indent(lines)];
}

function describeBaseline({ baseline, runs }: CampaignResult): string[] {
  if (!baseline) return [];
  const { changes, unrepeated } = baseline;
  const kinds = changes
    .slice(0, MOST_CHANGES_SHOWN)
    .map(
      ({ change, operation, count, firstRun, step }) =>
        `${change}: ${operation}, in ${counted(count, "case")}, such as run ${firstRun}: ${step}`,
    );
  const unshown = changes.length - kinds.length;
  const details = [
    ...kinds,
    ...(unshown > 0 ? [`and ${counted(unshown, "more kind")}, which --json lists`] : []),
    ...(baseline.runs < runs
      ? [`It has ${baseline.runs} of the ${runs} cases. In the others, only the corpus says what is known.`]
      : []),
    ...(baseline.accepted && baseline.fixed > 0
      ? ["Run with --save, so that what is fixed must stay fixed."]
      : []),
    ...(unrepeated
      ? [
          `${counted(unrepeated, "case")} seemed to have regressed, but did not fail every time. State may leak between cases, or depend on addresses.`,
        ]
      : []),
  ];
  return [summariseBaseline(baseline), ...indent(details)].map(visible);
}

function describeTotals(result: CampaignResult, sides: SideNames): string[] {
  const { runs, raisedSteps, judgedSteps, seconds, seed, shard, rules, corpus } = result;
  const part = shard.count > 1 ? `, shard ${shard.index}/${shard.count}` : "";
  const replayed = corpus?.entries ? `, after ${counted(corpus.entries, "corpus case")}` : "";
  const raised = judgedSteps > 0 ? Math.round((100 * raisedSteps) / judgedSteps) : 0;
  const all = Object.keys(rules);
  const unreached = all.filter((rule) => rules[rule] === 0);
  const named = unreached.length > 0 && unreached.length <= MOST_UNREACHED_RULES_NAMED;
  // The score is the target's, and would read as a pass where a hunt has failed on faults of CPython.
  const fresh = result.findings.filter(isNew);
  const blamesOnlyCPython =
    fresh.length > 0 && fresh.every(({ difference }) => difference.blame === "oracle");
  const score = blamesOnlyCPython ? undefined : describeScore(result, result.baseline !== undefined);
  return [
    visible(`${sides.target} against ${sides.oracle}, seed ${seed}${part}`),
    `${counted(runs, "case")} in ${seconds.toFixed(1)} s${replayed}; ${describeJudged(result)}, of which ${raised}% raised`,
    `${all.length - unreached.length} of ${all.length} rules reached${named ? `; not ${unreached.join(", ")}` : ""}`,
    ...(score === undefined ? [] : [`Score: ${score}`]),
  ];
}

function describeOutcome(result: CampaignResult): string {
  const { interrupted, corpus, baseline, findings } = result;
  const fresh = findings.filter(isNew).length;
  const start = interrupted ? "Interrupted. " : "";
  const problems = corpus?.problems.length ?? 0;
  const others = [...countPassing(findings), ...(problems > 0 ? [counted(problems, "corpus problem")] : [])];
  const end = others.map((count) => `, ${count}`).join("");
  if (fresh > 0 || problems > 0) return colour.red(`${start}${counted(fresh, "new finding")}${end}.`);
  const doubt = describeInconclusive(result);
  if (doubt) return colour.yellow(`${start}No verdict, since ${doubt}.`);
  return colour.green(
    `${start}No ${baseline ? "regressions" : findings.length > 0 ? "new differences" : "differences"}${end}.`,
  );
}
