import { existsSync } from "node:fs";
import { join } from "node:path";
import { formatMinorVersion } from "../../program/version.js";
import { untilAborted } from "../abort.js";
import { causeOf, isSystemError, UsageError } from "../errors.js";
import { makeFolder } from "../folders.js";
import { inOrder } from "../judge/in-order.js";
import type { Judge } from "../judge/judge.js";
import { createFile, holdsOther } from "../new-file.js";
import { EXPORT_MARK, type ExportCaseOptions, type ExportedTest, exportCase } from "./export-case.js";
import { type Subject, subjectsOf } from "./subjects.js";

const CASES_PER_JOB = 4;

export interface ExportOptions extends Omit<ExportCaseOptions, "name" | "comment"> {
  /** The folder to write to. No file in it is ever replaced. */
  readonly out: string;
  readonly signal?: AbortSignal | undefined;
}

/** What became of one case. */
export interface Exported {
  /** Its file, or its result file and its name there. */
  readonly origin: string;
  /** `unchanged` means that the test was there already. A file that is itself an exported test is `skipped`. */
  readonly state: "written" | "unchanged" | "skipped" | "failed";
  /** The test. In the format `exp`, its expected output is beside it with `.exp` added. */
  readonly file?: string;
  /** Why it failed, or what else a person should know. */
  readonly notes: readonly string[];
}

type Prepared = Exported | (Pick<Exported, "origin" | "notes"> & { readonly test: ExportedTest });

/** Writes a test for each case in `paths`: Python files, folders of them such as a corpus, and result files. */
export async function* exportTests(
  judge: Judge,
  paths: readonly string[],
  options: ExportOptions,
): AsyncGenerator<Exported> {
  const { out, signal } = options;
  const subjects = await subjectsOf(paths);
  writingTo(out, () => makeFolder(out));
  const all = inOrder(subjects, judge.options.jobs * CASES_PER_JOB, (it) => prepare(judge, it, options));
  // Files are written in the order of the cases, so that the same cases get the same names.
  for await (const prepared of untilAborted(signal, all)) {
    yield "test" in prepared ? writingTo(out, () => write(prepared, out)) : prepared;
  }
}

async function prepare(judge: Judge, subject: Subject, options: ExportOptions): Promise<Prepared> {
  const { origin, name } = subject;
  try {
    const { case: testCase, titles, pythons, needsMessages } = await subject.load(judge);
    if (testCase.source.startsWith(EXPORT_MARK)) {
      return { origin, state: "skipped", notes: ["it is an exported test already"] };
    }
    const comment = commentOf(titles, testCase.source);
    const messages = options.messages || needsMessages;
    const test = await exportCase(judge, testCase, { ...options, name, comment, messages });
    const notes = [
      ...describeOtherPython(judge, pythons),
      ...test.looseLines.map(
        (line) => `line ${line} gives something that varies, so only part of it is checked`,
      ),
    ];
    return { origin, test, notes };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return { origin, state: "failed", notes: [error.message] };
  }
}

/** The titles, then the comment at the top of the case, in which a finding gives both outcomes. */
function commentOf(titles: readonly string[], source: string): string[] {
  const own = (/^(?:#.*\n)+/.exec(source)?.[0] ?? "")
    .split("\n")
    .slice(0, -1)
    .filter((line, at) => at > 1 || !/^#!|coding[:=]/.test(line))
    .map((line) => line.replace(/^# ?/, ""));
  const others = titles.filter((title) => !own.some((line) => line.includes(title)));
  return [...others, ...(others.length > 0 && own.length > 0 ? [""] : []), ...own];
}

function describeOtherPython({ python }: Judge, pythons: readonly string[]): string[] {
  const minors = pythons.map((version) => /^\d+\.\d+/.exec(version)?.[0] ?? version);
  const used = formatMinorVersion(python.version);
  return minors.length === 0 || minors.includes(used)
    ? []
    : [`it was found against CPython ${minors[0]}, and has the answers of ${used}; --python chooses which`];
}

/** The prefix is what runners look for. It also keeps a test from hiding a module of the same name. */
function write({ origin, test, notes }: Extract<Prepared, { test: unknown }>, out: string): Exported {
  const usual = `test_${test.name}.py`;
  for (let number = 1; ; number++) {
    const file = join(out, number === 1 ? usual : `test_${test.name}_${number}.py`);
    const texts = new Map([[file, test.source]]);
    if (test.expectedOutput !== undefined) texts.set(`${file}.exp`, test.expectedOutput);
    if ([...texts].some(([path, text]) => holdsOther(path, text))) continue;
    const state = [...texts.keys()].every(existsSync) ? "unchanged" : "written";
    if (![...texts].every(([path, text]) => createFile(path, text))) continue;
    const renamed =
      number > 1 && state === "written" ? [`${usual} holds something else, and is left as it is`] : [];
    return { origin, state, file, notes: [...renamed, ...notes] };
  }
}

function writingTo<Result>(out: string, write: () => Result): Result {
  try {
    return write();
  } catch (error) {
    throw isSystemError(error) ? new UsageError(`cannot write to ${out}: ${causeOf(error)}`) : error;
  }
}
