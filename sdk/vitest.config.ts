import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: {
    include: ["test/**/*.test.ts"],
    // Generous, for machines that are busy with other work.
    testTimeout: 180_000,
    hookTimeout: 900_000,
    // The longest tests mostly wait, so they overlap well even on two cores.
    maxWorkers: 3,
    // Loading viem afresh for each file would take longer than most of the tests.
    isolate: false,
    expect: { poll: { timeout: 60_000 } },
  },
});
