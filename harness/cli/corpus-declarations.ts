import type { Command } from "commander";
import { COMPARISON, withExamples, withSettings } from "./options.js";

const CORPUS = ["corpus", ...COMPARISON] as const;

const commands = () => import("./commands/corpus.js");

export function registerCorpus(descry: Command): void {
  const corpus = descry.command("corpus").description("keep cases, and the differences that are expected");
  withExamples(corpus, [
    "descry corpus add slots.py --known 'slots are ignored' --target 'micropython {file}'",
    "descry corpus check --target 'micropython {file}'",
  ]);

  const add = corpus
    .command("add")
    .description("store cases, skipping those that are there already")
    .argument("<path...>", "a Python file, a folder of them, or - for standard input");
  withSettings(add, ["known", "releases", "name", ...CORPUS]).action(async (paths, flags) =>
    (await commands()).add(paths, flags),
  );
  withExamples(add, [
    "descry corpus add descry-findings/",
    "descry corpus add stale.py --known 'a stale type cache' --python ~/3.13.0/bin/python --releases 3.13.0",
  ]);

  const check = corpus.command("check").description("replay every entry, and fail on anything unexpected");
  withSettings(check, [...CORPUS, "recorded"]).action(async (flags) => (await commands()).check(flags));
  withExamples(check, ["descry corpus check --target brython", "descry corpus check --recorded 3.12"]);

  const update = corpus
    .command("update")
    .description("accept known differences that have changed or gone, and store CPython's answers");
  withSettings(update, [
    { name: "known", help: "also expect every new difference, for this reason" },
    ...CORPUS,
  ]).action(async (flags) => (await commands()).update(flags));
  withExamples(update, [
    "descry corpus update --python python3.12",
    "descry corpus update --known 'not triaged'",
  ]);

  const list = corpus.command("list").description("show each entry, its state and its known differences");
  withSettings(list, [...CORPUS, "recorded"]).action(async (flags) => (await commands()).list(flags));
  withExamples(list, ["descry corpus list --target skulpt"]);

  const prune = corpus.command("prune").description("list the entries that other entries make redundant");
  withSettings(prune, ["delete", ...CORPUS]).action(async (flags) =>
    (await import("./commands/prune.js")).prune(flags),
  );
  withExamples(prune, ["descry corpus prune", "descry corpus prune --delete"]);
}
