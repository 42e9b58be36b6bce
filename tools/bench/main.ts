import { availableParallelism, cpus } from "node:os";
import { Argument, Command } from "commander";
import { execaSync } from "execa";
import { count } from "../options.js";
import { benchCorpus } from "./corpus.js";
import { benchLatency } from "./latency.js";
import { benchMemory } from "./memory.js";
import type { Section, Settings } from "./section.js";
import { benchShrinking } from "./shrinking.js";
import { benchStages } from "./stages.js";
import { benchThroughput } from "./throughput.js";

const SECTIONS: Record<string, Section> = {
  throughput: benchThroughput,
  stages: benchStages,
  latency: benchLatency,
  memory: benchMemory,
  shrinking: benchShrinking,
  corpus: benchCorpus,
};

const command = new Command("npm run bench --")
  .addArgument(new Argument("[sections...]", "what to measure (default: all)").choices(Object.keys(SECTIONS)))
  .option("--python <executable>", "CPython", "python3")
  .option("--seed <number>", "chooses the cases", count, 1)
  .option("--runs <count>", "cases, in place of each section's own number", count)
  .parse();
const options = command.opts<Settings>();

// The interpreter itself, since `python3` may be a shim that takes longer to start than Python does.
const identify = "import platform, sys; print(sys.executable); print(platform.python_version())";
const [python = options.python, version] = execaSync(options.python, ["-c", identify], {
  lines: true,
}).stdout;
console.log(
  `${availableParallelism()} cores (${cpus()[0]?.model}), Node ${process.version}, CPython ${version}, seed ${options.seed}`,
);

for (const [name, section] of Object.entries(SECTIONS)) {
  if (command.args.length > 0 && !command.args.includes(name)) continue;
  console.log(`\n${name}`);
  const rows = await section({ ...options, python });
  const width = Math.max(...rows.map(([label]) => label.length));
  for (const [label, value] of rows) console.log(`  ${label.padEnd(width)}  ${value}`);
}
