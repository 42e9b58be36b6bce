import { AssertionError } from "node:assert";
import { type Arbitrary, toStringMethod } from "fast-check";
import { isProgram } from "../generators/program-arbitrary.js";
import { type ProgramOptions, programs } from "../generators/programs.js";
import type { Case } from "../program/case.js";
import { toCase } from "../program/print.js";
import type { Program } from "../program/syntax.js";
import { type CampaignResult, describeInconclusive, isNew } from "./campaign/result.js";
import { type CampaignOptions, runCampaign } from "./campaign/run.js";
import { describeCampaign } from "./cli/campaign-text.js";
import { differenceLines } from "./cli/difference-text.js";
import { indent, linesOf } from "./cli/output.js";
import { sidesOf } from "./compare/describe.js";
import { replayForCampaign } from "./corpus/campaign.js";
import { describeProblem } from "./corpus/describe.js";
import { parseCase } from "./corpus/load.js";
import { passes, type ReplayOptions, replayCorpus } from "./corpus/replay.js";
import { counted } from "./counts.js";
import type { Judge } from "./judge/judge.js";
import { campaignDefaults } from "./settings/campaign.js";
import { SETTINGS } from "./settings/schema.js";
import { isExcused } from "./status.js";

export interface ConformanceOptions
  extends Partial<Omit<CampaignOptions, "known" | "records" | "recording">> {
  /** A corpus to replay first, whose known differences then do not fail. By default `descry-corpus`, if any. */
  readonly corpus?: string;
}

/** Runs a campaign as `descry fuzz` does, and throws its shrunk findings if any is new. */
export async function assertConforms(
  judge: Judge,
  options: ConformanceOptions = {},
): Promise<CampaignResult> {
  const { seed, runs } = campaignDefaults({ ...options, time: options.seconds });
  const { known, records, summary } = await replayForCampaign(judge, options.corpus, options.signal);
  const result = {
    ...(await runCampaign(judge, { ...options, seed, runs, known, records })),
    corpus: summary,
  };
  const hasNews = result.findings.some(isNew) || summary.problems.length > 0;
  if (hasNews || result.interrupted || describeInconclusive(result)) fail(describeCampaign(result));
  return result;
}

/** Replays a corpus as `descry corpus check` does, and throws a description of each entry that does not pass. */
export async function assertCorpus(
  judge: Judge,
  directory = SETTINGS.corpus.default,
  options: ReplayOptions = {},
): Promise<void> {
  const problems: string[] = [];
  for await (const result of replayCorpus(judge, directory, options)) {
    if (!passes(result)) problems.push(describeProblem(judge, directory, result).join("\n"));
  }
  options.signal?.throwIfAborted();
  if (problems.length > 0)
    fail([`${counted(problems.length, "problem")} in ${directory}`, ...problems].join("\n\n"));
}

/** Compares one case, program or piece of Python source, and throws the first step that the target gets wrong. */
export async function assertAgrees(judge: Judge, subject: Case | Program | string): Promise<void> {
  const testCase =
    typeof subject === "string"
      ? await parseCase(judge, subject, "the source")
      : isProgram(subject)
        ? toCase(subject, "file")
        : subject;
  const { verdict, difference } = await judge.compare(testCase);
  if (!difference || isExcused(difference, judge)) return;
  const step = linesOf(testCase.source)[difference.line - 1]?.trim();
  const details = indent([`>>> ${step}`, ...differenceLines(difference, sidesOf(judge))]);
  fail([`${verdict} at line ${difference.line}`, ...details].join("\n"));
}

/** Generated programs as cases, which fast-check shows as Python when one is a counterexample. */
export function cases(options: ProgramOptions): Arbitrary<Case> {
  return programs(options).map((program) => {
    const testCase = toCase(program, "generated");
    return Object.defineProperty(testCase, toStringMethod, { value: () => `\n${testCase.source}` });
  });
}

function fail(message: string): never {
  throw new AssertionError({ message });
}
