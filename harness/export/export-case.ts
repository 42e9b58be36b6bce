import { preambleLength } from "../../oracle/wrapped/wrap.js";
import { str } from "../../program/build.js";
import type { Case } from "../../program/case.js";
import { printExpression } from "../../program/print.js";
import { formatBuild } from "../../program/version.js";
import type { Strictness } from "../compare/comparison.js";
import { describeError, describeHalt, visible } from "../compare/describe.js";
import { parseCase } from "../corpus/load.js";
import { UsageError } from "../errors.js";
import type { Judge } from "../judge/judge.js";
import { answersOf } from "./answers.js";
import { assertDrafts } from "./assert-format.js";
import type { Draft, Drafter, ExportFormat } from "./draft.js";
import { expDrafts } from "./exp-format.js";
import { unittestDrafts } from "./unittest-format.js";

const DRAFTERS: Readonly<Record<ExportFormat, Drafter>> = {
  assert: assertDrafts,
  unittest: unittestDrafts,
  exp: expDrafts,
};

const LONGEST_NAME = 80;

/** How every exported test starts. */
export const EXPORT_MARK = "# Exported by descry.";

export interface ExportCaseOptions extends Partial<Strictness> {
  readonly format: ExportFormat;
  /** Any text. Its letters and digits name the test. */
  readonly name?: string | undefined;
  /** Lines for the comment at the top. */
  readonly comment?: readonly string[] | undefined;
}

export interface ExportedTest extends Draft {
  /** Lower-case words joined by underscores. */
  readonly name: string;
}

/** Writes a case, or Python source, as a test that holds CPython's answers. CPython has passed the test. */
export async function exportCase(
  judge: Judge,
  subject: Case | string,
  options: ExportCaseOptions,
): Promise<ExportedTest> {
  const { format, comment = [], messages = false, privateDetails = false } = options;
  if (!Object.hasOwn(DRAFTERS, format)) throw new UsageError(`there is no format named ${format}`);
  const testCase = typeof subject === "string" ? await parseCase(judge, subject, "the source") : subject;
  const { program } = testCase;
  if (program.steps.length === preambleLength(program)) throw new UsageError("it has no statement to test");
  const name = identifierFor(options.name ?? "");
  const strictness = { messages, privateDetails };
  // Other text starts on line 3, where Python no longer takes a comment for a coding line.
  const header = [
    `${EXPORT_MARK} The answers are those of CPython ${formatBuild(judge.python)}.`,
    ...(comment.length > 0 ? ["", ...comment] : []).map((line) => `# ${visible(line)}`.trimEnd()),
  ].join("\n");

  let firstProblem: string | undefined;
  for (const draft of DRAFTERS[format](await answersOf(judge, testCase, strictness), strictness, name)) {
    const test = { ...draft, name, source: `${header}\n\n${draft.source}` };
    const problem = await problemOnCPython(judge, test, format);
    if (problem === undefined) return test;
    firstProblem ??= problem;
  }
  throw new UsageError(
    `CPython would fail the test (${firstProblem}). The case may depend on its own file, its line numbers or the modules beside it`,
  );
}

/** Small Pythons take only ASCII in a name. */
function identifierFor(text: string): string {
  const words =
    text
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? [];
  const name = words.join("_").replace(/^test_/, "");
  return name.slice(0, LONGEST_NAME).replace(/_$/, "") || "case";
}

/** A test that CPython passes has kept the meaning of its case, as far as the checks can tell. */
async function problemOnCPython(
  judge: Judge,
  test: Draft,
  format: ExportFormat,
): Promise<string | undefined> {
  const literal = printExpression(str(test.source));
  const runner = format === "unittest" ? importingRunner(literal) : `exec(${literal})`;
  const { steps, halt } = await judge.ask(await parseCase(judge, runner, "the test"));
  if (halt) return describeHalt(halt);
  const error = steps.find((step) => step.error)?.error;
  if (error) return describeError(error);
  const printed = steps.map(({ output }) => output).join("");
  return test.expectedOutput === undefined || printed === test.expectedOutput
    ? undefined
    : "it prints something else";
}

/** Runs the test as `python -m unittest` does, in a module of another name than the case had. */
function importingRunner(literal: string): string {
  return `def run():
    import sys, types, unittest
    module = sys.modules["test_exported"] = types.ModuleType("test_exported")
    exec(${literal}, module.__dict__)
    result = unittest.TestResult()
    unittest.defaultTestLoader.loadTestsFromModule(module).run(result)
    for _, traceback in result.failures + result.errors:
        raise AssertionError(traceback.splitlines()[-1])
    if result.testsRun == len(result.skipped):
        raise AssertionError("unittest runs no test")
run()`;
}
