import { formatMinorBuild } from "../../../program/version.js";
import { unlessAborted } from "../../abort.js";
import { headerOf, visible } from "../../compare/describe.js";
import { type Added, CorpusAdder } from "../../corpus/add.js";
import { acceptedRecords } from "../../corpus/campaign.js";
import { acceptRecords } from "../../corpus/campaign-records.js";
import {
  describeProblem,
  evidenceOf,
  STATUS_OF_STATE,
  settlingCommand,
  shownFailure,
  summaryOf,
} from "../../corpus/describe.js";
import { checkFormat } from "../../corpus/layout.js";
import { byRelease } from "../../corpus/releases.js";
import { type EntryState, listExisting, passes, type Replayed, replayEntries } from "../../corpus/replay.js";
import { type Update, updateEntry } from "../../corpus/update.js";
import { addCounts, counted } from "../../counts.js";
import { UsageError } from "../../errors.js";
import type { Judge } from "../../judge/judge.js";
import { SETTINGS, type Settings } from "../../settings/schema.js";
import { EXIT, raiseStatus } from "../../status.js";
import { expandFolders, placeOf, readValidCase } from "../input.js";
import type { ComparisonFlags } from "../options.js";
import { colour, complain, indent, notify, print, printJson } from "../output.js";
import { withJudge } from "../session.js";

type CorpusFlags = ComparisonFlags & Settings<"corpus" | "known" | "releases" | "name" | "recorded">;

/** What a command makes of one entry: lines for a person, and fields for `--json`. */
interface Remark {
  readonly lines: readonly string[];
  readonly fields?: object;
  /** The entry, if the command has changed its state. */
  readonly after?: Replayed;
}

export async function add(paths: readonly string[], flags: CorpusFlags): Promise<void> {
  const { corpus: directory = SETTINGS.corpus.default, known: reason, releases, name } = flags;
  const files = await expandFolders(paths);
  if (releases && reason === undefined)
    throw new UsageError("--releases limits a known difference to some releases, so give --known too");
  if (name !== undefined && files.length > 1)
    throw new UsageError("--name names one entry, so give one file");
  checkFormat(directory);
  const known = reason === undefined ? undefined : { reason, releases: releases && [...releases] };

  await withJudge(flags, async (judge, signal) => {
    const adder = new CorpusAdder(judge, directory);
    const addFile = async (file: string) =>
      adder.add({ case: await readValidCase(judge, file), origin: placeOf(file), name, known });
    const cases = [];
    for (const file of files) {
      try {
        const added = await unlessAborted(signal, () => addFile(file));
        if (!added) break;
        cases.push({ ...jsonOf(judge, directory, added.result), added: added.isNew });
        if (!flags.json) print(describeAdded(judge, directory, added).join("\n"));
      } catch (error) {
        if (!(error instanceof UsageError)) throw error;
        complain(error.message);
        raiseStatus(EXIT.couldNotJudge);
      }
    }
    if (signal.aborted) notify(`Stopped after ${cases.length} of ${counted(files.length, "file")}.`);
    if (flags.json) printJson({ ...headerOf(judge), interrupted: signal.aborted || undefined, cases });
  });
}

export function check(flags: CorpusFlags): Promise<void> {
  return replayAll(flags, async (result, judge, directory) => remarkOnProblem(judge, directory, result));
}

export function update(flags: CorpusFlags): Promise<void> {
  const passing = new Set<string>();
  const updateOne = async (result: Replayed, judge: Judge, directory: string) => {
    const done = await updateEntry(judge, directory, result, flags.known);
    const { after, expectation, recorded } = done;
    if (passes(after)) passing.add(after.entry.name);
    const lines = [...describeUpdate(judge, result, done), ...remarkOnProblem(judge, directory, after).lines];
    return { lines, fields: { expectation, recorded }, after };
  };
  return replayAll(flags, updateOne, (judge, directory) =>
    acceptRecords(directory, acceptedRecords(directory, judge, passing, flags.known !== undefined)),
  );
}

