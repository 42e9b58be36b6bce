import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { execaSync } from "execa";
import { expect, test } from "vitest";
import { formatShare } from "../../../harness/campaign/describe.js";
import { describeCampaign } from "../../../harness/cli/campaign-text.js";
import { toHtml } from "../../../harness/report/html.js";
import { toJunit } from "../../../harness/report/junit.js";
import { toMarkdown } from "../../../harness/report/markdown.js";
import { mergeResults } from "../../../harness/report/merge.js";
import { readResult } from "../../../harness/report/result-file.js";
import { PYTHON, scratchFolder } from "../../oracle/support.js";
import { descry } from "../support.js";
import { finding, MARKUP, RESULT_OF_MARKUP, result } from "./support.js";

const report = mergeResults([RESULT_OF_MARKUP], [MARKUP]);
const { folder: cwd, write } = scratchFolder();

test("an XML parser reads markup back from JUnit as the same text", () => {
  const reader = `
import json, sys, xml.etree.ElementTree as tree
print(json.dumps([[it.tag, it.attrib, it.text] for it in tree.parse(sys.stdin.buffer).iter()]))`;
  const elements: [string, object, string][] = JSON.parse(
    execaSync(PYTHON, ["-c", reader], { input: toJunit(report) }).stdout,
  );
  expect(elements[0]?.[1]).toMatchObject({ tests: "5", failures: "2", errors: "1", skipped: "1" });
  expect(elements).toContainEqual([
    "failure",
    { message: MARKUP },
    expect.stringContaining(`type('${MARKUP}'`),
  ]);
  expect(elements.map(([tag]) => tag)).not.toContain("script");
});

