import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { isAtLeast } from "../../program/version.js";
import { descry } from "../harness/support.js";
import { PYTHON, suiteOracle } from "../oracle/support.js";
import { PEERS } from "./support.js";

const CORPORA = join(import.meta.dirname, "../corpus/peers");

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

test("the manual lists every difference, and each is short", () => {
  const manual = readFileSync(join(import.meta.dirname, "../../docs/peers.md"), "utf8");
  const paths = readdirSync(CORPORA).flatMap((peer) => casesOf(peer).map((name) => `${peer}/${name}`));
  expect(manual.match(/(?<=peers\/)[\w/-]+\.py/g)?.sort()).toEqual(paths.sort());
  for (const path of paths) {
    expect(readFileSync(join(CORPORA, path), "utf8").trimEnd().split("\n").length, path).toBeLessThanOrEqual(
      15,
    );
  }
});