export function list(flags: CorpusFlags): Promise<void> {
  return replayAll(flags, async (result) => {
    const { expectations = [], recordings = [] } = result.state === "damaged" ? {} : result;
    const known = expectations.map(({ target, python, releases, reason }) => ({
      target,
      python,
      releases,
      reason,
    }));
    const recorded = Object.fromEntries(
      [...new Set(recordings.map(({ form }) => form))].map((form) => [
        form,
        [...new Set(recordings.flatMap((it) => (it.form === form ? it.python : [])))].sort(byRelease),
      ]),
    );
    const details = [
      ...known.map(
        (it) => `known on ${it.target} against ${it.releases?.join(", ") ?? it.python}: ${it.reason}`,
      ),
      ...Object.entries(recorded).map(([form, releases]) => `recorded (${form}): ${releases.join(", ")}`),
    ];
    const state = result.state === "known" ? result.state : summaryOf(result);
    const lines = [
      visible(`${result.entry.file}: ${state}`),
      ...indent(details.map(visible).map(colour.dim)),
    ];
    return { lines, fields: { known, recorded } };
  });
}

async function replayAll(
  flags: CorpusFlags,
  remarkOn: (result: Replayed, judge: Judge, directory: string) => Promise<Remark>,
  finish?: (judge: Judge, directory: string) => Promise<void>,
): Promise<void> {
  const { corpus: directory = SETTINGS.corpus.default, recorded } = flags;
  const { entries } = listExisting(directory);
  await withJudge(flags, async (judge, signal) => {
    const cases = [];
    const states = new Map<EntryState, number>();
    for await (const result of replayEntries(judge, entries, { recorded, signal })) {
      const { lines, fields, after = result } = await remarkOn(result, judge, directory);
      addCounts(states, [[after.state, 1]]);
      cases.push({ ...jsonOf(judge, directory, after), ...fields });
      if (!flags.json && lines.length > 0) print(lines.join("\n"));
    }
    if (!signal.aborted) await finish?.(judge, directory);
    if (signal.aborted) notify(`Stopped after ${cases.length} of ${counted(entries.length, "case")}.`);
    if (flags.json) return printJson({ ...headerOf(judge), interrupted: signal.aborted || undefined, cases });
    const counts = [...states]
      .sort()
      .map(([state, count]) => `${count} ${state === "agrees" ? "agree" : state}`);
    print(`${counted(cases.length, "case")}${counts.length > 0 ? `: ${counts.join(", ")}` : ""}`);
  });
}

function remarkOnProblem(judge: Judge, directory: string, result: Replayed): Remark {
  if (result.state === "known" && result.unexpected) {
    const place = visible(placeOf(result.entry.file, result.unexpected.failure.difference.line));
    notify(
      `${place} differs too, but this entry is in the old format, which holds one difference. To store them all: descry corpus update --known REASON`,
    );
  }
  if (passes(result)) return { lines: [] };
  const status = STATUS_OF_STATE[result.state];
  raiseStatus(status);
  const [title = "", ...details] = describeProblem(judge, directory, result);
  return { lines: [(status === EXIT.differs ? colour.red : colour.yellow)(title), ...details] };
}

function describeAdded(judge: Judge, directory: string, { isNew, result }: Added): string[] {
  const verb = isNew ? "Added" : "Already there:";
  const [title, ...details] = describeProblem(judge, directory, result);
  return [`${verb} ${title}`, ...details];
}

function describeUpdate(judge: Judge, before: Replayed, { expectation, recorded }: Update): string[] {
  const changes = [
    ...(expectation ? [`known difference ${expectation}`] : []),
    ...(recorded ? [`recorded CPython ${formatMinorBuild(judge.python)}`] : []),
  ];
  if (changes.length === 0) return [];
  const details = expectation ? evidenceOf(judge, before) : [];
  if (before.state === "gone") details.push(visible(`It was: ${before.expectation.reason}`));
  return [`${visible(before.entry.file)}: ${changes.join("; ")}`, ...indent(details)];
}

function jsonOf(judge: Judge, directory: string, result: Replayed) {
  const comparison = "comparison" in result ? shownFailure(result) : undefined;
  return {
    file: result.entry.file,
    state: result.state,
    verdict: result.state === "damaged" ? "invalid" : comparison?.verdict,
    message: summaryOf(result),
    difference: comparison?.difference,
    settle: settlingCommand(judge, directory, result),
  };
}
