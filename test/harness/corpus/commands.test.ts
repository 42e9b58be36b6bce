import { once } from "node:events";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { execaSync } from "execa";
import { split } from "shlex";
import { expect, test } from "vitest";
import { EVERY_PYTHON, PYTHON } from "../../oracle/support.js";
import { descry, suiteJudge } from "../support.js";
import { add, filesIn, folderOf, installInterpreter, STATIC_CALL, statesIn, updateAll } from "./support.js";

const target = installInterpreter(folderOf());
const judge = await suiteJudge({ target });

function corpus(cwd: string, ...args: string[]) {
  return descry(["corpus", ...args, "--python", PYTHON], { cwd });
}

test("check names each problem, and the command that it gives settles a new difference", async () => {
  const cwd = folderOf({ "descry-corpus/it's static.py": STATIC_CALL, "descry-corpus/broken.py": "def" });
  const red = await corpus(cwd, "check", "--target", target);
  expect(red.exitCode).toBe(1);
  expect(red.stdout).toContain("descry-corpus/broken.py: damaged");
  expect(red.stdout).toContain("it's static.py:4: new difference");

  const [, ...settle] = split(/accept it with: (.*)/.exec(`${red.stdout}`)?.[1] ?? "");
  expect((await descry(settle, { cwd })).exitCode).toBe(0);
  const after = await corpus(cwd, "check", "--target", target, "--recorded", "--json");
  expect(after.exitCode).toBe(2);
  expect(JSON.parse(`${after.stdout}`).cases).toMatchObject([
    { state: "damaged", verdict: "invalid" },
    { state: "known", verdict: "differ" },
  ]);
  expect((await corpus(cwd, "list")).stdout).toMatch(/known on mypython against 3\.\d+: REASON/);
});

test("the command that settles another version's recording names that version", async () => {
  const cwd = folderOf({ "descry-corpus/a.py": "1\n" });
  const { stdout } = await corpus(cwd, "check", "--recorded", "3.7");
  expect(stdout).toContain("descry corpus update --python python3.7\n");
});

test("Ctrl-C stops add at once, and the case under way is not stored", async () => {
  const cwd = folderOf({ "slow.py": "import time\ntime.sleep(60)\n" });
  const adding = corpus(cwd, "add", "slow.py");
  await once(adding.stderr, "data");
  adding.kill("SIGINT");
  expect(await adding).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("Stopped after 0 of 1"),
  });
  expect(Object.keys(filesIn(cwd))).toEqual(["slow.py"]);
});

test("prune deletes only when told to", async () => {
  const cwd = folderOf({ "descry-corpus/a.py": "1\n", "descry-corpus/b.py": "1\n" });
  const before = filesIn(cwd);
  expect((await corpus(cwd, "prune")).stdout).toContain("b.py: the same program as descry-corpus/a.py");
  expect(filesIn(cwd)).toEqual(before);
  await corpus(cwd, "prune", "--delete");
  expect(Object.keys(filesIn(cwd)).filter((name) => name.endsWith(".py"))).toEqual(["descry-corpus/a.py"]);
});

test("a newer format is refused and left untouched", async () => {
  const cwd = folderOf({
    "descry-corpus/corpus.json": '{"format": 3}',
    "descry-corpus/a.py": "1",
    "b.py": "2",
  });
  const before = filesIn(cwd);
  for (const result of await Promise.all([corpus(cwd, "add", "b.py"), corpus(cwd, "update")])) {
    expect(result.exitCode).toBe(2);
    expect(result.stderr).toContain("corpus format 3");
  }
  expect(filesIn(cwd)).toEqual(before);
});

test("an empty --corpus is not the working folder", async () => {
  const cwd = folderOf({ "a.py": "1\n" });
  expect((await corpus(cwd, "add", "a.py", "--corpus", "")).exitCode).toBe(2);
  expect(Object.keys(filesIn(cwd))).toEqual(["a.py"]);
});

test("a corpus that is not there does not pass", async () => {
  expect(await corpus(folderOf(), "check")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("there is no corpus at descry-corpus"),
  });
});

test("branches that add to one corpus, and to one entry, merge without conflicts", async () => {
  const cwd = folderOf({ "static.py": STATIC_CALL });
  const identity = [
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.invalid",
    "-c",
    "commit.gpgSign=false",
  ];
  const git = (...args: string[]) => execaSync("git", [...identity, ...args], { cwd });
  const commit = () => [git("add", "."), git("commit", "-m", "change")];
  const branches = [98, 99].map((minor) => ({
    ...judge,
    python: { ...judge.python, version: [3, minor, 0] as const },
  }));
  git("init", "-b", "main");
  await updateAll(judge, cwd);
  commit();
  for (const [index, branch] of branches.entries()) {
    git("switch", "-c", `branch-${index}`, "main");
    await add(branch, cwd, STATIC_CALL, { reason: "binds" });
    await add(branch, cwd, `${index}`);
    commit();
  }
  git("merge", "branch-0");
  for (const branch of branches) {
    expect((await statesIn(branch, cwd, { recorded: true })).sort()).toEqual([
      "agrees",
      "known",
      "unrecorded",
    ]);
  }
});

const releases = EVERY_PYTHON.map((python) => ({ python, version: execaSync(python, ["-V"]).stdout }));
const minorOf = (version: string) => version.replace(/\.\d+$/, "");
const [patchPair = [PYTHON, PYTHON]] = releases.flatMap((first) =>
  releases
    .filter(({ version }) => version !== first.version && minorOf(version) === minorOf(first.version))
    .map((second) => [first.python, second.python]),
);

test("a corpus passes in another checkout, with the target elsewhere, and on any other patch release at hand", async () => {
  const [here, there] = [folderOf({ "static.py": STATIC_CALL }), folderOf()];
  const run = (cwd: string, python = PYTHON, ...args: string[]) =>
    descry(["corpus", ...args, "--python", python, "--target", installInterpreter(cwd)], { cwd });
  await run(here, patchPair[0], "add", "static.py", "--known", "binds");
  cpSync(join(here, "descry-corpus"), join(there, "descry-corpus"), { recursive: true });
  expect(await run(there, patchPair[1], "check")).toMatchObject({ exitCode: 0, stdout: "1 case: 1 known" });
  expect(await run(there, patchPair[1], "check", "--recorded")).toMatchObject({ exitCode: 0 });
  expect(JSON.stringify(filesIn(join(there, "descry-corpus")))).not.toContain(here);
});
