import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    maxWorkers: "100%",
    // Tests start real interpreters, which a loaded machine can hold up.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