test("Markdown holds markup only inside fences that it cannot close", () => {
  const markdown = toMarkdown(report);
  const prose = markdown.replace(/^(`{3,})\w+\n[\s\S]*?\n\1`*$/gm, "");
  expect(markdown).toContain(`type('${MARKUP}'`);
  expect(prose).not.toMatch(/<|(?<!\\)[`[\]]|^# heading/m);
  const widths = prose.match(/^\|.*/gm)?.map((row) => row.split(/(?<!\\)\|/).length - 2);
  // The score, the overview, the findings, the rules and the features.
  expect(widths?.join("")).toBe("2222 888 5555 222 222".replaceAll(" ", ""));
});

test("Markdown stays small enough for a job summary, and says what it left out", () => {
  const findings = ["a", "b", "c"].map((key) => finding({ key, source: "x\n".repeat(250_000) }));
  const markdown = toMarkdown(mergeResults([result({ findings })]));
  expect(Buffer.byteLength(markdown)).toBeLessThan(2 ** 20);
  expect(markdown).toContain("no room for 2 more findings");
});

test("Markdown opens with the score, and leads from a rule to its findings", () => {
  const findings = [
    finding({ severity: "detail" }),
    finding({ key: "worse", severity: "crash", rule: "reached" }),
  ];
  const markdown = toMarkdown(mergeResults([result({ findings, steeredRound: ["metaclasses"] })]));
  expect(markdown).toMatch(
    /^# .*\n\n\| Score \| mypython 1.0 \|\n.*\n\| \*\*All rules\*\* \| \*\*25.0%\*\* \|/,
  );
  expect(markdown).toContain("what they need: metaclasses");
  expect(markdown).toContain("| reached | 1 of 2 (finding 1) |");
});

test("the terminal shows the worst findings in full, and the rest a line each unless they have no file", () => {
  const findings = [1, 2, 3, 4, 5].map((at) =>
    finding({ title: `Title ${at}`, source: `code_${at}\n`, file: at === 5 ? null : `out/${at}.py` }),
  );
  const text = stripVTControlCharacters(describeCampaign(result({ findings })));
  expect(text.match(/code_\d/g)).toEqual(["code_1", "code_2", "code_3", "code_5"]);
  expect(text).toContain("Wrong results\n  4. Title 4  out/4.py\n");
  expect(text).toContain("Score: 50.0%, the mean over the 1 rule reached, of 2.");
});

test("the terminal numbers the lines of a case if its explanation refers to one", () => {
  const findings = [finding({ source: "# A header\nx = 1\nx\n", explanation: ["on line 2, x is bound"] })];
  expect(stripVTControlCharacters(describeCampaign(result({ findings })))).toContain(
    "    2  x = 1\n    3  x\n",
  );
});

test.each([
  [1, "100%"],
  [0.99999999999999, "99.9%"],
  [0.29, "29.0%"],
  [0, "0.0%"],
])("the share %d reads %s", (share, text) => {
  expect(formatShare(share)).toBe(text);
});

test("a result without a score still gives every report", () => {
  const { score: _, ...older } = result({ findings: [finding()] });
  const merged = mergeResults([readResult(write("older.json", JSON.stringify(older)))]);
  for (const render of [toHtml, toJunit, toMarkdown]) {
    expect(render(merged)).toContain(finding().title);
    expect(render(merged)).not.toMatch(/NaN|undefined|\d%[< "]/);
  }
});

test("Markdown does not put the overview under the missing results", () => {
  expect(toMarkdown(report)).toMatch(/^\| Target \|.*^## Missing results/ms);
});

test("HTML holds no tag that came from a case", () => {
  expect(toHtml(report)).not.toMatch(/<script|<img/);
});

test("the command reports on the files that it can read, and names the others", async () => {
  write("good.json", `\ufeff${JSON.stringify(result())}`);
  write("empty.json", "");
  write("other.json", '{"cases": []}');
  const outputs = ["--html", "out/page.html", "--junit", "out/junit.xml", "--markdown", "out/summary.md"];
  const run = await descry(["report", "good.json", "empty.json", "other.json", ...outputs], { cwd });
  expect(run.exitCode).toBe(2);
  expect(run.stdout).toContain("No new findings in 10 cases, results incomplete");
  expect(run.stderr).toContain('other.json is not a result of "descry fuzz --json"');
  for (const name of ["page.html", "junit.xml", "summary.md"]) {
    expect(readFileSync(join(cwd, "out", name), "utf8")).toContain("empty.json is empty");
  }
});

test("the command does not write a report over a result", async () => {
  const json = JSON.stringify(result());
  const [first, second] = [write("1.json", json), write("2.json", json)];
  expect(await descry(["report", "--html", first, second])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("looks like a result"),
  });
  expect(readFileSync(first, "utf8")).toBe(json);
});

test("JUnit names every test differently, though shards give one name to several faults", () => {
  const problems = ["new", "gone"].map((message) => ({ file: "a.py", message, status: 1 as const }));
  const shards = [1, 2, 3].map((index) =>
    result({
      shard: { index, count: 3 },
      findings: [finding({ key: `${index}`, known: index === 3 })],
      corpus: { entries: 1, problems },
    }),
  );
  const names = toJunit(mergeResults(shards, ["unread", "unread"])).match(/<testcase [^>]*"/g);
  expect([names?.length, new Set(names).size]).toEqual([8, 8]);
});

test.each([
  ["little-endian", Buffer.from(`\ufeff${JSON.stringify(result())}`, "utf16le")],
  ["big-endian", Buffer.from(`\ufeff${JSON.stringify(result())}`, "utf16le").swap16()],
  ["unmarked", Buffer.from(JSON.stringify(result()), "utf16le")],
])("a result in %s UTF-16 is refused as that", (name, bytes) => {
  writeFileSync(join(cwd, name), bytes);
  expect(() => readResult(join(cwd, name))).toThrow("is in UTF-16");
});

test("reports count the crashes that did not repeat, over all shards", () => {
  const shards = [1, 2].map((index) => result({ shard: { index, count: 2 }, unrepeatedCrashes: index }));
  const merged = mergeResults(shards);
  for (const text of [toMarkdown(merged), toHtml(merged)])
    expect(text).toContain("The target crashed in 3 cases");
});
