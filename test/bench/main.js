import { availableParallelism, cpus } from "node:os";
import { parseArgs } from "node:util";
import { execaSync } from "execa";

const SECTIONS = {
  throughput: async (settings) => (await import("./throughput.js")).benchThroughput(settings),
  stages: async (settings) => (await import("./stages.js")).benchStages(settings),
  latency: async (settings) => (await import("./latency.js")).benchLatency(settings),
  memory: async (settings) => (await import("./memory.js")).benchMemory(settings),
  shrinking: async (settings) => (await import("./shrinking.js")).benchShrinking(settings),
  corpus: async (settings) => (await import("./corpus.js")).benchCorpus(settings),
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { python: { type: "string", default: "python3" }, runs: { type: "string", default: "20000" } },
});
const runs = Number(values.runs);
const chosen = positionals.length > 0 ? positionals : Object.keys(SECTIONS);
if (!Number.isInteger(runs) || runs < 100 || !chosen.every((name) => Object.hasOwn(SECTIONS, name))) {
  console.error(`Usage: npm run bench -- [${Object.keys(SECTIONS).join(" ")}] [--runs 100..] [--python EXE]`);
  process.exit(2);
}

// The interpreter itself, since `python3` may be a shim that takes longer to start than Python does.
const identify = "import platform, sys; print(sys.executable); print(platform.python_version())";
const [python, version] = execaSync(values.python, ["-c", identify], { lines: true }).stdout;
console.log(
  `${availableParallelism()} cores (${cpus()[0]?.model}), Node ${process.version}, CPython ${version}`,
);

for (const name of chosen) {
  console.log(`\n${name}`);
  const rows = await SECTIONS[name]({ python, runs });
  const width = Math.max(...rows.map(([label]) => label.length));
  for (const [label, value] of rows) console.log(`  ${label.padEnd(width)}  ${value}`);
}
