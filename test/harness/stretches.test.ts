import { expect, test } from "vitest";

import { Stretches } from "../../harness/campaign/stretches.js";

const costs = { batchSize: 25_000 };

function stretchesOf(batches, judge = { costs, options: {} }) {
  const stretches = new Stretches();
  for (const { from, to, crashSites = [], unfinished = [] } of batches)
    stretches.add({ crashSites, unfinished }, { from, to });
  return stretches.list(judge);
}

test("a stretch leaves out cases that would end its process, and those that were never run", () => {
  const batches = [
    { from: 10, to: 14, unfinished: [12] },
    { from: 20, to: 22 },
  ];
  expect(stretchesOf(batches)).toEqual([[11, 13, 14, 21, 22]]);
});

test("one leads up to each crash, and one to the end", () => {
  const ends = stretchesOf([{ from: 0, to: 1000, crashSites: [700, 300] }]).map((it) => [it[0], it.at(-1)]);
  expect(ends).toEqual([
    [101, 300],
    [501, 700],
    [901, 1000],
  ]);
});

test("one that only begins another is left out", () => {
  expect(stretchesOf([{ from: 0, to: 4, crashSites: [2, 3] }])).toEqual([[1, 2, 3, 4]]);
});

test("none is longer than the batch size, and a target that shares no process has none", () => {
  const batches = [{ from: 0, to: 9 }];
  expect(stretchesOf(batches, { costs, options: { batchSize: 3 } })).toEqual([[7, 8, 9]]);
  expect(stretchesOf(batches, { costs: {}, options: {} })).toEqual([]);
});
