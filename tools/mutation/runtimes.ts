import type { File } from "@stryker-mutator/instrumenter";
import { rolldown } from "rolldown";
import type { PythonBuild } from "../../program/version.js";
import { inCheckout } from "../checkout.js";
import type { Runtime } from "../observed-cases.js";
import type { Mutant } from "./mutants.js";

export interface MutableRuntimes {
  /** Whether it acts while built-in types are being set up. */
  isStatic(mutant: Mutant): boolean;
  /** For when a mutant has damaged the built-in types of the shared runtime. */
  replaceShared(): void;
  runtimeWith(mutants: readonly Mutant[]): Runtime;
}

interface Loaded {
  readonly switches: { on: Uint8Array };
  readonly runProgram: Runtime;
}

/** Indexed by a mutant's id. */
const flags = () => new Uint8Array(2 ** 14);
const reached = flags();

/** Whether any runtime has come to the mutant's place. */
export const wasReached = ({ id }: Mutant) => reached[id] === 1;

/** Stryker's switches know of one active mutant, and count every visit. These know of many, and cost far less. */
function withOwnSwitches(content: string): string {
  return content
    .replace(/stryMutAct_\w+\("(\d+)"\)/g, "((reachedMutants[$1] = 1) & switches.on[$1])")
    .replace(/stryCov_\w+\("[^)]*\)/g, "0");
}

/** The instrumented runtime as the body of one function. */
async function bundleRuntime(instrumented: readonly File[]): Promise<string> {
  const contents = new Map(instrumented.map(({ name, content }) => [name, withOwnSwitches(content)]));
  // A result that was remembered before a mutant was switched on would hide it.
  contents.set(
    inCheckout("program/remembered.ts"),
    "export const remembered = (build) => build, rememberedByPart = remembered;",
  );
  const bundle = await rolldown({
    input: inCheckout("runtime/run.ts"),
    plugins: [{ name: "mutants", load: (path) => contents.get(path) }],
    treeshake: false,
    logLevel: "silent",
  });
  const [{ code }] = (await bundle.generate({ format: "cjs", strict: true })).output;
  if (!code.includes("switches.on[")) throw new Error("Stryker's mutant switches have changed their form.");
  return code;
}

/** Each call of the result loads the runtime afresh, with its own switches. */
function compile(code: string): (on: Uint8Array) => Loaded {
  const load = new Function("exports", "switches", "reachedMutants", code);
  return (on) => {
    const loaded = { switches: { on } };
    load(loaded, loaded.switches, reached);
    return loaded as Loaded;
  };
}

/**
 * Runtimes with any set of mutants switched on. A static mutant needs a runtime of its own.
 * The others take turns in one, which is far cheaper.
 */
export async function mutableRuntimes(
  instrumented: readonly File[],
  sample: readonly Mutant[],
  builds: readonly PythonBuild[],
): Promise<MutableRuntimes> {
  const code = await bundleRuntime(instrumented);
  const load = compile(code);
  // Loads of one text share what the engine learns about their objects, and all run slowly.
  let copies = 0;
  const loadApart = () => compile(`${code}\n// ${copies++}`)(flags());
  let shared = loadApart();
  for (const python of builds) shared.runProgram({ steps: [] }, { python });
  const statics = new Set(sample.filter(wasReached));

  return {
    isStatic: (mutant) => statics.has(mutant),
    replaceShared() {
      shared = loadApart();
    },
    runtimeWith(mutants) {
      const on = flags();
      for (const { id } of mutants) on[id] = 1;
      if (mutants.some((mutant) => statics.has(mutant))) return load(on).runProgram;
      return (program, options) => {
        shared.switches.on = on;
        return shared.runProgram(program, options);
      };
    },
  };
}
