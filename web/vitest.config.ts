import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: "test/setup.ts",
    // The tests mostly wait, so a few run at once. More would only starve each other's clocks.
    fileParallelism: false,
    isolate: false,
    sequence: { concurrent: true },
    maxConcurrency: 4,
    // Generous, for machines that are busy with other work.
    testTimeout: 300_000,
    hookTimeout: 900_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
