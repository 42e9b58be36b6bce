import { create } from "xmlbuilder2";
import { formatShare, labelOf } from "../campaign/describe.js";
import type { Finding } from "../campaign/result.js";
import { CONTRADICTION } from "../compare/describe.js";
import { EXIT, type ExitStatus, statusOf } from "../status.js";
import { type Pairing, type Report, titleOf } from "./merge.js";
import { coverageOf, evidenceLines, occurrenceOf, visibleBlock } from "./wording.js";

interface Test {
  readonly name: string;
  /** Absent if the test passed. */
  readonly outcome?: {
    readonly tag: "failure" | "error" | "skipped";
    readonly message: string;
    readonly text?: string;
  };
}

interface Suite {
  readonly name: string;
  readonly tests: readonly Test[];
  readonly properties?: readonly { readonly name: string; readonly value: string }[];
}

/** A suite for each pairing. A new finding fails, a known or excused one is skipped, and what is not judged errs. */
export function toJunit({ pairings, gaps }: Report): string {
  const suites: Suite[] = pairings.map((pairing) => ({
    name: titleOf(pairing),
    tests: testsOf(pairing),
    properties: propertiesOf(pairing),
  }));
  if (gaps.length > 0) {
    suites.push({
      name: "results",
      tests: gaps.map((gap) => ({ name: gap, outcome: { tag: "error", message: gap } })),
    });
  }

  const document = create({ version: "1.0", encoding: "UTF-8", invalidCharReplacement: "\uFFFD" });
  const totals = totalsOf(suites.flatMap(({ tests }) => tests));
  const root = document.ele("testsuites", { name: "descry", ...totals });
  for (const { name: suiteName, tests, properties = [] } of namedApart(suites)) {
    const suite = root.ele("testsuite", { name: suiteName, ...totalsOf(tests) });
    const list = properties.length > 0 ? suite.ele("properties") : undefined;
    for (const { name, value } of properties) list?.ele("property", { name, value: asText(value) });
    for (const { name, outcome } of namedApart(tests)) {
      const test = suite.ele("testcase", { classname: suiteName, name });
      if (outcome)
        test.ele(outcome.tag, { message: asText(outcome.message) }).txt(asText(outcome.text ?? ""));
    }
  }
  return `${root.end({ prettyPrint: true })}\n`;
}

/** Escapes names, and numbers those that repeat: of tests that share a name, GitLab shows only the first. */
function namedApart<Item extends { readonly name: string }>(items: readonly Item[]): Item[] {
  const taken = new Set<string>();
  return items.map((item) => {
    // A parser reads a tab or a line break in an attribute as a space.
    const stem = asText(item.name).replace(/\s/g, " ");
    let name = stem;
    for (let number = 2; taken.has(name); number++) name = `${stem} (${number})`;
    taken.add(name);
    return { ...item, name };
  });
}

function propertiesOf(pairing: Pairing): NonNullable<Suite["properties"]> {
  const { overallScore, steeredRound, turnedOff } = pairing;
  if (overallScore === undefined) return [];
  return [
    { name: "score", value: formatShare(overallScore) },
    { name: "rules reached", value: coverageOf(pairing) },
    { name: "features left out", value: [...steeredRound, ...turnedOff].join(", ") },
  ];
}

function testsOf(pairing: Pairing): Test[] {
  return [
    { name: "cases were compared" },
    ...pairing.findings.map((finding) => testOf(pairing, finding)),
    ...pairing.corpusProblems.map(({ file, message, status }) => ({
      name: file,
      outcome: { tag: tagOf(status), message },
    })),
  ];
}

function testOf(pairing: Pairing, finding: Finding): Test {
  const { title: name, known, excused, reason, verdict, source, difference, variants } = finding;
  const text = [
    `${finding.name} (${labelOf(finding)}). ${occurrenceOf(finding)}`,
    "",
    source,
    ...evidenceLines(pairing, finding),
    ...variants.flatMap((variant) => ["", `Variant: ${variant.name}`, variant.source]),
  ].join("\n");
  if (known) return { name, outcome: { tag: "skipped", message: `known: ${reason}`, text } };
  if (excused) return { name, outcome: { tag: "skipped", message: CONTRADICTION, text } };
  return { name, outcome: { tag: tagOf(statusOf(verdict)), message: difference.signature, text } };
}

function tagOf(status: ExitStatus): "failure" | "error" {
  return status === EXIT.differs ? "failure" : "error";
}

function totalsOf(tests: readonly Test[]) {
  const count = (tag: string) => tests.filter(({ outcome }) => outcome?.tag === tag).length;
  return {
    tests: tests.length,
    failures: count("failure"),
    errors: count("error"),
    skipped: count("skipped"),
  };
}

/** xmlbuilder2 passes on whatever looks like an entity, so a case's own `&lt;` would be read back as `<`. */
function asText(text: string): string {
  return visibleBlock(text).replaceAll("&", "&amp;");
}
