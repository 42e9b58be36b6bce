import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { isAtLeast } from "../../program/version.js";
import { descry } from "../harness/support.js";
import { PYTHON, pythonOf, suiteOracle } from "../oracle/support.js";
import { PEERS } from "./support.js";

const CORPORA = join(import.meta.dirname, "corpora");

const UNMODELLED = /^the module |^type (parameters|statement)|namedtuple|total_ordering/;

/** A few have `match` or type parameters. */
const parsesEveryCase = isAtLeast((await suiteOracle()).python.version, "3.12");

function casesOf(peer: string): string[] {
  return readdirSync(join(CORPORA, peer)).filter((name) => name.endsWith(".py"));
}

test.each(PEERS)("$name still has its known differences", async ({ name, python, spec }) => {
  const { stdout } = await descry([
    ...["corpus", "check", "--json", "--corpus", join(CORPORA, name)],
    ...["--target", spec, "--target-name", name, "--python", PYTHON, "--recorded", python],
  ]);
  const { cases }: { cases: { state: string; verdict: string }[] } = JSON.parse(stdout);
  const readable = cases.filter(({ verdict }) => parsesEveryCase || verdict !== "invalid");
  expect(readable.filter(({ state }) => state !== "known")).toEqual([]);
  expect(cases).toHaveLength(casesOf(name).length);
});

test("the runtime agrees with CPython on each, unless it needs a library or collection", async () => {
  const { stdout } = await descry(["check", "--json", "--python", pythonOf("3.15") ?? PYTHON, CORPORA]);
  const { cases }: { cases: { verdict: string; reason?: string }[] } = JSON.parse(stdout);
  const others = cases.filter(({ verdict }) => verdict !== "agree" && verdict !== "invalid");
  expect(others.map(({ verdict, reason = verdict }) => reason).filter((it) => !UNMODELLED.test(it))).toEqual(
    [],
  );
  expect(others.length).toBeLessThan(cases.length / 2);
});

test("the manual lists every difference, and each is short", () => {
  const manual = readFileSync(join(import.meta.dirname, "../../docs/peers.md"), "utf8");
  const paths = readdirSync(CORPORA).flatMap((peer) => casesOf(peer).map((name) => `${peer}/${name}`));
  expect(manual.match(/(?<=corpora\/)[\w/-]+\.py/g)?.sort()).toEqual(paths.sort());
  for (const path of paths) {
    expect(readFileSync(join(CORPORA, path), "utf8").trimEnd().split("\n").length, path).toBeLessThanOrEqual(
      15,
    );
  }
});
