import { expect, test } from "vitest";
import { mergeResults, reportStatus } from "../../../harness/report/merge.js";
import { finding, result } from "./support.js";

const shard = (index: number, count = 3) => ({ index, count });

test("shards add up, and a fault that two of them met is one finding", () => {
  const report = mergeResults([
    result({ shard: shard(2, 2), findings: [finding({ firstRun: 14, name: "later" })] }),
    result({ shard: shard(1, 2), findings: [finding(), finding({ key: "rare", count: 1 })] }),
  ]);
  expect(report).toMatchObject({ runs: 20, gaps: [] });
  expect(report.pairings).toMatchObject([
    {
      features: { slots: { cases: 8 } },
      rules: { reached: 6, unreached: 0 },
      score: { reached: { judged: 4, agreed: 2 }, unreached: { judged: 0, agreed: 0 } },
      overallScore: 0.5,
      findings: [{ name: "fault", count: 4, firstRun: 5 }, { key: "rare" }],
    },
  ]);
});

test("a target gains nothing by lacking a feature, whose rules are then not reached", () => {
  const figure = (fields: Parameters<typeof result>[0]) =>
    mergeResults([result(fields)]).pairings[0]?.overallScore;
  const faulty = figure({ score: { usual: { judged: 9, agreed: 9 }, rare: { judged: 2, agreed: 1 } } });
  const score = { usual: { judged: 9, agreed: 9 }, rare: { judged: 0, agreed: 0 } };
  expect([faulty, figure({ score, steeredRound: ["f"] }), figure({ score, turnedOff: ["f"] })]).toEqual([
    0.75, 0.5, 0.5,
  ]);
});

test("the cases that shards found for one fault become its variants, each once", () => {
  const other = finding({ name: "other", source: "y = 2\ny\n", count: 1 });
  const [merged] = mergeResults([
    result({
      shard: shard(1),
      findings: [finding({ count: 3, own: { count: 2, firstRun: 5 }, variants: [other] })],
    }),
    result({
      shard: shard(2),
      findings: [{ ...other, firstRun: 15, source: `# Another header\n${other.source}` }],
    }),
    result({ shard: shard(3), findings: [finding({ name: "third", source: "z\n", firstRun: 25 })] }),
  ]).pairings.flatMap(({ findings }) => findings);
  expect(merged).toMatchObject({
    name: "fault",
    count: 6,
    own: { count: 2 },
    variants: [
      { name: "other", count: 2 },
      { name: "third", count: 2 },
    ],
  });
});

test("two runs of one shard keep every case that either found, each once", () => {
  const [a, b, c] = ["a", "b", "c"].map((name) =>
    finding({ name, key: name, source: `${name}\n`, suspects: ["rule"] }),
  );
  const { pairings } = mergeResults([
    result({ findings: [{ ...a, variants: [b] }] }),
    result({ runs: 9, findings: [{ ...a, variants: [c] }, b] }),
  ]);
  expect(pairings[0]?.findings).toMatchObject([{ name: "a", variants: [{ name: "b" }, { name: "c" }] }]);
});

test("neither a repeated shard nor one of another campaign stands in for a missing one", () => {
  const report = mergeResults([
    result({ shard: shard(1) }),
    result({ shard: shard(1) }),
    result({ shard: shard(3) }),
    result({ shard: shard(2), seed: 2 }),
  ]);
  expect(report.runs).toBe(30);
  expect(report.gaps).toEqual([
    "mypython 1.0 against CPython 3.12.1, seed 1: shard 2/3 is missing",
    "mypython 1.0 against CPython 3.12.1, seed 2: shards 1/3, 3/3 are missing",
  ]);
});

test("each version is a pairing of its own, in numeric order", () => {
  const { pairings } = mergeResults(["3.10.1", "3.9.2"].map((oracle) => result({ oracle })));
  expect(pairings.map(({ oracle }) => oracle)).toEqual(["3.9.2", "3.10.1"]);
});

test.each([
  ["a known finding", { findings: [finding({ known: true })] }, 0],
  ["a new finding, even beside a missing shard", { findings: [finding()], shard: shard(1) }, 1],
  [
    "a corpus problem",
    { corpus: { entries: 1, problems: [{ file: "a.py", message: "gone", status: 1 }] } },
    1,
  ],
  ["a missing shard", { shard: shard(1) }, 2],
  ["an interrupted campaign", { interrupted: true }, 2],
  ["an unsupported case", { findings: [finding({ verdict: "unsupported" })] }, 2],
] as const)("the status for %s", (_, fields, status) => {
  expect(reportStatus(mergeResults([result(fields)]))).toBe(status);
});
