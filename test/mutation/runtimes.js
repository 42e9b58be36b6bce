import { join } from "node:path";
import { rolldown } from "rolldown";
import { CHECKOUT } from "../faults/patch.js";

/** Whether any runtime has come to the mutant's place. Stryker's switches keep count. */
export const wasReached = ({ id }) => id in globalThis.__stryker__.mutantCoverage.static;

/** The instrumented runtime as one function, each call of which loads it afresh with its own switches. */
async function bundleRuntime(instrumented) {
  const contents = new Map(instrumented.map(({ name, content }) => [name, content]));
  const bundle = await rolldown({
    input: join(CHECKOUT, "runtime/run.ts"),
    plugins: [{ name: "mutants", load: (path) => contents.get(path) }],
    treeshake: false,
    logLevel: "silent",
  });
  const [{ code }] = (await bundle.generate({ format: "cjs", strict: true })).output;
  const switchable = code.replaceAll("ns.activeMutant === id", "switches.on.has(id)");
  if (switchable === code) throw new Error("Stryker's mutant switches have changed their form.");
  const load = new Function("exports", "switches", switchable);
  return (on) => {
    const [exports, switches] = [{}, { on }];
    load(exports, switches);
    return { switches, runProgram: exports.runProgram };
  };
}

/**
 * Runtimes with any set of mutants switched on. A static mutant acts while built-in types are being set up,
 * so it needs a runtime of its own. The others take turns in one, which is far cheaper.
 */
export async function mutableRuntimes(instrumented, sample, builds) {
  const load = await bundleRuntime(instrumented);
  let shared = load(new Set());
  for (const python of builds) shared.runProgram({ steps: [] }, { python });
  const statics = new Set(sample.filter(wasReached));

  return {
    isStatic: (mutant) => statics.has(mutant),
    /** For when a mutant has damaged the built-in types of the shared runtime. */
    replaceShared() {
      shared = load(new Set());
    },
    runnerFor(mutants) {
      const on = new Set(mutants.map(({ id }) => id));
      if (mutants.some((mutant) => statics.has(mutant))) return load(on).runProgram;
      return (program, options) => {
        shared.switches.on = on;
        return shared.runProgram(program, options);
      };
    },
  };
}
