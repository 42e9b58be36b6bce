import type { Command } from "commander";
import { UNSPECIALISED } from "../../oracle/targets/spec.js";
import { path as pathKind } from "../settings/kinds.js";
import {
  COMPARISON,
  GENERATION,
  givenOptions,
  ORACLE,
  parserOf,
  withExamples,
  withOptions,
  withSettings,
} from "./options.js";

// Each command's code is imported only when it runs, so that a quick command starts quickly.

const FILE_HELP = "a Python file or a pasted session, or - for standard input";

const SEARCH = [
  "time",
  "out",
  { name: "corpus", help: "the stored cases to replay first" },
  "save",
  "shrink",
] as const;

export function registerCommands(descry: Command): void {
  const init = descry
    .command("init")
    .description("probe a target, and write its settings and a GitHub workflow");
  withOptions(init, [
    { name: "target", isRequired: true },
    {
      name: "python",
      help: "the CPython to compare with (default: one of the version that the target follows)",
    },
    "targetName",
    "timeout",
    "messages",
    "privateDetails",
    "build",
    { name: "baseline", help: "have the workflow compare a pull request with this target, built in base/" },
    "jobs",
    "json",
  ]).action(async () => (await import("./commands/init.js")).init(givenOptions(init)));
  withExamples(init, [
    "descry init --target './mypython {file}' --build make",
    "descry init --target './mypython {file}' --build make --baseline 'base/mypython {file}'",
    "descry init --target brython:.",
  ]);

  const fuzz = descry.command("fuzz").description("generate cases, compare them, and shrink what differs");
  withSettings(fuzz, [...GENERATION, ...SEARCH, "batchSize", ...COMPARISON, "baseline"]).action(
    async (flags) => (await import("./commands/fuzz.js")).fuzz(flags),
  );
  withExamples(fuzz, [
    "descry fuzz --runs 10000 --seed 1",
    "descry fuzz --time 60 --features slots,descriptors,metaclasses",
    "descry fuzz --target 'pypy3 {file}' --python python3.9 --runs 200",
    "descry fuzz --target './new/mypython {file}' --baseline './old/mypython {file}'",
    "descry fuzz --runs 100000 --seed 1 --shard 2/4 --json > shard-2.json",
  ]);

  const hunt = descry
    .command("hunt")
    .description("look for faults in CPython, by comparing it with its own unspecialised self");
  withSettings(hunt, [
    ...GENERATION.filter((name) => name !== "hot"),
    ...SEARCH,
    { name: "python", help: "the CPython to test (default: python3, or else Pyodide)" },
    "timeout",
    "jobs",
    "json",
  ]).action(async (flags) =>
    (await import("./commands/fuzz.js")).fuzz({ ...flags, target: UNSPECIALISED, hot: true }),
  );
  withExamples(hunt, [
    "descry hunt --python python3.15 --time 600",
    "PYTHON_JIT=1 descry hunt --python python3.15 --time 600",
  ]);

  const check = descry.command("check").description("compare files, or every .py file under a folder");
  withSettings(check, [...COMPARISON, "baseline"])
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

  const run = descry
    .command("run")
    .description("run a file on descry's own runtime, and print each step's result");
  withSettings(run, ORACLE)
    .argument("<file>", FILE_HELP)
    .action(async (path, flags) => (await import("./commands/run.js")).run(path, flags));
  withExamples(run, ["descry run slots.py", "echo 'type(type)' | descry run - --json"]);

  const generate = descry.command("generate").description("write the cases that fuzz would run");
  withSettings(generate, [
    ...GENERATION,
    { name: "out", help: "where to write them", isRequired: true },
    ...COMPARISON,
    "baseline",
  ]).action(async (flags) => (await import("./commands/generate.js")).generate(flags));
  withExamples(generate, ["descry generate --runs 100 --seed 1 --out cases"]);

  const shrink = descry.command("shrink").description("print the smallest case with the same difference");
  withSettings(shrink, [...COMPARISON, "baseline", "budget"])
    .argument("<file>", FILE_HELP)
    .action(async (path, flags) => (await import("./commands/shrink.js")).shrink(path, flags));
  withExamples(shrink, ["descry shrink long.py --target skulpt > short.py"]);

  const explain = descry.command("explain").description("show which of Python's rules decide a step");
  withSettings(explain, [...COMPARISON, "line", { name: "mermaid", conflicts: "json" }])
    .argument("<file>", FILE_HELP)
    .action(async (path, flags) => (await import("./commands/explain.js")).explain(path, flags));
  withExamples(explain, ["descry explain slots.py --line 12", "descry explain short.py --target skulpt"]);

  const features = descry
    .command("features")
    .description("list the features of Python that generated cases use");
  withSettings(features, ["json"]).action(async (flags) =>
    (await import("./commands/features.js")).features(flags),
  );
  withExamples(features, ["descry features"]);

  const probe = descry.command("probe").description("show which features a target supports");
  withSettings(probe, COMPARISON).action(async (flags) => (await import("./commands/probe.js")).probe(flags));
  withExamples(probe, ["descry probe --target 'micropython {file}'", "descry probe --target brython --json"]);

  const exporting = descry.command("export").description("write cases as tests that need no descry");
  withSettings(exporting, [
    "format",
    ...COMPARISON.filter((name) => name !== "target"),
    { name: "target", help: "a name from the settings, to use its options; it is not run" },
  ])
    // The `out` of the settings is where findings go, which is no place for tests.
    .requiredOption("--out <dir>", "where to write the tests; no file is replaced", parserOf(pathKind))
    .argument("<path...>", 'a Python file, a folder such as a corpus, or a result of "descry fuzz --json"')
    .action(async (paths, flags) => (await import("./commands/export.js")).exportCommand(paths, flags));
  withExamples(exporting, [
    "descry export descry-findings --format unittest --out tests/object_model",
    "descry export result.json --format exp --python python3.8 --out tests/basics",
  ]);

  const report = descry.command("report").description("merge the results of campaigns, and write reports");
  withSettings(report, ["junit", "markdown", "html", "json"])
    .argument("<result.json...>", 'what "descry fuzz --json" printed')
    .action(async (files, flags) => (await import("./commands/report.js")).report(files, flags));
  withExamples(report, [
    "descry report shard-*.json --html report.html --junit junit.xml",
    'descry report result.json --markdown "$GITHUB_STEP_SUMMARY"',
  ]);
}
