import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { setFlagsFromString } from "node:v8";
import { execa, execaSync, type Options } from "execa";
import { afterAll } from "vitest";
import type { Judge, JudgeOptions } from "../../harness/judge/judge.js";
import { openJudge } from "../../harness/judge/open.js";
import type { FailingCase } from "../../harness/shrink/minimise.js";
import { startOracle } from "../../oracle/oracle.js";
import type { Case } from "../../program/case.js";
import type { Target } from "../../program/target.js";
import { builtModule, PYTHON } from "../oracle/support.js";

type RunOptions = Pick<Options, "cwd" | "input" | "env" | "stdout"> & {
  /** The command of a copy that has a planted fault. */
  readonly cli?: string;
};

const MAIN = fileURLToPath(builtModule("harness/cli/main.js"));

/** Runs the built command line. The result can be awaited, or signalled while it runs. */
export function descry(args: readonly string[], { cli = MAIN, ...options }: RunOptions = {}) {
  // These runs are too short for optimising their code to pay.
  return execa(process.execPath, ["--no-opt", cli, ...args], { ...options, reject: false });
}

/** For a file that judges too few cases for optimising their code to pay. Later files share the process. */
export function withoutOptimiser(): void {
  setFlagsFromString("--no-opt");
  afterAll(() => setFlagsFromString("--opt"));
}

/** The code blocks in one language on a page of the docs. */
export function examplesIn(page: string, language: string): string[] {
  const text = readFileSync(new URL(`../../docs/${page}`, import.meta.url), "utf8");
  const fenced = new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\`$`, "gms");
  return [...text.matchAll(fenced)].map(([, code = ""]) => code);
}

/** The files in the folder that is named for their right verdict. */
export function verdictFiles(verdict: string): { name: string; file: string }[] {
  const folder = fileURLToPath(new URL(`../verdicts/${verdict}/`, import.meta.url));
  return readdirSync(folder).map((name) => ({ name, file: folder + name }));
}

/** A judge that lasts as long as the suite that asks for it. */
export async function suiteJudge(options: JudgeOptions = {}): Promise<Judge> {
  const opening = openJudge({ python: PYTHON, ...options });
  afterAll(async () => (await opening).close());
  return opening;
}

export async function parseFile(judge: Judge, ...lines: string[]): Promise<Case> {
  const parsed = await judge.parse(`${lines.join("\n")}\n`);
  if (!("program" in parsed)) throw new Error(parsed.reason);
  return parsed;
}

/** As a generated case, which may share a process. */
export async function parse(judge: Judge, ...lines: string[]): Promise<Case> {
  return { ...(await parseFile(judge, ...lines)), origin: "generated" };
}

export async function failing(judge: Judge, ...lines: string[]): Promise<FailingCase> {
  const testCase = await parse(judge, ...lines);
  const failure = await judge.compare(testCase);
  if (failure.verdict === "agree") throw new Error(`This agrees:\n${testCase.source}`);
  return { case: testCase, failure };
}

/** Real CPython with faults planted in it: `misread` changes the text of each case, keeping its lines. */
export async function faultyPython(misread: (source: string) => string): Promise<Target> {
  const oracle = await startOracle({ python: PYTHON });
  return {
    name: "faulty",
    version: "1.0",
    form: "plain",
    run: (testCase) => oracle.run({ ...testCase, source: misread(testCase.source) }),
    close: () => oracle.close(),
  };
}

export function codeLines(source: string): string[] {
  return source.split("\n").filter((line) => line !== "" && !line.startsWith("#"));
}

/** The ids of every process below this one. */
export function descendantsOf(pid: number): number[] {
  const rows = execaSync("ps", ["-A", "-o", "pid=,ppid="]).stdout.split("\n");
  const pairs = rows.map((row) => row.trim().split(/\s+/).map(Number));
  const below = (parent: number): number[] =>
    pairs.flatMap(([child = 0, itsParent]) => (itsParent === parent ? [child, ...below(child)] : []));
  return below(pid);
}
