import { existsSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { resolve } from "node:path";
import { Argument, Command } from "commander";
import { execaSync } from "execa";
import { mainOf } from "../descry.js";
import { count } from "../options.js";
import { peersOption } from "../peers.js";
import { benchCommand } from "./command.js";
import { benchCorpus } from "./corpus.js";
import { benchLatency } from "./latency.js";
import { benchMemory } from "./memory.js";
import { benchPeers } from "./peers.js";
import type { Section, Settings } from "./section.js";
import { benchShrinking } from "./shrinking.js";
import { benchStages } from "./stages.js";
import { benchStarts } from "./starts.js";
import { benchThroughput } from "./throughput.js";

const LABEL_WIDTH = 36;

const SECTIONS: Record<string, Section> = {
  throughput: benchThroughput,
  command: benchCommand,
  peers: benchPeers,
  starts: benchStarts,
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
  .option("--against <folder>", "an earlier build of descry, for throughput and peers", (path) =>
    resolve(path),
  )
  .addOption(peersOption())
  .parse();
const options = command.opts<Settings>();
if (options.against && !existsSync(mainOf(options.against)))
  command.error(`${options.against} has no build of descry.`);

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
  for await (const [label, value] of await section({ ...options, python })) {
    console.log(`  ${label.padEnd(LABEL_WIDTH)}  ${value}`);
  }
}
