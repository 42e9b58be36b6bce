import { type Command, Option } from "commander";
import {
  filePath,
  nameList,
  seconds,
  shard,
  wholeNumber,
  withBaselineOption,
  withComparisonOptions,
  withExamples,
  withOracleOptions,
} from "./options.js";

// Each command's code is imported only when it runs, so that a quick command starts quickly.

const FILE_HELP = "a Python file or a pasted session, or - for standard input";

export function registerCommands(descry: Command): void {
  const fuzz = descry.command("fuzz").description("generate cases, compare them, and shrink what differs");
  withGenerationOptions(fuzz)
    .option("--time <seconds>", "end after this long, probing and shrinking included", seconds)
    .option(
      "--out <dir>",
      "where to write one shrunk file for each finding (default: descry-findings)",
      filePath,
    )
    .option("--corpus <dir>", "the corpus to replay first (default: descry-corpus)", filePath)
    .option("--save", "add new findings to the corpus, and record what the target did in each case")
    .option("--no-shrink", "report failures as they are")
    .option(
      "--batch-size <n>",
      "the most cases in one script (default: adapts to the target)",
      wholeNumber(1),
    );
  withBaselineOption(withComparisonOptions(fuzz)).action(async (flags) =>
    (await import("./commands/fuzz.js")).fuzz(flags),
  );
  withExamples(fuzz, [
    "descry fuzz --runs 10000 --seed 1",
    "descry fuzz --time 60 --features slots,descriptors,metaclasses",
    "descry fuzz --target 'pypy3 {file}' --python python3.9 --runs 200",
    "descry fuzz --target './new/mypython {file}' --baseline './old/mypython {file}'",
    "descry fuzz --runs 100000 --seed 1 --shard 2/4 --json > shard-2.json",
  ]);

  const check = descry.command("check").description("compare files, or every .py file under a folder");
  withBaselineOption(withComparisonOptions(check))
    .argument("<path...>", `a folder, ${FILE_HELP}`)
    .action(async (paths, flags) => (await import("./commands/check.js")).check(paths, flags))
    .addHelpText(
      "after",
      "\nThe files run in real interpreters, with your rights. Check only what you would run.",
    );
  withExamples(check, [
    "descry check slots.py cases/",
    "descry check slots.py --target 'micropython {file}'",
  ]);

  const run = descry.command("run").description("print what the runtime observes at each step of a file");
  withOracleOptions(run)
    .argument("<file>", FILE_HELP)
    .action(async (path, flags) => (await import("./commands/run.js")).run(path, flags));
  withExamples(run, ["descry run slots.py", "echo 'type(type)' | descry run - --json"]);

  const generate = descry.command("generate").description("write the cases that fuzz would run");
  withGenerationOptions(generate).requiredOption("--out <dir>", "where to write them", filePath);
  withBaselineOption(withComparisonOptions(generate)).action(async (flags) =>
    (await import("./commands/generate.js")).generate(flags),
  );
  withExamples(generate, ["descry generate --runs 100 --seed 1 --out cases"]);

  const shrink = descry.command("shrink").description("print the smallest case with the same difference");
  withBaselineOption(withComparisonOptions(shrink))
    .argument("<file>", FILE_HELP)
    .option("--budget <runs>", "print the best case so far after this many runs", wholeNumber(1), 2000)
    .action(async (path, flags) => (await import("./commands/shrink.js")).shrink(path, flags));
  withExamples(shrink, ["descry shrink long.py --target skulpt > short.py"]);

  const explain = descry.command("explain").description("show how the runtime resolves a step, and why");
  withComparisonOptions(explain)
    .argument("<file>", FILE_HELP)
    .option(
      "--line <n>",
      "the step at this line (default: the first that differs, or the last)",
      wholeNumber(1),
    )
    .addOption(new Option("--mermaid", "draw the class hierarchy as a Mermaid diagram").conflicts("json"))
    .action(async (path, flags) => (await import("./commands/explain.js")).explain(path, flags));
  withExamples(explain, ["descry explain slots.py --line 12", "descry explain short.py --target skulpt"]);

  const features = descry.command("features").description("list the features that generated cases draw on");
  features
    .option("--json", "print one JSON document")
    .action(async (flags) => (await import("./commands/features.js")).features(flags));
  withExamples(features, ["descry features"]);

  const probe = descry.command("probe").description("show which features a target supports");
  withComparisonOptions(probe).action(async (flags) => (await import("./commands/probe.js")).probe(flags));
  withExamples(probe, ["descry probe --target 'micropython {file}'", "descry probe --target brython --json"]);
}

function withGenerationOptions(command: Command): Command {
  return command
    .option("--runs <n>", "how many cases, across all shards (default: 1000)", wholeNumber(1))
    .option("--seed <n>", "decides the cases (default: a random seed)", wholeNumber(Number.MIN_SAFE_INTEGER))
    .option("--shard <i/n>", "take only part I of N of the cases, counting from 1", shard)
    .option("--features <names>", "use only these features (see: descry features)", nameList)
    .option("--without <names>", "never use these features", nameList)
    .option("--include-avoided", "also generate what crashes, hangs or is wrong in CPython itself");
}
