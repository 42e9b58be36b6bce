import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

/** These make thousands of cases, or run whole campaigns, other implementations, npm or a long sequence of commands. `.ci/run` includes them, and `npm test` does not. */
const END_TO_END = [
  "test/{peers,install,hunt,regressions,data-model}/**/*.test.ts",
  "test/harness/{baseline,library,unmodelled-faults,campaign-on-command}.test.ts",
  "test/harness/{campaign,cli,every-step,trouble,verdicts}.test.ts",
  "test/generators/choosing-features.test.ts",
  "test/harness/corpus/{life,accepted,commands}.test.ts",
];

export default defineConfig({
  test: {
    // One more than the cores, since many tests wait for a deadline to pass.
    maxWorkers: availableParallelism() + 1,
    // Loading the sources afresh for each file would take a fifth of the time.
    isolate: false,
    globalSetup: "test/set-up.ts",
    // Tests start real interpreters, which a loaded machine can hold up.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      { extends: true, test: { name: "quick", include: ["test/**/*.test.ts"], exclude: END_TO_END } },
      { extends: true, test: { name: "end-to-end", include: END_TO_END } },
    ],
  },
});
