import { type Command, InvalidArgumentError } from "commander";
import { RELEASES } from "../corpus/releases.js";
import { filePath, nameList, withComparisonOptions, withExamples } from "./options.js";

const commands = () => import("./commands/corpus.js");

export function registerCorpus(descry: Command): void {
  const corpus = descry.command("corpus").description("keep cases, and the differences that are expected");
  withExamples(corpus, [
    "descry corpus add slots.py --known 'slots are ignored' --target 'micropython {file}'",
    "descry corpus check --target 'micropython {file}'",
  ]);

  const add = corpus
    .command("add")
    .description("store cases, each program once")
    .argument("<path...>", "a Python file, a folder of them, or - for standard input")
    .option("--known <reason>", "expect the case's difference on this target and Python version", reason)
    .option("--releases <list>", "expect it only on these patch releases, such as 3.13.0-3.13.4", releases)
    .option("--name <name>", "a new entry's name (default: the file's name and a hash)");
  withCorpusOptions(add).action(async (paths, flags) => (await commands()).add(paths, flags));
  withExamples(add, [
    "descry corpus add descry-findings/",
    "descry corpus add stale.py --known 'a stale type cache' --python ~/3.13.0/bin/python --releases 3.13.0",
  ]);

  const check = corpus.command("check").description("replay every entry, and fail on anything unexpected");
  withRecordedOption(withCorpusOptions(check)).action(async (flags) => (await commands()).check(flags));
  withExamples(check, ["descry corpus check --target brython", "descry corpus check --recorded 3.12"]);

  const update = corpus
    .command("update")
    .description("rewrite known differences that have changed or gone, and record CPython")
    .option("--known <reason>", "also expect every new difference, for this reason", reason);
  withCorpusOptions(update).action(async (flags) => (await commands()).update(flags));
  withExamples(update, [
    "descry corpus update --python python3.12",
    "descry corpus update --known 'not triaged'",
  ]);

  const list = corpus.command("list").description("show each entry, its state and what is known of it");
  withRecordedOption(withCorpusOptions(list)).action(async (flags) => (await commands()).list(flags));
  withExamples(list, ["descry corpus list --target skulpt"]);

  const prune = corpus
    .command("prune")
    .description("list the entries that other entries make redundant")
    .option("--delete", "delete them");
  withCorpusOptions(prune).action(async (flags) => (await import("./commands/prune.js")).prune(flags));
  withExamples(prune, ["descry corpus prune", "descry corpus prune --delete"]);
}

function withCorpusOptions(command: Command): Command {
  return withComparisonOptions(
    command.option("--corpus <dir>", "the corpus (default: descry-corpus)", filePath),
  );
}

function withRecordedOption(command: Command): Command {
  return command.option(
    "--recorded [version]",
    "compare with the recordings of a minor version (default: the oracle's), and use Python only to parse",
    minorVersion,
  );
}

function reason(text: string): string {
  if (text.trim()) return text;
  throw new InvalidArgumentError("Say why the difference is expected.");
}

function releases(text: string, earlier?: readonly string[]): string[] {
  const ranges = nameList(text, earlier);
  if (ranges.length > 0 && ranges.every((range) => RELEASES.test(range))) return ranges;
  throw new InvalidArgumentError("Give releases such as 3.13.0, or ranges such as 3.13.0-3.13.4.");
}

function minorVersion(text: string): string {
  if (/^\d+\.\d+t?$/.test(text)) return text;
  throw new InvalidArgumentError("Give a minor version, such as 3.12.");
}
